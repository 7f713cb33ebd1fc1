"""The live class: a server for one room. docs/live-class.md describes it.

- `store`, `roster`, `backups`: what is kept, in one SQLite file.
- `room`: who is connected, and what the teacher has set for them.
- `tablets`, `limits`: what students' browsers may ask.
- `teacher`, `actions`, `pages/`: what the teacher sees and does.
- `marker`: hands the slow work to other processes, which run `judging`, `pieces` and `papers`.
"""
