"""Points on the table. Only arithmetic and `sqrt` are used, which give the same bits on every machine."""

from math import sqrt

Point = tuple[float, float]

#: Adding this to a float and taking it off again rounds it to a whole number.
_WHOLE = 1.5 * 2.0**52


def distance(a: Point, b: Point) -> float:
    """Rounded to a millionth, exactly as `round(length, 6)` would, which is several times slower."""
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    length = sqrt(dx * dx + dy * dy)
    millionths = length * 1e6
    rounded = millionths + _WHOLE - _WHOLE
    if -0.499 < millionths - rounded < 0.499 and length < 1e6:
        return rounded / 1e6
    return round(length, 6)


def toward(a: Point, b: Point, length: float) -> Point:
    """Go the whole length from A, past B if need be, and away from B if it is negative."""
    x, y = a
    dx = b[0] - x
    dy = b[1] - y
    whole = sqrt(dx * dx + dy * dy)
    if not whole:
        return a
    return x + dx / whole * length, y + dy / whole * length


def first_within(a: Point, b: Point, c: Point, reach: float) -> float:
    """How far along AB one first comes within reach of C, or else the length of AB."""
    x, y = a
    dx, dy, cx, cy = b[0] - x, b[1] - y, c[0] - x, c[1] - y
    if sqrt(cx * cx + cy * cy) < reach + 1e-6 and distance(a, c) <= reach:
        return 0.0
    whole = sqrt(dx * dx + dy * dy)
    if not whole:
        return 0.0
    along = (cx * dx + cy * dy) / whole
    aside = abs(cx * dy - cy * dx) / whole
    if along <= 0.0 or aside > reach + 1e-6 + 1e-12 * (abs(x) + abs(y) + along + aside):
        return distance(a, b)
    nearest = along if along < whole else whole
    gone = along - sqrt((reach - aside) * (reach + aside)) if aside < reach else along
    gone = 0.0 if gone < 0.0 else gone if gone < nearest else nearest
    # Rounding may leave that spot a hair outside, so edge on until `distance` itself agrees.
    step = 1e-7
    while distance(toward(a, b, gone), c) > reach:
        if gone >= nearest:
            return distance(a, b)
        gone = min(gone + step, nearest)
        step *= 2.0
    return gone
