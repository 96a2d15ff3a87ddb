"""Fails if an import in the Rust source points the wrong way. `docs/architecture.md` gives the layers.

Usage: imports.py SOURCE_FOLDER
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

# For a module, the layers of its children from the bottom up. A child may import only from lower layers.
LAYERS: dict[Module, list[str]] = {
    (): ["enums fingerprint typed", "cards", "rules", "record", "play", "bots store"]
    + ["analysis coach friends real_cards"]
    + ["text worker training", "stage cli", "web fuzz"],
    ("web",): ["platform", "ui", "table", "screens", "app"],
}
# Modules whose children may not import one another at all.
INDEPENDENT: set[Module] = {("web", "screens"), ("web", "screens", "later")}
# Modules whose children may form circles. The rules' types define one another: options name a game, whose rules read
# the options and score the table, which holds the options.
INTERTWINED: set[Module] = {("rules",)}

COMMENT_OR_STRING = re.compile(r'//.*|\'\\?"\'|r(#+)"(?s:.*?)"\1|"(?:\\[\s\S]|[^"\\])*"')
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{$(?s:.*?)^\}$", re.MULTILINE)
USE = re.compile(r"\buse ([^;]+);")
INLINE_PATH = re.compile(r"\b(?:crate|super)(?:::\w+)+")


def leaves(tree: str) -> Iterator[tuple[str, Module]]:
    """Flattens what follows `use` into the names that it binds, each with its path."""
    stems: list[list[str]] = [[]]
    path: list[str] = []
    alias = None
    for token in re.findall(r"\bas \w+|\w+|[{},*]", tree + ","):
        if token == "{":
            stems.append(stems[-1] + path)
            path = []
        elif token in ",}":
            if path:
                whole = tuple(part for part in stems[-1] + path if part != "self")
                yield alias or whole[-1], whole
            path, alias = [], None
            if token == "}":
                stems.pop()
        elif token.startswith("as "):
            alias = token[3:]
        else:
            path.append(token)


class Crate:
    """Every module but the tests and the programs, with the paths that it mentions."""

    def __init__(self, source: Path) -> None:
        self.names: dict[Module, dict[str, Module]] = {}
        self.paths: dict[Module, list[Module]] = {}
        for file in sorted(source.rglob("*.rs")):
            module = tuple(
                part for part in file.relative_to(source).with_suffix("").parts if part not in ("mod", "lib")
            )
            if "tests" in module or module[:1] == ("bin",):
                continue
            code = TESTS.sub("", COMMENT_OR_STRING.sub("", file.read_text(encoding="utf-8")))
            used = [leaf for tree in USE.findall(code) for leaf in leaves(tree)]
            inline = [tuple(path.split("::")) for path in INLINE_PATH.findall(USE.sub("", code))]
            self.names[module] = dict(used)
            self.paths[module] = [path for _, path in used] + inline

    def home(self, module: Module, path: Module) -> Module | None:
        """The module that defines what `path` means in `module`, through re-exports. None for another crate."""
        if path[0] not in ("crate", "super") and (*module, path[0]) not in self.names:
            return None
        for index, part in enumerate(path):
            if part == "crate":
                module = ()
            elif part == "super":
                module = module[:-1]
            elif (*module, part) in self.names:
                module = (*module, part)
            elif part in self.names[module]:
                return self.home(module, self.names[module][part] + path[index + 1 :])
            else:
                break
        return module

    def imports(self) -> Iterator[tuple[Module, Module]]:
        for module, paths in self.paths.items():
            homes = {self.home(module, path) for path in paths}
            yield from ((module, home) for home in sorted(home for home in homes if home is not None))


def faults(source: Path) -> Iterator[str]:
    crate = Crate(source)
    heights = {
        (*parent, child): height
        for parent, layers in LAYERS.items()
        for height, layer in enumerate(layers)
        for child in layer.split()
    }
    for module in crate.names:
        if module and module[:-1] in LAYERS and module not in heights:
            yield f"{'::'.join(module)} is in no layer"

    between_siblings: dict[str, set[str]] = defaultdict(set)
    for module, home in crate.imports():
        # Where the two paths part. A module and its own parts may use each other.
        fork = next((at for at, (a, b) in enumerate(zip(module, home, strict=False)) if a != b), None)
        if fork is None:
            continue
        importer, imported = module[: fork + 1], home[: fork + 1]
        upwards = importer in heights and imported in heights and heights[imported] >= heights[importer]
        if upwards or module[:fork] in INDEPENDENT:
            yield f"{'::'.join(module)} may not import {'::'.join(home)}"
        elif module[:fork] not in INTERTWINED:
            between_siblings["::".join(importer)].add("::".join(imported))
    try:
        graphlib.TopologicalSorter(between_siblings).prepare()
    except graphlib.CycleError as circle:
        yield "a circle of imports: " + " -> ".join(reversed(circle.args[1]))


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
