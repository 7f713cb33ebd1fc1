"""Reading and writing users' graphs."""
