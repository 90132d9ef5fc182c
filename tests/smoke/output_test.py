"""Runs `scores --output` where the file cannot be written in full. Usage: output_test.py PATH_TO_TWENTYFOUR"""

import resource
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)


def allow_only_tiny_files() -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))


class Output(unittest.TestCase):
    def test_a_failed_write_leaves_the_older_file_and_nothing_else(self) -> None:
        with tempfile.TemporaryDirectory() as home:
            file = Path(home) / "games.csv"
            file.write_text("older")
            result = subprocess.run([PROGRAM, "scores", "--csv", "--output", file.name], cwd=home, env={"HOME": home},
                                    preexec_fn=allow_only_tiny_files, capture_output=True, text=True, check=False)
            self.assertEqual((result.returncode, result.stdout), (3, ""))
            self.assertEqual(result.stderr, "twentyfour: games.csv could not be written: File too large\n")
            self.assertEqual(file.read_text(), "older")
            self.assertEqual(list(Path(home).iterdir()), [file])


if __name__ == "__main__":
    unittest.main()
