"""Reads the `.ink` drawings, whose format docs/cards.md describes."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from curves import Knot

POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)(!?)")
FLAGS = frozenset({"both", "flat", "flip", "open", "poly", "sym"})


class DrawingError(Exception):
    """A fault in a drawing; the message starts with its file and line."""


@dataclass(frozen=True)
class Line:
    place: str
    text: str


@dataclass
class Mark:
    """One line of a drawing, with its variables filled in."""

    palette: Mapping[str, str]
    words: list[str] = field(default_factory=list)
    figures: list[list[Knot]] = field(default_factory=lambda: [[]])
    flags: set[str] = field(default_factory=set)
    options: dict[str, str] = field(default_factory=dict)

    def measure(self, name: str, default: float) -> float:
        return float(self.options.get(name, default))


def parse_mark(text: str, variables: Mapping[str, str], palette: Mapping[str, str]) -> Mark:
    mark = Mark(palette)
    for token in shlex.split(Template(text).substitute(variables)):
        if point := POINT.fullmatch(token):
            corner = bool(point[3]) or "poly" in mark.flags
            mark.figures[-1].append(Knot(complex(float(point[1]), float(point[2])), corner))
        elif token == "|":
            mark.figures.append([])
        elif token in FLAGS:
            mark.flags.add(token)
        elif "=" in token:
            name, value = token.split("=", 1)
            mark.options[name] = value
        else:
            mark.words.append(token)
    return mark


def read_parts(files: Iterable[Path]) -> dict[str, list[Line]]:
    """Every part in the files by name. A part is a name in the margin, then its marks, indented."""
    parts: dict[str, list[Line]] = {}
    for file in sorted(files):
        lines: list[Line] = []
        for index, raw in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            place, text = f"{file.name}:{index}", raw.partition("#")[0].strip()
            if not text:
                continue
            if raw.startswith("    ") and lines:
                lines[-1] = Line(lines[-1].place, f"{lines[-1].text} {text}")
            elif raw.startswith(" "):
                lines.append(Line(place, text))
            elif text in parts:
                raise DrawingError(f"{place}: there is already a part named {text}")
            else:
                lines = parts[text] = []
    return parts
