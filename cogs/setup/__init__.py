"""The club's language, time zone, channels and staff."""
