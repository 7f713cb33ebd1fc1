"""Pictures and widgets of the three methods at work."""
