"""Time whole processes. It needs Linux."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from statistics import median
from tempfile import TemporaryFile
from typing import NamedTuple

PLAINWORD = [sys.executable, "-m", "plainword"]


class Command(NamedTuple):
    """It must print something, or it has not done the job."""

    arguments: list[str]
    cores: int = 1


def seconds(commands: Mapping[str, Command], rounds: int) -> dict[str, float]:
    """The median of each. They run in turn, so that a busy spell slows them all."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            times[name].append(_run(command))
    return {name: median(each) for name, each in times.items()}


def peak_megabytes(arguments: list[str]) -> float:
    """A child's peak counts from its parent's size, so a small process starts it."""
    starter = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", starter, *arguments])) * 1024 / 1e6


def _run(command: Command) -> float:
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[: command.cores])
    try:
        with TemporaryFile() as output:
            start = time.perf_counter()
            run = subprocess.run(
                command.arguments, stdout=output, stderr=subprocess.PIPE, check=False
            )
            elapsed = time.perf_counter() - start
            if run.stderr or not output.tell():
                sys.exit(f"{command.arguments[:4]} failed: {run.stderr.decode()}")
    finally:
        os.sched_setaffinity(0, allowed)
    return elapsed
