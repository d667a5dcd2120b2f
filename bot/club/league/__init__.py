"""Poker tournaments, live or online, and the league that they count for."""
