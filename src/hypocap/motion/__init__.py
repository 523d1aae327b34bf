"""From Capture to Capture, without networks: steadying, the floor, repairs and resampling."""
