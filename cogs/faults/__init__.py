"""What the bot does when a channel, a permission, a table or the disk fails it."""
