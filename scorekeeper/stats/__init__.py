"""What stored games add up to: recaps, standings and ratings. Nothing here reads the database."""
