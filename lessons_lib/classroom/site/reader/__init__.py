"""Each lesson as a plain page: prose and still pictures at once, then live widgets."""
