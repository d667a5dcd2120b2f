"""The chess ladder (L1 to L18). A player is any unique string: a name, or a member's id."""
