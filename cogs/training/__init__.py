"""Blackjack hints, reviews, drills and the strategy chart."""
