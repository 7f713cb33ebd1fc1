"""Conjectures, proof cards and explanations. Nothing here knows any subject.

- `claims`: reading a rule or formula, and working it out.
- `inquiry`: looking for a counterexample to it.
- `cards`: the cards of a proof, and the first fault in an order of them.
- `pads`: what the three kinds of exercise share.
- `showing`: a picture of whatever the lesson is about.
"""
