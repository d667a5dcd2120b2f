"""The chess ladder: `/ladder` for players, and `/arbiter` for those who run it."""
