"""Dated events of any game, from the announcement to the results (B2 to B4)."""
