"""Exercises, the record of a student's work, saving and merging it, and the lesson."""
