"""Made-up people and scenes with exact labels. The world is y-up, in metres."""
