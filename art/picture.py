"""Assembles parts into one standalone SVG, in which a repeated part is stored once."""

from collections.abc import Mapping

from curves import coordinates, number
from ink import DrawingError, Line, Mark, parse_mark
from marks import LINE_WIDTH, PALETTE, TOOLS, element

PLACEMENT = frozenset({"s", "sy", "rot", "turns"})


class Picture:
    def __init__(self, parts: Mapping[str, list[Line]], colours: Mapping[str, str] | None = None) -> None:
        self.parts = parts
        self.palette = {**PALETTE, **(colours or {})}
        self.ids: dict[str, str] = {}

    def svg(self, name: str, view_box: str, variables: Mapping[str, str]) -> str:
        if name not in self.parts:
            raise DrawingError(f"no part is named {name}")
        body = self.draw(name, variables)
        groups = "".join(f'<g id="{key}">{content}</g>' for content, key in self.ids.items())
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" stroke="{self.palette["ink"]}" '
            f'stroke-width="{LINE_WIDTH}" stroke-linejoin="round" stroke-linecap="round">'
            f"<defs>{groups}</defs>{body}</svg>\n"
        )

    def draw(self, name: str, variables: Mapping[str, str]) -> str:
        svg = ""
        for line in self.parts[name]:
            try:
                mark = parse_mark(line.text, variables, self.palette)
                drawn = self.place(mark, variables) if mark.words[0] == "use" else TOOLS[mark.words[0]](mark)
            except KeyError as error:
                raise DrawingError(f"{line.place}: nothing is named {error}") from error
            except RecursionError:
                raise DrawingError(f"{line.place}: a part uses itself") from None
            except (ValueError, IndexError) as error:
                raise DrawingError(f"{line.place}: {error}") from error
            svg += self.refer(drawn, "") + self.refer(drawn, "scale(-1 1)") if "both" in mark.flags else drawn
        return svg

    def refer(self, content: str, transform: str) -> str:
        key = self.ids.setdefault(content, f"p{len(self.ids)}")
        return element("use", href=f"#{key}", transform=transform or None)

    def place(self, mark: Mark, variables: Mapping[str, str]) -> str:
        given = {name: value for name, value in mark.options.items() if name not in PLACEMENT}
        content = self.draw(mark.words[1], {**variables, **given})
        size = mark.measure("s", 1)
        scale = complex(-size if "flip" in mark.flags else size, mark.measure("sy", size))
        turns = int(mark.measure("turns", 1))
        svg = ""
        for at in [knot.at for knot in mark.figures[0]] or [0j]:
            for turn in range(turns):
                angle = mark.measure("rot", 0) + 360 * turn / turns
                transform = f"translate({coordinates([at])})" if at else ""
                transform += f"rotate({number(angle)})" if angle else ""
                transform += f"scale({coordinates([scale])})" if scale != 1 + 1j else ""
                svg += self.refer(content, transform) if transform else content
        return svg
