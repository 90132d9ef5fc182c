"""The source's folders keep their order, and the check of that can fail."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = [sys.executable, "-B", str(Path(__file__).resolve().parents[2] / "tools/check_folders.py")]


class Folders(unittest.TestCase):
    def test_the_source_keeps_to_the_order(self) -> None:
        result = subprocess.run(CHECK, capture_output=True, text=True, check=False)
        self.assertEqual((result.stderr, result.returncode), ("", 0))

    def test_each_kind_of_fault_is_found(self) -> None:
        for source, header in (("core/rules/a.cpp", "core/solver/b.hpp"), ("engine/stage/a.cpp", "core/rules/b.hpp"),
                               ("game/ui/a.cpp", "core/play/b.hpp"), ("game/new/a.cpp", "game/ui/b.hpp")):
            with self.subTest(source), tempfile.TemporaryDirectory() as root:
                for name, text in ((source, f'#include "{header.split("/", 1)[1]}"'), (header, "")):
                    Path(root, name).parent.mkdir(parents=True)
                    Path(root, name).write_text(text)
                result = subprocess.run([*CHECK, root], capture_output=True, text=True, check=False)
                self.assertEqual(result.returncode, 1)
                self.assertIn(source, result.stderr)


if __name__ == "__main__":
    unittest.main()
