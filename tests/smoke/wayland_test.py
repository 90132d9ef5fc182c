"""Drives the real program as a Wayland client of Weston, with no GPU. Usage: wayland_test.py PATH_TO_TWENTYFOUR"""

import sys
import unittest

from support.desktop import ONE_HAND, answer_a_hand, desktop, wait_for

PROGRAM = sys.argv.pop(1)


class Wayland(unittest.TestCase):
    def test_a_hand_is_drawn_and_its_answer_typed(self) -> None:
        with desktop("1024x768") as screen:
            # Weston is itself a window on X11, which gives it a keyboard and a screen to look at.
            screen.start(["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland-0",
                          "--fullscreen", "--width=1024", "--height=768", "--shell=kiosk-shell.so"])
            screen.focused_window("Weston")
            wait_for("Weston's socket", (screen.home / "wayland-0").exists)
            game = screen.start([PROGRAM, *ONE_HAND], SDL_VIDEODRIVER="wayland", DISPLAY="")
            wait_for("felt in every corner", lambda: game.poll() is not None or screen.shows_felt())
            self.assertIsNone(game.poll())
            screen.run("xdotool", "key", "Return", "M", "e", "i", "Return")
            self.assertEqual(answer_a_hand(screen, [PROGRAM]), [("Mei", -1)])


if __name__ == "__main__":
    unittest.main()
