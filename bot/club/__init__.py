"""What the club does: use cases that join the rules to the store."""
