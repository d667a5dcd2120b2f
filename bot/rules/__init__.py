"""The games as values: no Discord, SQL, clock or global random."""
