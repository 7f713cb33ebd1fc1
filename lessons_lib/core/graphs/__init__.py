"""Graphs as networkx holds them: naming edges, editing a drawing, and the gallery."""
