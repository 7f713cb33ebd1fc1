"""The live class's pages. htpy escapes every text, so what students type stays text."""
