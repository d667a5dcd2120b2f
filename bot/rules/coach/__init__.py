"""Blackjack advice: expected gains, chances of finishing first, and reviews."""
