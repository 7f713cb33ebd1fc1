"""How this subject's saved work looks in a student's notebook. See `students.exhibits`."""
