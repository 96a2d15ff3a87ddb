"""Runs rust-nostr's relay until it is stopped. It keeps nothing on disk."""

import argparse
import asyncio
import contextlib
import ipaddress
import sys

from nostr_sdk import LocalRelayBuilder, NostrSdkError, RateLimit


async def serve(host: str, port: int, rate: int) -> None:
    limit = RateLimit(max_reqs=100, notes_per_minute=rate)
    relay = LocalRelayBuilder().addr(host).port(port).rate_limit(limit).build()
    await relay.run()
    print(f"The relay is listening on {await relay.url()}", flush=True)
    await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/relay", description=__doc__)
    parser.add_argument(
        "--host", type=ipaddress.ip_address, default="127.0.0.1", help="0.0.0.0 serves the whole network (127.0.0.1)"
    )
    parser.add_argument("--port", type=int, default=7777, help="(7777)")
    parser.add_argument("--rate", type=int, default=100_000, help="the events that it takes from a device in a minute")
    arguments = parser.parse_args()
    if not 0 < arguments.port < 2**16 or not 0 < arguments.rate < 2**32:
        parser.error("the port must be from 1 to 65535, and the rate 1 or more")
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(str(arguments.host), arguments.port, arguments.rate))
    except NostrSdkError as error:
        sys.exit(f"error: cannot listen on {arguments.host}, port {arguments.port}: {error}")


if __name__ == "__main__":
    main()
