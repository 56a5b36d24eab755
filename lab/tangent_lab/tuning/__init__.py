"""A search over Tangent's parameters: what they are, how they are scored, and the study."""
