"""Students' saved work. It knows nothing of widgets, nor of what the saved values mean.

- `merging`: a student's work, and the one rule by which two copies of it become one.
- `files`: that work as a file, and the migration from version 1.
- `names`: when two names are the same.
- `shelf`: one student's work in the folder `my-work`.
- `link`: keeping a shelf in step with the teacher's computer.
- `desk`: the students of one computer, and which of them is working.
"""
