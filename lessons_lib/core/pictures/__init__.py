"""Scenes of points and curves, with their painters for the screen: SVG and matplotlib."""
