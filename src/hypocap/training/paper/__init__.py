"""Training of the papers' networks, with their published losses and schedules."""
