"""A class's heights and arm spans in cm: x is far from zero, so raw x makes a thin valley."""

HEIGHTS = (
    [158, 172, 165, 181, 169, 176, 154, 163, 185, 170, 160, 174, 167, 179, 171, 166],
    [156, 174, 163, 184, 171, 175, 153, 166, 187, 168, 158, 177, 165, 178, 173, 165],
)
