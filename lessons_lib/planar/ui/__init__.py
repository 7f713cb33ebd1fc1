"""Pictures and widgets of faces, tangles and the sphere."""
