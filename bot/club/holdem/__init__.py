"""Online poker on the club's tables."""
