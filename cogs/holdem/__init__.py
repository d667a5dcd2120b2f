"""Online poker on Discord."""
