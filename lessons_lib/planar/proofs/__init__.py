"""Euler's formula, and the bounds that follow from it."""
