"""Scheduling events, their notices, and signing up."""
