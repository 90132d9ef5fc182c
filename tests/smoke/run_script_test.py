"""Runs ./run on made-up systems, whose apt installs nothing and keeps a list of what it was asked for."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

RUN = Path(__file__).resolve().parents[2] / "run"
DEBIAN_12 = {"cmake": "3.25.1-1", "libsdl2-dev": "2.26.5+dfsg-1", "clang-format-16": "1:16.0.6-15"}
DEBIAN_13 = {"cmake": "3.31.6-2", "libsdl2-dev": "2.32.4+dfsg-1"}
UBUNTU_22 = {"cmake": "3.22.1-1ubuntu1", "libsdl2-dev": "2.0.20+dfsg-2"}


class RunScript(unittest.TestCase):
    def run_on(self, offered: dict[str, str], verb: str, installed: str = "exit 1") -> tuple[int, str, set[str]]:
        """Gives the exit code, the messages, and the packages that were to be installed."""
        tools = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("bash", "env", "dirname", "realpath", "sed", "dpkg"):
            (tools / name).symlink_to(shutil.which(name) or name)
        asked = tools / "asked"
        asked.touch()
        cases = " ".join(f"{name}) echo '  Candidate: {version}' ;;" for name, version in offered.items())
        for name, script in {"apt-cache": f"case $2 in {cases} esac", "dpkg-query": installed, "sudo": '"$@"',
                             "apt-get": f'[ "$1" = update ] || echo "$@" >>{asked}', "cmake": "exit 77"}.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        result = subprocess.run([RUN, verb], env={"PATH": str(tools)}, capture_output=True, text=True, check=False)
        return result.returncode, result.stderr, set(asked.read_text().split())

    def test_a_system_that_is_too_old_is_told_so_and_left_alone(self) -> None:
        for installed in ("exit 1", "echo installed 2.0.20"):
            with self.subTest(installed):
                status, messages, asked = self.run_on(UBUNTU_22, "build", installed)
                self.assertEqual((status, asked), (3, set()))
                self.assertIn("cmake 3.25 or later is needed, and this system has 3.22.1", messages)
                self.assertIn("libsdl2-dev 2.0.22 or later", messages)
                self.assertIn("Debian 12", messages)

    def test_a_supported_system_gets_its_packages_and_goes_on_to_cmake(self) -> None:
        status, _, asked = self.run_on(DEBIAN_12, "build")
        self.assertEqual(status, 77)
        self.assertLessEqual({"cmake", "libsdl2-dev", "libfribidi-dev"}, asked)

    def test_clang_is_16_where_there_is_one_and_otherwise_the_systems_own(self) -> None:
        for offered, verb, wanted in ((DEBIAN_12, "lint", {"clang-format-16", "clang-tidy-16"}),
                                      (DEBIAN_12, "soak", {"clang-16", "libclang-rt-16-dev"}),
                                      (DEBIAN_13, "lint", {"clang-format", "clang-tidy"}),
                                      (DEBIAN_13, "soak", {"clang", "libclang-rt-dev"})):
            with self.subTest(verb, wanted=wanted):
                self.assertEqual({name for name in self.run_on(offered, verb)[2] if "clang" in name}, wanted)


if __name__ == "__main__":
    unittest.main()
