"""What the close-up networks and the code that runs them without PyTorch agree on."""

HAND_CROP_PX, FACE_CROP_PX = 224, 192

HAND_MARKS = 21
"""MediaPipe's: the wrist, then four from base to tip on the thumb, index, middle, ring and little finger."""
FACE_MARKS = (
    *(1, 2, 6, 168, 98, 327),  # nose
    *(61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91),  # outside of the lips
    *(78, 81, 13, 311, 308, 402, 14, 178),  # inside of the lips
    *(33, 160, 159, 158, 133, 153, 145, 144, 263, 387, 386, 385, 362, 380, 374, 373),  # eyes
    *(70, 105, 107, 55, 52, 300, 334, 336, 285, 282),  # brows
    *(10, 152, 234, 454, 172, 397, 149, 378, 205, 425, 50, 280),  # outline and cheeks
)
"""The landmarks that we keep of MediaPipe's 468."""

CLUES = 8
"""Features of a look as a whole: which way the part faces, its size, and signs that it was misread."""
HAND_FEATURES, FACE_FEATURES = 6 * HAND_MARKS + CLUES, 3 * len(FACE_MARKS) + CLUES
