"""What the tables of every card game share on Discord."""
