"""Moves the code that a first game does not need out of the page's WebAssembly, into a file that is fetched later.

Usage: split.py APP.wasm LATER.wasm

A function whose name ends in `_later` is a gate: the page calls it only once the second file has come. Whatever can be
reached only through gates is moved. Calls through a table cannot be followed, so a function in the table is moved only
if LATER names both it and a large function that it leads to.
Should that ever be wrong, src/js/boot.js fetches the file on the spot.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

GATE = re.compile(r"_later\b")
LATER = re.compile(
    r"::(analysis|friends|real_cards|screens::later|"
    r"ui::(qr|chart)|table::tutor|platform::(sockets|relays|sheet_sync|transfer))::"
)
# Functions that are alike are merged under one of their names. So a name proves something only of a function that holds
# the app's own code, and at least this many lines of it.
OWN_CODE = re.compile(r"<*tressette\[|.*::Stateful>::view$")
LARGE = 150
FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals"]
CUSTOM_SECTION, FUNCTION_NAMES = 0, 1


def number(data: bytes, at: int) -> tuple[int, int]:
    """The LEB128 number at `at`, and where it ends."""
    end = next(index for index in range(at, len(data)) if data[index] < 128) + 1
    return sum((byte & 127) << 7 * place for place, byte in enumerate(data[at:end])), end


def sections(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each section's id, its contents and the whole of it."""
    at = 0
    while at < len(data):
        size, start = number(data, at + 1)
        yield data[at], data[start : start + size], data[at : start + size]
        at = start + size


def function_names(module: bytes) -> dict[int, str]:
    named = next(body for kind, body, _ in sections(module[8:]) if kind == CUSTOM_SECTION and body[:5] == b"\4name")
    listed = next(body for kind, body, _ in sections(named[5:]) if kind == FUNCTION_NAMES)
    names, (count, at) = {}, number(listed, 0)
    for _ in range(count):
        index, at = number(listed, at)
        size, at = number(listed, at)
        names[index], at = listed[at : at + size].decode(), at + size
    return names


def reach(start: set[str], edges: dict[str, set[str]], barred: set[str]) -> set[str]:
    reached, unvisited = set(start), list(start)
    while unvisited:
        found = edges[unvisited.pop()] - reached - barred
        reached |= found
        unvisited += found
    return reached


def to_move(text: str, names: dict[int, str]) -> set[str]:
    """`text` is the module without its names, where each function it defines is called by its number among them."""
    imports = len(re.findall(r"^ \(import .*\(func ", text, re.M))
    head, *parts = re.split(r"^ \(func \$(\d+)", text, flags=re.M)
    bodies = dict(zip(parts[::2], parts[1::2], strict=True))
    calls = {function: set(re.findall(r"(?:call|ref\.func) \$(\d+)", body)) for function, body in bodies.items()}
    name = {function: names.get(int(function) + imports, "") for function in calls}
    callers: dict[str, set[str]] = {function: set() for function in calls}
    for caller, callees in calls.items():
        for callee in callees:
            callers[callee].add(caller)

    named_later = {function for function in calls if LATER.search(name[function])}
    own = {function for function in named_later if OWN_CODE.match(name[function])}
    large = {function for function in own if bodies[function].count("\n") >= LARGE}
    surely_later = reach(large, callers, set(calls) - named_later)
    in_table = set(re.findall(r" \$(\d+)", " ".join(re.findall(r"^ \(elem .*?\(i32.const \d+\)(.*)", head, re.M))))
    exported = set(re.findall(r"^ \((?:export .*\(func|start) \$(\d+)", head, re.M))
    gates = {function for function in calls if GATE.search(name[function])}
    return set(calls) - reach(exported | (in_table - surely_later), calls, gates)


def main(app: Path, later: Path) -> None:
    module = app.read_bytes()
    app.write_bytes(module[:8] + b"".join(whole for kind, _, whole in sections(module[8:]) if kind != CUSTOM_SECTION))
    features = [f"--enable-{feature}" for feature in FEATURES]
    text = subprocess.run(["wasm-dis", *features, app], check=True, capture_output=True, text=True).stdout
    with tempfile.NamedTemporaryFile("w") as moved:
        moved.write("\n".join(sorted(to_move(text, function_names(module)))))
        moved.flush()
        options = [f"--split-funcs=@{moved.name}", "--export-prefix=%", "-o1", str(app), "-o2", str(later)]
        subprocess.run(["wasm-split", *features, *options, app], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
