"""The skinned body.

At rest it stands in a T-pose with flat hands, y up, facing +z, with its left at +x. Rotations are
local, in SMPL-X's joint order; joint 0 turns the whole body. A translation is the pelvis's position.
"""
