"""Where a student builds a claim or a proof, or writes an explanation."""
