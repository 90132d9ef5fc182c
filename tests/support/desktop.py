"""A private X display with a window manager, for driving the real program."""

import json
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")
# The hand for `answer_a_hand`. Running out of time scores as a wrong answer does, so it must not be able to.
ONE_HAND = ["--deal", "3 3 8 Q", "--seconds", "3600"]


def wait_for(what: str, look: Callable[[], Result | None], patience: float = 90) -> Result:
    """Polls until `look` finds something. The patience is for a loaded machine, and measures nothing."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.02)
    raise TimeoutError(f"Gave up waiting for {what}")


class Desktop:
    def __init__(self, stack: ExitStack, size: str) -> None:
        self._stack = stack
        self.home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="twentyfour-test-")))
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
                            "XDG_RUNTIME_DIR": str(self.home),
                            # The sound and desktop libraries keep a few blocks for the life of the process.
                            "ASAN_OPTIONS": "detect_leaks=0"}
        self.screen_file = self.home / "Xvfb_screen0"
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
                             "-fbdir", str(self.home)])
        assert server.stdout is not None
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        ready = self.home / "window-manager-ready"
        self.start(["openbox", "--startup", f"touch {ready}"])
        wait_for("the window manager", ready.exists)

    def start(self, command: list[str], **environment: str) -> "subprocess.Popen[str]":
        """The process is ended with the desktop, if it is still running."""
        process = self._stack.enter_context(subprocess.Popen(
            command, env=self.environment | environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        self._stack.callback(process.terminate)
        return process

    def run(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout

    def focused_window(self, title: str) -> str:
        """Waits until a window with this title has the keyboard, and gives its id."""
        wait_for(f"the window {title}", lambda: title in self.run("xdotool", "getactivewindow", "getwindowname"))
        return self.run("xdotool", "getactivewindow").strip()

    def shows_felt(self) -> bool:
        """Whether the screen is the table's green near all four of its corners."""
        image = self.screen_file.read_bytes()
        header, _, _, _, width, height, *_, bytes_per_row = struct.unpack_from(">13I", image)
        (colours,) = struct.unpack_from(">I", image, 76)
        start = header + 12 * colours
        corners = [start + y * bytes_per_row + 4 * x for x in (40, width - 40) for y in (4, height - 4)]
        return all(green > max(red, blue) for blue, green, red in (image[at:at + 3] for at in corners))


def answer_a_hand(screen: Desktop, program: list[str]) -> list[tuple[str, int]]:
    """Types a wrong answer to ONE_HAND until it is recorded. Gives the name and score of each game on record."""

    def answer_and_look() -> list[tuple[str, int]]:
        screen.run("xdotool", "key", "Delete", "type", "q*8/(3+3)=")
        games = json.loads(screen.run(*program, "scores", "--view", "history", "--json"))
        return [(game["name"], game["score"]) for game in games]

    return wait_for("the hand to be recorded", answer_and_look)


@contextmanager
def desktop(size: str = "1024x768") -> Iterator[Desktop]:
    with ExitStack() as stack:
        yield Desktop(stack, size)
