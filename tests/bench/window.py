"""Measures the game's window at 1920×1080 under Xvfb, from outside, with Debian's tuxmath beside it.

Usage: window.py BUILD_FOLDER process|frames|memory|scale
"""

import ctypes
import mmap
import os
import re
import statistics
import struct
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from support.desktop import Desktop, desktop

BUILD = Path(sys.argv[1])
GAME = str(BUILD / "twentyfour")
TUXMATH = "/usr/games/tuxmath"
# A device that takes sound at the real rate, so that mixing and music are paid for.
SOUND = {"SDL_AUDIODRIVER": "dummy"}
NEW_GAME_BUTTON = (560, 450)
FIRST_LETTER = (568, 530, 40, 80)


class Screen:
    """The pixels of the display, read from the file in which Xvfb keeps them."""

    def __init__(self, display: Desktop) -> None:
        with display.screen_file.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">20I", self._memory[:80])
        self._start, self._row = header[0] + 12 * header[19], header[12]

    def pixels(self, left: int, top: int, width: int = 1, height: int = 1) -> bytes:
        starts = (self._start + row * self._row + 4 * left for row in range(top, top + height))
        return b"".join(self._memory[start:start + 4 * width] for start in starts)

    def shows_title(self) -> bool:
        blue, green, red, _ = self.pixels(*NEW_GAME_BUTTON)
        return red > 200 and green > 150 and blue < 160


def milliseconds_until(holds: Callable[[], bool], start: float) -> float:
    while not holds():
        if time.perf_counter() - start > 20:
            raise TimeoutError("The screen never changed as expected")
        time.sleep(0.0005)
    return (time.perf_counter() - start) * 1000


def start_up(display: Desktop, command: list[str], is_up: Callable[[], bool], runs: int = 7) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        process = display.start(command, **SOUND)
        times.append(milliseconds_until(is_up, start))
        process.kill()
        process.wait()
        milliseconds_until(lambda: not is_up(), time.perf_counter())
        time.sleep(0.2)
    return statistics.median(times)


def report_rest(name: str, process: "subprocess.Popen[str]", seconds: float = 8) -> None:
    def used() -> int:
        return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process.pid}/task").glob("*/schedstat"))

    time.sleep(1.5)
    before = used()
    time.sleep(seconds)
    share = (used() - before) / 1e9 / seconds
    resident = int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0])
    print(f"{name:<46}{share:>7.1%} of a core{resident * 1024 / 1e6:>7.1f} MB")


def key_to_screen(display: Desktop, screen: Screen) -> list[float]:
    """Types and erases a letter in the nickname field, each time from rest. XTEST is called directly, since starting
    xdotool would take longer than what is being measured."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.environment["DISPLAY"].encode()))
    times = []
    for symbol in [ord("w"), 0xFF08] * 10:
        time.sleep(0.41)
        before = screen.pixels(*FIRST_LETTER)
        start = time.perf_counter()
        for is_down in (1, 0):
            xtest.XTestFakeKeyEvent(connection, xlib.XKeysymToKeycode(connection, symbol) & 0xFF, is_down, 0)
        xlib.XFlush(connection)
        times.append(milliseconds_until(lambda: screen.pixels(*FIRST_LETTER) != before, start))
    return times


def measure_process(display: Desktop, screen: Screen) -> None:
    def keys(*names: str) -> None:
        display.run("xdotool", "key", "--delay", "120", *names)

    print(f"Start to a usable title, median: {start_up(display, [GAME], screen.shows_title):.0f} ms")
    game = display.start([GAME], **SOUND)
    window = display.focused_window("TwentyFour")
    report_rest("At rest on the title, with music", game)
    keys("Return")
    delays = key_to_screen(display, screen)
    print(f"From a key at rest to the screen: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")
    keys("Return")
    report_rest("At rest in play, with the clock running", game)
    keys("Escape", "e")
    display.run("xdotool", "windowminimize", window)
    report_rest("Minimised", game)
    display.run("xdotool", "windowactivate", "--sync", window)
    # In Settings, from the end backwards: reduced motion, then the music's slider down to nothing.
    keys("s", *["shift+Tab"] * 2, "space", *["shift+Tab"] * 4, *["Left"] * 4, "Escape")
    report_rest("On the title, with reduced motion and no music", game)
    game.terminate()
    game.wait()


def measure_tuxmath() -> None:
    """On a display of its own, because it leaves the screen as it drew it."""
    with desktop("1920x1080") as display:
        screen = Screen(display)
        start = time.perf_counter()
        rival = display.start([TUXMATH], **SOUND)
        splash = milliseconds_until(lambda: any(screen.pixels(0, 480, 1920, 4).replace(b"\xff", b"")), start)
        print(f"tuxmath, start to its splash: {splash:.0f} ms")
        time.sleep(4)
        report_rest("tuxmath, at rest on its menu", rival)


def main() -> None:
    with desktop("1920x1080") as display:
        screen = Screen(display)
        if sys.argv[2] == "process":
            measure_process(display, screen)
            measure_tuxmath()
            return
        folder = display.home / "school"
        folder.mkdir()
        subprocess.run([BUILD / "tests/scenes_bench", sys.argv[2], folder], env=os.environ | display.environment,
                       check=True)
        if sys.argv[2] == "scale":
            for name, command in (("no games", [GAME]), ("100,000 games", [GAME, "--data-dir", str(folder)])):
                print(f"Start to a usable title with {name}: {start_up(display, command, screen.shows_title):.0f} ms")


if __name__ == "__main__":
    main()
