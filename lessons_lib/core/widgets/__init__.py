"""The widgets. Each keeps its state and rules in Python, and sends the browser a `View`."""
