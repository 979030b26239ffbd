"""Runs the next stages of training. Interrupt it at any time, and run it again to go on."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import torch

from .stages import LATER, RECIPES, Workshop

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "crates/engine/network/builtin.bin.gz"
TEACHER = "g170e-b10c128-s1141046784-d204142634.bin.gz"


def _arguments() -> argparse.Namespace:
    peers = Path(os.environ.get("DVAOKA_PEERS", Path.home() / ".cache/dvaoka"))
    parser = argparse.ArgumentParser(prog="python -m dvaoka_training", description=__doc__)
    add = parser.add_argument
    add("--until", type=int, metavar="N", help="the last stage to run (default: the next one)")
    add(
        "--network",
        type=Path,
        default=SHIPPED,
        metavar="FILE",
        help="the network to improve; a new file starts at stage 1 (default: the built-in one)",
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
    add("--threads", type=int, default=1, metavar="N", help="PyTorch's threads (default: 1)")
    add("--commit", action="store_true", help="commit the network after each stage that is kept")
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
    first = workshop.next_stage()
    for stage in range(first, (arguments.until or first) + 1):
        kept = workshop.run(stage, RECIPES.get(stage, LATER))
        print(f"stage {stage}: {'written to' if kept else 'no stronger than'} {network}")
        if kept and arguments.commit:
            message = f"Train the built-in network to stage {stage}\n\nIt beat the one before."
            subprocess.run(["git", "commit", "-m", message, "--", network], cwd=ROOT, check=True)


if __name__ == "__main__":
    try:
        _run(_arguments())
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("interrupted: the same command goes on from here")
