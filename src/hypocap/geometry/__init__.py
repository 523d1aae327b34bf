"""Pure geometry.

Units are metres, radians and pixels; pixel i covers [i, i + 1). The camera frame is x right, y down,
z forward. Points are rows. A transform named `a_from_b` takes coordinates in b to coordinates in a.
Leading axes written `...` broadcast.
"""
