"""The two papers' networks at their published sizes. docs/paper-presets.md describes them."""
