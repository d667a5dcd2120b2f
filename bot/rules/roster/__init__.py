"""A club's member list, read from a spreadsheet as the club keeps it."""
