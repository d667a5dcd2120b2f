"""What live and online poker tournaments share: seats, the clock, and the league table."""
