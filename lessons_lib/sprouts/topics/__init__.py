"""What a question about Sprouts can be about. See `exercises.topics`."""
