#!/usr/bin/env python3
"""Compiles each source file on its own, without making code, since the unity build would hide a missing #include.

Usage: compile_each_file.py BUILD_FOLDER
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def commands(build: Path) -> Iterator[list[str]]:
    for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        if Path(unit["file"]).parent.name == "Unity":
            words = shlex.split(unit["command"])
            sources = re.findall(r'^#include "(.+)"', Path(unit["file"]).read_text(encoding="utf-8"), re.MULTILINE)
            # Nothing comes before the first file of a unit, so the build has compiled that one on its own already.
            for source in sources[1:]:
                yield [*words[:words.index("-o")], "-fsyntax-only", source]


def compiles(command: list[str]) -> bool:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    sys.stderr.write(result.stderr)
    return result.returncode == 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, commands(Path(sys.argv[1]))))
    print(f"{sum(results)} of {len(results)} files compile on their own.")
    sys.exit(0 if results and all(results) else 1)
