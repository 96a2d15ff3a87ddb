"""Turns one mark of a drawing into SVG elements."""

from collections.abc import Callable, Iterable, Sequence

import woodcut
from curves import Knot, Segment, number, path_data, spline
from ink import Mark

LINE_WIDTH = 1.5
PALETTE = {
    "none": "none",
    "ink": "#1d1613",
    "ivory": "#fcf6e6",
    "white": "#fffefa",
    "cream": "#f8ecc8",
    "sand": "#d9caa3",
    "red": "#d22b24",
    "wine": "#93191d",
    "yellow": "#f9c623",
    "gold": "#e39a17",
    "green": "#1c7a48",
    "pine": "#0f4f31",
    "leaf": "#74ad45",
    "blue": "#2a6cb8",
    "navy": "#183866",
    "sky": "#9ccbec",
    "skin": "#fcdfc0",
    "blush": "#f5b39a",
    "peach": "#f4c9a0",
    "buff": "#ebc68d",
    "tan": "#cf9c5c",
    "copper": "#b06c39",
    "brown": "#874a22",
    "grey": "#dcd8d0",
    "slate": "#8d8a88",
}


def element(tag: str, **attributes: str | float | None) -> str:
    written = (
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{''.join(written)}/>"


def colour(mark: Mark) -> str:
    return mark.palette[mark.words[1] if len(mark.words) > 1 else "ink"]


def paint(mark: Mark) -> dict[str, str | None]:
    """A flat colour inside an outline, which is black unless the mark says otherwise."""
    edge = "none" if "flat" in mark.flags else mark.options.get("edge")
    return {"fill": colour(mark), "stroke": mark.palette[edge] if edge else None, "stroke_width": mark.options.get("w")}


def solid(figures: Iterable[Sequence[Segment]], fill: str) -> str:
    return element("path", d=path_data(figures, closed=True), fill=fill, stroke="none")


def painted(mark: Mark, outlines: list[list[Segment]]) -> str:
    svg = element("path", d=path_data(outlines, closed="open" not in mark.flags), **paint(mark))
    if depth := mark.measure("shade", 0):
        tilt = mark.measure("tilt", -20)
        svg += solid((wedge for shape in outlines for wedge in woodcut.shade(shape, depth, tilt)), mark.palette["ink"])
    return svg


def figures(mark: Mark) -> list[list[Knot]]:
    """The mark's runs of points, completed by their mirror image (`sym`) or blended into a series (`n`)."""
    if "n" in mark.options:
        pairs = zip(mark.figures[::2], mark.figures[1::2], strict=True)
        return [knots for first, last in pairs for knots in woodcut.blend(first, last, int(mark.options["n"]))]
    if "sym" in mark.flags:
        return [
            half + [Knot(-knot.at.conjugate(), knot.corner) for knot in reversed(half) if knot.at.real]
            for half in mark.figures
        ]
    return mark.figures


def stroke(mark: Mark, ink: str, width: float, **extra: str | None) -> str:
    data = path_data((spline(knots, closed=False) for knots in figures(mark)), closed=False)
    return element("path", d=data, fill="none", stroke=ink, stroke_width=width, **extra)


def fill(mark: Mark) -> str:
    return painted(mark, [spline(knots, closed="open" not in mark.flags) for knots in figures(mark)])


def taper(mark: Mark) -> str:
    widths = [float(width) for width in mark.options["widths"].split("/")]
    return painted(mark, [woodcut.taper(knots, widths) for knots in figures(mark)])


def cut(mark: Mark) -> str:
    return solid((woodcut.cut(knots, mark.measure("w", 1.3)) for knots in figures(mark)), colour(mark))


def line(mark: Mark) -> str:
    return stroke(mark, colour(mark), mark.measure("w", 1))


def band(mark: Mark) -> str:
    width = mark.measure("w", 4)
    gap = f"0 {mark.options['gap']}" if "gap" in mark.options else None
    edge = "" if "flat" in mark.flags else stroke(mark, mark.palette["ink"], width + 2.2, stroke_dasharray=gap)
    return edge + stroke(mark, colour(mark), width, stroke_dasharray=gap)


def oval(mark: Mark) -> str:
    rx = mark.measure("r", 2)
    ry = mark.measure("ry", rx)
    centres = (knot.at for knot in mark.figures[0])
    return "".join(element("ellipse", cx=at.real, cy=at.imag, rx=rx, ry=ry, **paint(mark)) for at in centres)


def path(mark: Mark) -> str:
    return element("path", d=mark.options["d"], stroke_linecap=mark.options.get("cap"), **paint(mark))


TOOLS: dict[str, Callable[[Mark], str]] = {tool.__name__: tool for tool in (fill, taper, cut, line, band, oval, path)}
