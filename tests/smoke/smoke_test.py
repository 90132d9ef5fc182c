"""Drives the real program under Xvfb and openbox. Usage: smoke_test.py PATH_TO_TWENTYFOUR"""

import subprocess
import sys
import tempfile
import unittest

from support.desktop import ONE_HAND, answer_a_hand, desktop, wait_for

PROGRAM = sys.argv.pop(1)


class Smoke(unittest.TestCase):
    def test_a_hand_is_played_full_screen_and_recorded(self) -> None:
        with desktop("1024x768") as screen:
            game = screen.start([PROGRAM, *ONE_HAND])
            window = screen.focused_window("TwentyFour")

            def is_full_screen() -> bool:
                return "1024x768\n" in screen.run("xdotool", "getwindowgeometry", window)

            wait_for("full screen", is_full_screen)
            wait_for("felt in every corner", screen.shows_felt)
            screen.run("xdotool", "key", "Return", "M", "e", "i", "Return")
            self.assertEqual(answer_a_hand(screen, [PROGRAM]), [("Mei", -1)])

            screen.run("xdotool", "key", "F11")
            wait_for("a window", lambda: not is_full_screen())
            game.terminate()
            # With no sound device it plays on, and says nothing.
            self.assertEqual(game.communicate(), ("", ""))
            self.assertEqual(game.returncode, 0)

    def test_an_answer_can_be_typed_before_any_text_field_has_opened(self) -> None:
        with desktop("1024x768") as screen:
            screen.start([PROGRAM, *ONE_HAND, "--name", "Mei"], SDL_AUDIODRIVER="dummy")
            screen.focused_window("TwentyFour")
            wait_for("felt in every corner", screen.shows_felt)
            screen.run("xdotool", "key", "Return")
            self.assertEqual(answer_a_hand(screen, [PROGRAM]), [("Mei", -1)])

    def test_with_no_display_it_says_so(self) -> None:
        with tempfile.TemporaryDirectory() as home:
            result = subprocess.run([PROGRAM], env={"HOME": home, "ASAN_OPTIONS": "detect_leaks=0"},
                                    capture_output=True, text=True, check=False, timeout=60)
        self.assertEqual(result.returncode, 3)
        self.assertIn("no display", result.stderr)


if __name__ == "__main__":
    unittest.main()
