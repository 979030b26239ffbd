"""Runs the engine's `distil` example to fill a folder with labelled positions."""

import subprocess
import zlib
from pathlib import Path

# Each board's share of the points.
MIX = {
    "9x9": 0.22,
    "19x19": 0.58,
    "13x13": 0.09,
    "7x7": 0.025,
    "11x11": 0.015,
    "9x13": 0.015,
    "15x15": 0.02,
    "8x8": 0.012,
    "6x6": 0.008,
    "5x5": 0.006,
    "4x7": 0.003,
    "4x4": 0.001,
    "3x3": 0.0002,
    "25x25": 0.005,
}

# An interruption loses at most one of a round's files.
POINTS_PER_ROUND = 16_000_000


def generate(distil: Path, teacher: Path, folder: Path, round_name: str, points: int) -> None:
    """Writes the files of one round that are not there yet. Their names decide their seeds."""
    for size, share in MIX.items():
        path = folder / f"{round_name}.{size}.samples"
        if path.exists():
            continue
        width, height = map(int, size.split("x"))
        positions = round(points * share / (width * height))
        seed = zlib.crc32(path.name.encode())
        partial = path.with_suffix(".partial")
        subprocess.run([distil, teacher, size, str(positions), str(seed), partial], check=True)
        partial.replace(path)
