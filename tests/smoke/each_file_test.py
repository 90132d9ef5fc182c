"""The file-by-file compile finds what a unity build hides."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = [sys.executable, "-B", str(Path(__file__).resolve().parents[2] / "tools/compile_each_file.py")]
PROJECT = "cmake_minimum_required(VERSION 3.25)\nproject(Two CXX)\nadd_library(two first.cpp second.cpp)\n"


class EachFile(unittest.TestCase):
    def test_a_file_that_leans_on_the_one_before_it_is_named(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in (("CMakeLists.txt", PROJECT), ("first.cpp", "#include <cstddef>\n"), ("second.cpp", "")):
            (root / name).write_text(text)
        subprocess.run(["cmake", "-S", root, "-B", root / "build", "-G", "Ninja", "-DCMAKE_UNITY_BUILD=ON",
                        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], capture_output=True, check=True)
        for include, status in (("#include <cstddef>\n", 0), ("", 1)):
            (root / "second.cpp").write_text(include + "std::size_t count;\n")
            result = subprocess.run([*CHECK, root / "build"], capture_output=True, text=True, check=False)
            self.assertEqual((result.returncode, "second.cpp" in result.stderr), (status, status == 1))


if __name__ == "__main__":
    unittest.main()
