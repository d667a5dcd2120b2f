"""Watching chat, the /mod commands, reports and appeals."""
