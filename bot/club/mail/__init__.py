"""E-mail: the SMTP server, and the outbox that waits for it."""
