"""Checks that any exercise may name. Each is the `check` of a file with that name."""
