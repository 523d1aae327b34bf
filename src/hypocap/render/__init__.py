"""A software rasteriser and its shaders, in compiled single-threaded loops that release the GIL."""
