"""Pictures of finished games, the marker, and the board for Brussels Sprouts."""
