"""One runner for every card game: turns, clocks, stand-ins and recovery."""
