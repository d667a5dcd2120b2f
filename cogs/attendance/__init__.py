"""Check-in and the fee ledger."""
