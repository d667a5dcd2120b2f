"""The blackjack table, and practice."""
