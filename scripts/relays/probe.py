"""Sends one event through each relay in a list, and says which pass it on. Fails if any does not."""

import argparse
import asyncio
import json
import re
import secrets
import sys
import time

from nostr_sdk import EventBuilder, Keys, Kind, Tag
from websockets import WebSocketException, connect

# The same as in src/friends/nostr.rs.
KIND = 27340
PATIENCE_SECONDS = 10


async def trouble_with(address: str) -> str | None:
    topic = secrets.token_hex(16)
    event = EventBuilder(Kind(KIND), "test").tags([Tag.hashtag(topic)]).finalize(Keys.generate())
    async with connect(address, proxy=None) as socket:
        await socket.send(json.dumps(["REQ", "probe", {"kinds": [KIND], "#t": [topic]}]))
        async for frame in socket:
            match json.loads(frame):
                case ["EOSE", *_]:
                    await socket.send(f'["EVENT",{event.as_json()}]')
                case ["EVENT", *_]:
                    return None
                case ["OK", _, False, reason] | ["CLOSED", _, reason]:
                    return f"refuses: {reason!r}"
    return "hangs up"


async def probe(address: str) -> bool:
    began = time.monotonic()
    try:
        trouble = await asyncio.wait_for(trouble_with(address), PATIENCE_SECONDS)
    except TimeoutError:
        trouble = f"passes nothing on within {PATIENCE_SECONDS} s"
    except (OSError, ValueError, WebSocketException) as error:
        trouble = f"cannot be reached: {error}"
    print(address, trouble or f"works, in {time.monotonic() - began:.2f} s", flush=True)
    return trouble is None


async def probe_all(addresses: list[str]) -> bool:
    return all(await asyncio.gather(*map(probe, addresses)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/probe-relays", description=__doc__)
    parser.add_argument("list", type=argparse.FileType(encoding="utf-8-sig"), help="a file such as static/relays.txt")
    words = re.findall(r"[^\s,;]+", re.sub("#.*", "", parser.parse_args().list.read()))
    if not words:
        parser.error("the list names no relay")
    sys.exit(not asyncio.run(probe_all([word if "://" in word else f"wss://{word}" for word in words])))


if __name__ == "__main__":
    main()
