#!/usr/bin/env python3
"""Measures `twentyfour solve` as a whole process, output included, less the cost of `--version`.

Counting instructions needs valgrind. Exits 1 if a figure misses its target.
"""
import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import combinations_with_replacement
from pathlib import Path

TIMED_RUNS = 21  # The quickest counts: it is the one least disturbed by other programs.


@dataclass(frozen=True)
class Work:
    title: str
    arguments: list[str]
    lines: str
    solutions: int
    max_instructions: float | None = None
    max_seconds: float | None = None


def all_hands(size: int) -> str:
    return "".join(" ".join(map(str, hand)) + "\n" for hand in combinations_with_replacement(range(1, 14), size))


VERSION = Work("Start-up", ["--version"], "", 0)
WORKS = [
    Work("All solutions of the 1,820 four-card hands", ["solve", "--batch", "--json"], all_hands(4), 3017,
         max_instructions=100e6),
    Work("All solutions of 1 3 5 7 11 13", ["solve", "--json", "1 3 5 7 11 13"], "", 204, max_instructions=28e6),
    Work("Decide the 18,564 six-card hands", ["solve", "--first", "--batch", "--json"], all_hands(6), 18554,
         max_seconds=1),
]


class Bench:
    def __init__(self, program: Path, scratch: Path) -> None:
        self.program = program
        self.scratch = scratch

    def run(self, work: Work, *wrapper: str) -> subprocess.CompletedProcess[str]:
        environment = {**os.environ, "XDG_DATA_HOME": str(self.scratch)}
        return subprocess.run([*wrapper, self.program, *work.arguments], input=work.lines, env=environment,
                              capture_output=True, encoding="utf-8", check=True)

    def check_output(self, work: Work) -> None:
        found = sum(len(json.loads(line)["solutions"]) for line in self.run(work).stdout.splitlines())
        if found != work.solutions:
            sys.exit(f"{work.title}: {found} solutions, not {work.solutions}.")

    def seconds(self, work: Work) -> float:
        def once() -> float:
            start = time.perf_counter()
            self.run(work)
            return time.perf_counter() - start

        return min(once() for _ in range(TIMED_RUNS))

    def instructions(self, work: Work) -> int:
        profile = self.scratch / "callgrind.out"
        self.run(work, "valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}")
        return int(re.findall(r"^summary: (\d+)", profile.read_text(errors="replace"), re.MULTILINE)[0])


def report(bench: Bench) -> bool:
    start_instructions, start_seconds = bench.instructions(VERSION), bench.seconds(VERSION)
    print("| Work | Instructions | Time | Target | Holds |\n|---|---|---|---|---|")
    all_hold = True
    for work in WORKS:
        bench.check_output(work)
        instructions = bench.instructions(work) - start_instructions
        seconds = max(bench.seconds(work) - start_seconds, 0)  # The smallest work is within the noise.
        holds = instructions <= (work.max_instructions or instructions) and seconds <= (work.max_seconds or seconds)
        target = f"{work.max_instructions / 1e6:.0f} M" if work.max_instructions else f"{work.max_seconds} s"
        print(f"| {work.title} | {instructions / 1e6:,.1f} M | {seconds * 1e3:.1f} ms | {target} | "
              f"{'yes' if holds else 'NO'} |", flush=True)
        all_hold &= holds
    return all_hold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of twentyfour")
    program = parser.parse_args().program.resolve()
    if not program.is_file():
        sys.exit(f"There is no program at {program}. Build it first.")
    if not shutil.which("valgrind"):
        sys.exit("This benchmark counts instructions with valgrind. Please install it.")
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if report(Bench(program, Path(scratch))) else 1)


if __name__ == "__main__":
    main()
