"""What every feature is built from: routing, rights, wording and messages."""
