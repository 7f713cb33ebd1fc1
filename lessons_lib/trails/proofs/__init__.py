"""The degree sum, and both halves of Euler's theorem."""
