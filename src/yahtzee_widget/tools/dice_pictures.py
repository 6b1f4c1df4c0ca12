"""Replaces each roll in a lesson's Markdown, written as [5 5 1], with a picture of those dice.

The picture is a PNG attached to its cell, since Jupyter's Markdown shows no attached SVG.
"""

import base64
import io
import json
import re
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from ..games.pictures.svg import INK, PAPER, PIPS

_ROLL = re.compile(r"(?<![\w`!\]])\[([1-6](?: [1-6]){0,4})\](?!\()")
# The width of a die and its gap on screen. The file is larger, for dense screens.
_SHOWN, _STORED, _DRAWN = 24, 72, 288


def picture(dice: str) -> bytes:
    image = Image.new("RGBA", (_DRAWN * len(dice), _DRAWN))
    pen, half, step, radius = ImageDraw.Draw(image), _DRAWN // 2, 66, 27
    for place, face in enumerate(map(int, dice)):
        left = place * _DRAWN
        edges = (left + 12, 12, left + _DRAWN - 12, _DRAWN - 12)
        pen.rounded_rectangle(edges, radius=52, fill=PAPER, outline=INK, width=12)
        for pip in map(int, PIPS[face]):
            x, y = left + half + (pip % 3 - 1) * step, half + (pip // 3 - 1) * step
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=INK)
    file = io.BytesIO()
    image.reduce(_DRAWN // _STORED).quantize(16).save(file, "PNG", optimize=True)
    return file.getvalue()


def with_pictures(text: str) -> str:
    def tag(roll: re.Match[str]) -> str:
        faces = roll[1].split()
        name, size = "".join(faces), f'width="{_SHOWN * len(faces)}" height="{_SHOWN}"'
        return f'<img src="attachment:{name}.png" alt="{", ".join(faces)}" {size}>'

    return _ROLL.sub(tag, text)


def main(paths: list[str]) -> None:
    for path in map(Path, paths):
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            text = with_pictures("".join(cell["source"]))
            if cell["cell_type"] != "markdown" or text == "".join(cell["source"]):
                continue
            cell["source"] = text.splitlines(keepends=True)
            for dice in re.findall(r"attachment:([1-6]+)\.png", text):
                data = {"image/png": base64.b64encode(picture(dice)).decode()}
                cell.setdefault("attachments", {})[f"{dice}.png"] = data
        text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)
        path.write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
