"""Kills the bot at random moments, and checks what it had acknowledged after each restart."""
