"""The record of the stages so far, and the processor time of the one under way."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Entry:
    """One stage, with what its gate saw. `core_minutes` covers its data, steps and gate."""

    stage: int
    steps: int
    core_minutes: float
    loss_before: float | None
    loss: float
    score: float | None
    kept: bool


def read(path: Path) -> list[Entry]:
    """The entries of a file, which may not exist yet."""
    lines = path.read_text().splitlines() if path.exists() else []
    return [Entry(**json.loads(line)) for line in lines]


def append(path: Path, entry: Entry) -> None:
    """Adds a line to the file."""
    with path.open("a") as file:
        print(json.dumps(asdict(entry)), file=file)


def _seconds() -> float:
    return sum(os.times()[:4])


class Meter:
    """Sums the processor time of this process and its children in a file, over interruptions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen = _seconds()

    def note(self) -> float:
        """Adds the time since the last note, and returns the minutes in all."""
        before, self.seen = self.seen, _seconds()
        with self.path.open("a") as file:
            print(self.seen - before, file=file)
        return sum(map(float, self.path.read_text().split())) / 60
