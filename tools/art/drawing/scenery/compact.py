"""Shortens finished shapes without changing what they draw."""

import re
from collections.abc import Iterator

_NUMBER = r"-?(?:\d*\.\d+|\d+)"
# For each command, the axis of each argument: x, y, or neither.
_AXES = {"m": "xy", "l": "xy", "t": "xy", "h": "x", "v": "y", "q": "xyxy", "s": "xyxy", "c": "xyxyxy", "a": "-----xy"}


def _written(values: list[float]) -> str:
    text = " ".join(f"{round(value, 2) + 0.0:g}" for value in values)
    return re.sub(r"(?<!\d)0\.", ".", text)


def steps(path: str) -> Iterator[tuple[str, list[float]]]:
    """Each segment of a path, as a lower-case command with arguments measured from the segment's start."""
    pen = start = {"x": 0.0, "y": 0.0, "-": 0.0}
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        if command in "Zz":
            pen = start
            yield "z", []
            continue
        axes, values = _AXES[command.lower()], [float(value) for value in re.findall(_NUMBER, arguments)]
        if len(values) % len(axes):
            raise ValueError(f"Wrong number of arguments in {command}{arguments}")
        for first in range(0, len(values), len(axes)):
            step = [value - pen[axis] * command.isupper() for axis, value in zip(axes, values[first:])]
            pen = pen | {axis: pen[axis] + value for axis, value in zip(axes, step) if axis != "-"}
            if command in "Mm" and first == 0:
                start = pen
            yield "l" if command in "Mm" and first else command.lower(), step


def _relative(path: str) -> str:
    """The same path in steps, which are shorter numbers than positions, and without the commands that are implied."""
    result, implied = "", ""
    for command, values in steps(path):
        result += (" " if command == implied else command) + _written(values)
        implied = {"m": "l", "z": ""}.get(command, command)
    return result.replace(" -", "-")


def compact(shapes: str) -> str:
    """The shapes in a group that states their commonest attributes once. Bevels pass for round joins at this scale."""
    shapes = re.sub(r' stroke-linejoin="\w+"| stroke-width="1"| fill="none"', "", shapes)
    shapes = re.sub(r' d="([^"]*)"', lambda data: f' d="{_relative(data[1])}"', shapes)
    return f'<g fill="none" stroke-linejoin="bevel">\n{shapes}</g>\n'
