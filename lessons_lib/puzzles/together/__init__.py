"""What a live class can do with puzzles."""
