"""The writer's own explanations: where they stand, and whether they explain."""
