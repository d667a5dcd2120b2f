"""Blackjack reviews and drills."""
