"""Checks about trails that any exercise may name."""
