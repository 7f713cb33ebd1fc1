"""Pictures and widgets for walking on a graph."""
