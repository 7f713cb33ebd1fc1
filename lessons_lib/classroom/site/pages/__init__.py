"""The site's pages: the index, and each lesson to read and as slides."""
