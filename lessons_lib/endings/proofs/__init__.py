"""Counting guards, faces, sides and arms."""
