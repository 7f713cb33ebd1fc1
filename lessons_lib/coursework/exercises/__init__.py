"""The lesson on screen, its exercises and their marking, and saved work."""
