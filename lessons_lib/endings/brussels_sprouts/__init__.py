"""Brussels Sprouts, played on the geometry of `sprouts.drawing`.

- `crosses`: one picture, in which each cross and the tip of each free arm is a spot.
- `spreading`: making room after a move, while every cross keeps its shape.
- `game`: the rules, and the history of a game.
- `saving`: a game as JSON data, and back.
"""
