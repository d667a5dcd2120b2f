"""Sabot, a Discord bot that runs a games club."""
