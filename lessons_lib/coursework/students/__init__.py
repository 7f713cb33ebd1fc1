"""A lesson as one student meets it: the name card, their kept work, and their notebook."""
