"""Blackjack on the club's calendar and tables."""
