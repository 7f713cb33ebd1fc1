"""The kinds of exercise in which a student reasons."""
