"""Drives the Windows build under Wine, on a scaled desktop. It needs the zip to be built, so CTest leaves it out.

Usage: windows_test.py PATH_TO_TWENTYFOUR_EXE
"""

import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support.desktop import ONE_HAND, Desktop, answer_a_hand, desktop, wait_for

PROGRAM = ["wine", str(Path(sys.argv.pop(1)).with_suffix(".com"))]


@contextmanager
def windows(size: str, percent: int) -> Iterator[Desktop]:
    with desktop(size) as screen:
        # Wine would offer to download .NET and a browser.
        screen.environment |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        try:
            screen.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                       "/d", str(96 * percent // 100), "/f")
            screen.run("wineserver", "--wait")
            yield screen
        finally:
            screen.run("wineserver", "--kill")
            screen.run("wineserver", "--wait")


class ScaledWindows(unittest.TestCase):
    def test_the_picture_fills_the_screen_and_a_click_lands(self) -> None:
        with windows("1920x1080", 150) as screen:
            screen.start([*PROGRAM, *ONE_HAND, "--name", "Mei"])
            screen.focused_window("TwentyFour")
            wait_for("felt in every corner", screen.shows_felt)
            # On New game.
            screen.run("xdotool", "mousemove", "450", "477", "click", "1")
            self.assertEqual(answer_a_hand(screen, PROGRAM), [("Mei", -1)])

    def test_a_window_is_scaled_with_the_desktop(self) -> None:
        with windows("2560x1440", 125) as screen:
            screen.start([*PROGRAM, "--windowed"])
            self.assertIn("1600x900\n", screen.run("xdotool", "getwindowgeometry", screen.focused_window("TwentyFour")))


if __name__ == "__main__":
    unittest.main()
