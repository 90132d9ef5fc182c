"""Ends the real program in every way there is, and looks at what it kept.

Usage: faults_test.py PATH_TO_TWENTYFOUR [KILLS]
"""

import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path
from typing import IO

from support.desktop import desktop, wait_for

PROGRAM = sys.argv[1]
KILLS = int(sys.argv[2]) if len(sys.argv) > 2 else 8
HANDS = 60
ANSWER = "1*2*3*4\ny\n"


def read_until(stream: IO[str] | None, words: str) -> str:
    assert stream is not None
    text = ""
    while words not in text:
        line = stream.readline()
        assert line, f"The program ended without saying {words!r}: {text}"
        text += line
    return text


class Terminal(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="twentyfour-test-")
        self.addCleanup(folder.cleanup)
        # No data folder is given, so this is also the test of an awkward home under LANG=C.
        self.home = Path(folder.name) / "小明 的 home"
        self.home.mkdir()
        self.environment = {"HOME": str(self.home), "LANG": "C"}

    def start(self, name: str, answers: int) -> "subprocess.Popen[str]":
        game = subprocess.Popen([PROGRAM, "text", "--name", name, "--deal", ",".join(["1 2 3 4"] * HANDS)],
                                env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        assert game.stdin is not None
        game.stdin.write(ANSWER * answers)
        game.stdin.flush()
        return game

    def hands_kept(self, name: str) -> int:
        result = subprocess.run([PROGRAM, "scores", "--view", "history", "--json", "--name", name],
                                env=self.environment, capture_output=True, encoding="utf-8", check=True)
        self.assertEqual(result.stderr, "")
        games = json.loads(result.stdout)
        self.assertEqual([game["score"] for game in games], [4 * game["hands"] for game in games])
        return sum(game["hands"] for game in games)

    def test_every_hand_that_was_shown_survives_a_kill(self) -> None:
        chance = random.Random(24)
        for kill in range(KILLS):
            game = self.start(f"victim {kill}", HANDS)
            # Some die while opening the records, most while saving, and some while closing.
            shown = "".join(read_until(game.stdout, "Right!") for _ in range(max(chance.randint(-8, HANDS), 0)))
            time.sleep(chance.uniform(0, 0.02) ** chance.choice([1, 1.5]))
            game.kill()
            assert game.stdout is not None
            shown += game.stdout.read()
            game.communicate()
            promised = shown.count("Right!") - shown.lower().count("not saved yet")
            self.assertGreaterEqual(self.hands_kept(f"victim {kill}"), promised, shown)
        self.assertEqual(list(self.home.rglob("*damaged*")), [])

    def test_a_signal_ends_the_game_and_keeps_its_points(self) -> None:
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            game = self.start(f"小明 {ending.name}", 2)
            read_until(game.stdout, "Hand 3 of")
            game.send_signal(ending)
            self.assertIn("Final score: 8", read_until(game.stdout, "Final score"))
            game.communicate()
            self.assertEqual((game.returncode, self.hands_kept(f"小明 {ending.name}")), (0, 2))

    def test_two_copies_at_once_both_save_everything(self) -> None:
        for game in [self.start(name, HANDS) for name in ("one", "two")]:
            game.communicate()
            self.assertEqual(game.returncode, 0)
        self.assertEqual([self.hands_kept("one"), self.hands_kept("two")], [HANDS, HANDS])


class Window(unittest.TestCase):
    def test_closing_it_or_ctrl_c_keeps_the_points(self) -> None:
        with desktop("800x600") as screen:
            for name in ("closed", "interrupted"):
                game = screen.start([PROGRAM, "--name", name, "--deal", "1 2 3 4, 1 1 1 1"])
                screen.focused_window("TwentyFour")
                screen.run("xdotool", "key", "Return")

                def scores() -> list[int]:
                    listed = screen.run(PROGRAM, "scores", "--view", "history", "--json", "--name", name)
                    return [entry["score"] for entry in json.loads(listed)]

                def answer() -> list[int]:
                    screen.run("xdotool", "key", "Delete", "type", "1*2*3*4=")
                    return scores()

                wait_for("the hand to be recorded", answer)
                if name == "closed":
                    screen.run("xdotool", "key", "alt+F4")
                else:
                    os.kill(game.pid, signal.SIGINT)
                self.assertEqual((game.wait(60), scores()), (0, [4]))

    def test_stars_survive_a_kill(self) -> None:
        with desktop() as screen:
            game = screen.start([PROGRAM, "--name", "Mei"])
            screen.focused_window("TwentyFour")

            def has_finished_the_first_stop() -> bool:
                # Each key does nothing on the screens that it is not meant for.
                screen.run("xdotool", "key", "--delay", "120", "j", "1", "n", "Delete", "a", "j", "s", "sleep", "2")
                games = json.loads(screen.run(PROGRAM, "scores", "--view", "history", "--json"))
                return any(entry["score"] == 4 for entry in games)

            wait_for("the stop to be finished", has_finished_the_first_stop)
            game.kill()
            game.wait(60)
            with closing(sqlite3.connect(screen.home / ".local/share/twentyfour/records.db")) as records:
                stars = records.execute("SELECT value FROM preferences WHERE name = 'stars_1'").fetchall()
            self.assertEqual(stars, [("30000000",)])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
