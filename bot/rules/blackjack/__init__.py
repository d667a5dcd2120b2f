"""The blackjack tournament, rules B5 to B26."""
