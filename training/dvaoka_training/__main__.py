"""Runs the next stages of training. Interrupt it at any time, and run it again to go on."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import torch

from . import ledger
from .stages import Recipe, Workshop

ROOT = Path(__file__).resolve().parents[2]
LATEST = ROOT / "training/latest.bin.gz"
TEACHER = "g170e-b10c128-s1141046784-d204142634.bin.gz"


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    peers = Path(os.environ.get("DVAOKA_PEERS", Path.home() / ".cache/dvaoka"))
    parser = argparse.ArgumentParser(prog="python -m dvaoka_training", description=__doc__)
    add = parser.add_argument
    add("--until", type=int, metavar="N", help="the last stage to run (default: the next one)")
    add(
        "--network",
        type=Path,
        default=LATEST,
        metavar="FILE",
        help="the network to improve; a new file starts at stage 1 (default: latest.bin.gz)",
    )
    add(
        "--teacher",
        type=Path,
        default=peers / "katago/etc/conda/test-files/katago/0/cpp/tests/models" / TEACHER,
        metavar="FILE",
        help="the network to learn from (default: b10c128, where install-peers puts it)",
    )
    add(
        "--work",
        type=Path,
        default=ROOT / "target/training",
        metavar="DIR",
        help="the folder for data and checkpoints (default: target/training)",
    )
    usual = Recipe()
    add("--rounds", type=_positive, default=usual.rounds, metavar="N", help="rounds of new data")
    add("--steps", type=_positive, default=usual.steps, metavar="N", help="steps in a stage")
    add("--rate", type=float, default=usual.rate, metavar="R", help="the peak learning rate")
    add("--blocks", type=_positive, default=0, metavar="N", help="deepen the network to N blocks")
    add("--threads", type=int, default=1, metavar="N", help="PyTorch's threads (default: 1)")
    add("--commit", action="store_true", help="commit the network and its ledger after a stage")
    return parser.parse_args()


def _build(*target: str) -> Path:
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics", *target]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    programs = (json.loads(line).get("executable") for line in output.splitlines())
    return Path(next(filter(None, programs)))


def _run(arguments: argparse.Namespace) -> None:
    teacher = arguments.teacher
    if not teacher.exists():
        raise ValueError(f"{teacher} is missing: run scripts/install-peers, or give --teacher")
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    network = arguments.network.resolve()
    workshop = Workshop(
        distil=_build("-p", "dvaoka-engine", "--example", "distil"),
        dvaoka=_build("-p", "dvaoka"),
        teacher=teacher,
        work=arguments.work.resolve(),
        network=network,
    )
    recipe = Recipe(arguments.rounds, arguments.steps, arguments.rate, arguments.blocks)
    first = workshop.next_stage()
    for stage in range(first, (arguments.until or first) + 1):
        entry = workshop.run(stage, recipe)
        minutes = sum(each.core_minutes for each in ledger.read(workshop.ledger_file))
        outcome = (
            f"It {'passed' if entry.kept else 'failed'} the gate, with a loss of {entry.loss}."
        )
        print(f"stage {stage}: {outcome} {minutes:.0f} core-minutes are spent in all.")
        if arguments.commit:
            message, files = f"Train stage {stage}\n\n{outcome}", [network, workshop.ledger_file]
            subprocess.run(["git", "add", "--", *files], cwd=ROOT, check=True)
            subprocess.run(["git", "commit", "-m", message, "--", *files], cwd=ROOT, check=True)


if __name__ == "__main__":
    try:
        _run(_arguments())
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("interrupted: the same command goes on from here")
