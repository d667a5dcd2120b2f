-- An erased member's row stays, without name or account, so that opponents' results are whole.
ALTER TABLE members ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;
