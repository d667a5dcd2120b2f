"""Chat moderation: cases, sanctions and appeals."""
