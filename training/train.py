"""Trains one game's network by self-play. Run the same command again to resume."""

import argparse
import json
import subprocess
import time
from pathlib import Path

import torch
from install import install
from learner import losses
from model import DEVICE, Depths, Network, read_network
from pytorch_optimizer import SOAP
from recipe import Recipe, recipe_of_run, shipped_recipe
from revival import revive
from selfplay import PROGRAMS, ROOT, Server
from stranger import teach_stranger
from tqdm import tqdm

RUNS = ROOT / "training/runs"
WARM_UP_STEPS = 30
SAVE_EVERY_STEPS = 100
CURVE_POINTS = 10
CURVE_DEALS = 2000
STRANGER_BLOCKS = 3
SAMPLE_DEALS = 500
# The losses are compiled for one size of batch, a multiple of this.
ROUND_TO = 512


def arguments(command: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game", help="the name of a file in static/weights/, without .bin")
    parser.add_argument("--steps", type=int, default=10000, help="optimiser steps")
    parser.add_argument("--batch", type=int, default=64, help="about how many deals are played for each step")
    parser.add_argument("--threads", type=int, default=1, help="cores to play on, and without a GPU to learn on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a weights file to start from")
    parser.add_argument("--blocks", type=int, nargs=2, help="blocks in the trunk and the critic (as at the start)")
    parser.add_argument("--teacher", type=int, help="first teach a stranger from so many deals (tressette only)")
    parser.add_argument("--playouts", type=int, choices=(1, 2, 3), help="also try every card, for so many tricks")
    parser.add_argument("--rate", type=float, default=2.5e-3, help="the first learning rate; it falls to zero")
    parser.add_argument("--temperature", type=float, nargs=2, default=[0.025, 0.004], help="entropy bonus: first, last")
    parser.add_argument("--exploration", type=float, nargs=2, default=[0.2, 0.05], help="random bids: first, last")
    parser.add_argument("--run", type=Path, help="the folder for checkpoint, weights and curve (training/runs/GAME)")
    parser.add_argument("--install", action="store_true", help="when done, make these the bots' weights")
    parser.add_argument("--repeat", action="store_true", help="make the shipped weights again, and compare the two")
    args = parser.parse_args(command)
    if args.teacher and args.game != "tressette":
        parser.error("the teacher plays only tressette")
    return args


def first_network(args: argparse.Namespace, server: Server) -> Network:
    """The network to start from, in the shape asked for. Only four-hand Tressette keeps a stranger."""
    start = read_network(server.widths, args.start.read_bytes()) if args.start else Network(server.widths, Depths())
    stranger = STRANGER_BLOCKS if args.teacher else start.depths.stranger if args.game == "tressette" else 0
    trunk, critic = args.blocks or start.depths[:2]
    network = Network(server.widths, Depths(trunk, critic, stranger))
    network.load_state_dict(start.state_dict(), strict=False)
    return network.to(DEVICE)


def against_club(game: str, weights: Path) -> tuple[float, float]:
    """The network's mean result against Club and its standard error, always on the same deals."""
    table = ["--game", "traversone", "--option", "players=5"] if game == "traversone-5" else ["--game", game]
    command = ["arena", "network", "club", *table, "--deals", str(CURVE_DEALS), "--weights", str(weights)]
    output = subprocess.check_output([PROGRAMS / "tressette", *command, "--seed", "77", "--threads", "1", "--json"])
    result = json.loads(output)
    return result["mean"], result["error"]


def between(ends: list[float], share: float) -> float:
    """A value falling geometrically from the first of `ends` to the last."""
    return float(ends[0] * (ends[1] / ends[0]) ** share)


def train(args: argparse.Namespace) -> Path:
    """Runs or resumes what `args` ask for, and returns the run's folder."""
    run: Path = args.run or RUNS / args.game
    run.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = run / "checkpoint.pt", run / "weights.bin"
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    server = Server(args.game, str(args.playouts or ""), threads=args.threads)
    network = first_network(args, server)
    optimiser = SOAP(network.parameters(), betas=(0.9, 0.99), weight_decay=0.02, precondition_frequency=25)
    if checkpoint.exists():
        saved = torch.load(checkpoint, DEVICE)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done, deals, seconds, picks = saved["progress"]
    else:
        recipe_of_run(args).write(run)
        (run / "curve.csv").write_text("deals,seconds,against_club,error,critic,belief,entropy\n")
        sample = server.play(network.to_bytes(), args.seed << 32, args.exploration[0], deals=SAMPLE_DEALS)
        done, deals, seconds = 0, 0, 0.0
        picks = ROUND_TO * max(1, round(args.batch * len(sample.steps) / sample.deals / ROUND_TO))
        revive(network, sample.steps)
        if args.teacher:
            teach_stranger(network, args.game, args.teacher, args.seed)
            weights.write_bytes(network.to_bytes())

    progress = tqdm(range(done + 1, args.steps + 1), initial=done, total=args.steps, mininterval=5, unit="step")
    for step in progress:
        began, share = time.monotonic(), (step - 1) / args.steps
        for group in optimiser.param_groups:
            group["lr"] = args.rate * min(step / WARM_UP_STEPS, 1 - share)
        played = server.play(network.to_bytes(), args.seed << 32 | step, between(args.exploration, share), picks=picks)
        total, *parts = losses(network, played.steps[:picks], between(args.temperature, share))
        optimiser.zero_grad()
        total.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 10.0)
        optimiser.step()
        deals, seconds = deals + played.deals, seconds + time.monotonic() - began

        on_curve = step * CURVE_POINTS % args.steps < CURVE_POINTS
        if on_curve or step % SAVE_EVERY_STEPS == 0:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            weights.write_bytes(network.to_bytes())
            torch.save({**state, "progress": (step, deals, seconds, picks)}, run / "unfinished.pt")
            (run / "unfinished.pt").replace(checkpoint)
        if on_curve:
            mean, error = against_club(args.game, weights)
            progress.set_postfix_str(f"against Club {mean:.2f} ± {error:.2f}")
            with (run / "curve.csv").open("a") as curve:
                figures = (mean, error, *(part.item() for part in parts))
                print(deals, round(seconds), *(f"{x:.3f}" for x in figures), sep=",", file=curve)
    print(f"The weights are in {weights}.")
    return run


def repeat(game: str, recipe: Recipe) -> None:
    """Follows the recipe of the shipped weights, and fails unless that gives the same file."""
    folder = RUNS / f"{game}-repeated"
    weights = recipe.write_start(folder)
    for number, command in enumerate(recipe.runs, 1):
        start = ["--start", str(weights)] if weights else []
        weights = train(arguments([*command.split(), *start, "--run", str(folder / str(number))])) / "weights.bin"
    if not weights or weights.read_bytes() != (ROOT / f"static/weights/{game}.bin").read_bytes():
        raise SystemExit("They differ from the shipped weights. Another processor or PyTorch rounds otherwise.")
    print("They are the shipped weights, byte for byte.")


def main() -> None:
    args = arguments()
    if args.repeat:
        repeat(args.game, shipped_recipe(args.game))
        return
    run = train(args)
    if args.install:
        install(args.game, run)


if __name__ == "__main__":
    main()
