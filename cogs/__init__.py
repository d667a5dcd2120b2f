"""Discord alone: commands, buttons and messages, in a package for each feature."""
