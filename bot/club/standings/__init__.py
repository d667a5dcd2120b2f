"""Seasons, contests and their tables of points."""
