"""Bringing a copy of the course up to date, with the changes that its owner made.

A *lesson* here is all of its files in every edition, with the checks, recipes and images that they
name. It is updated as a whole, or it stays as a whole. An *original* is a file as it was handed
out, and a *part* is one cell, exercise, level or function of a file.

| Module | Job |
|---|---|
| `parts` | Cuts a file into parts, and puts it together again. |
| `merging` | The three-way merge of an original, the owner's file and the newest one. |
| `manifest` | What a copy remembers of its originals. |
| `survey` | Which files make each lesson, and how each stands in a copy. |
| `trial` | Whether a merged lesson works. |
| `update` | Decides what becomes of each lesson. |
| `writing` | Writes that, and keeps the owner's files as they were. |
| `moved` | Rewrites two imports in the first release's recipes. |
"""
