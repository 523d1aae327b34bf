"""Tables, markers and OpenSim set-ups, for movement science."""
