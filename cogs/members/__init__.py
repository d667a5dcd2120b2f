"""Registration, profiles, the newsletter and personal data."""
