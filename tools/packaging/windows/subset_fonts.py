#!/usr/bin/python3
"""Writes the fonts of the Windows zip, with the Chinese ones cut down to the characters the game can need.

Usage: subset_fonts.py CACHE FOLDER
"""

import bz2
import hashlib
import json
import shutil
import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

LOCALES = Path(__file__).resolve().parents[3] / "assets/locales"
FONTS = Path("/usr/share/fonts/opentype")
UNIHAN = Path("/usr/share/unicode/Unihan_OtherMappings.txt.bz2")
SIMPLIFIED_CHINESE_FACE = 2
# Latin, punctuation and symbols, suits included; kana and CJK punctuation; full-width forms.
COMMON_BLOCKS = [range(0x20, 0x250), range(0x2000, 0x2800), range(0x3000, 0x3100), range(0xFF00, 0xFFF0)]


def locale_characters() -> set[str]:
    texts = [text for file in LOCALES.glob("*/*.json") for text in json.loads(file.read_bytes()).values()]
    return set("".join(texts))


def name_characters() -> set[str]:
    """GBK, which has traditional forms too, and the 8,105 standard characters, some of which GBK lacks."""
    gbk = {chr(code) for code in range(0x80, 0x10000) if chr(code).encode("gbk", "ignore")}
    with bz2.open(UNIHAN, "rt", encoding="utf-8") as table:
        standard = {chr(int(line.split()[0][2:], 16)) for line in table if "\tkTGH\t" in line and line[0] == "U"}
    return gbk | standard


def cut_down(collection: Path, characters: set[str], cache: Path) -> Path:
    """The subset's file. Making one takes up to a minute, so it is kept under a hash of what it is made from."""
    text = "".join(sorted(characters))
    result = cache / (hashlib.sha256(collection.read_bytes() + text.encode()).hexdigest() + ".otf")
    if not result.exists():
        font = TTFont(collection, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcBBoxes=False, recalcTimestamp=False)
        # The names hold the copyright and the licence.
        subsetter = subset.Subsetter(subset.Options(notdef_outline=True, layout_features=[], name_IDs=["*"]))
        subsetter.populate(text=text)
        subsetter.subset(font)
        font.save(result.with_suffix(".part"))
        result.with_suffix(".part").rename(result)
    return result


def main(cache: Path, folder: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    headings = locale_characters() | {chr(code) for block in COMMON_BLOCKS for code in block}
    everything = headings | name_characters()
    for name, characters in [("NotoSansCJK-Regular", everything), ("NotoSansCJK-Bold", everything),
                             ("NotoSerifCJK-Bold", headings)]:
        shutil.copyfile(cut_down(FONTS / "noto" / f"{name}.ttc", characters, cache), folder / f"{name}.otf")
    for name in ["Inter-Medium", "Inter-Bold"]:
        shutil.copy(FONTS / "inter" / f"{name}.otf", folder)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
