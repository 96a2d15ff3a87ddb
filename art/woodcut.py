"""The marks of a woodcut: lines that swell and taper, and hatching."""

import cmath
import math
from collections.abc import Iterator, Sequence

from curves import Knot, Segment, flatten, heading, snap, spline

HATCH_PITCH = 3.0
HATCH_WIDTH = 1.2


def taper(knots: Sequence[Knot], widths: Sequence[float]) -> list[Segment]:
    """The outline of a stroke that has the given width at each knot."""
    points = [knot.at for knot in knots]
    padded = [points[0], *points, points[-1]]
    left, right = [], []
    for i, (knot, width) in enumerate(zip(knots, widths, strict=True)):
        offset = heading(*padded[i : i + 3]) * 0.5j * width
        corner = knot.corner or i in (0, len(knots) - 1)
        left.append(Knot(knot.at + offset, corner))
        if width:
            right.append(Knot(knot.at - offset, corner))
    return spline(left + right[::-1], closed=True)


def cut(knots: Sequence[Knot], width: float) -> list[Segment]:
    """The outline of a line that is pointed at both ends."""
    if len(knots) > 3:
        return taper(knots, [0, *[width] * (len(knots) - 2), 0])
    start, end = knots[0].at, knots[-1].at
    middle = (start + end) / 2
    control = 2 * knots[1].at - middle if len(knots) == 3 else middle
    swell = heading(start, middle, end) * 1j * width
    return [(start, control + swell, end), (end, control - swell, start)]


def blend(first: Sequence[Knot], last: Sequence[Knot], count: int) -> Iterator[list[Knot]]:
    """`count` lines that turn from `first` into `last`."""
    for i in range(count):
        yield [Knot(a.at + (b.at - a.at) * i / (count - 1), a.corner) for a, b in zip(first, last, strict=True)]


def shade(outline: Sequence[Segment], depth: float, tilt: float) -> Iterator[list[Segment]]:
    """Wedges cut inward from the right edge of a shape, or from its left edge if `depth` is negative."""
    turn = cmath.rect(math.copysign(1, depth), math.radians(tilt))
    points = [point / turn for point in flatten(outline)]
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    heights = [point.imag for point in points]
    for row in range(1, int((max(heights) - min(heights)) / HATCH_PITCH)):
        y = min(heights) + (row + 0.3) * HATCH_PITCH
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag < y) != (b.imag < y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            length = round(min(abs(depth), (right - left) * 0.42))
            if length > 1:
                base = snap(complex(right, y - HATCH_WIDTH / 2) * turn)
                tip = base + snap(complex(-length, HATCH_WIDTH / 2) * turn)
                yield [(base, tip), (tip, base + snap(HATCH_WIDTH * 1j * turn))]
