"""The poker league, and the direction of its live tournaments."""
