"""A teacher's folder, with private files in it and beside it."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

MINE = Path("mine")
SECRET = "Zed-Private-42"
PRIVATE = ["marks.csv", "answers.py", "hand-ins/Ada.json", "hand-ins/Bo/bot.py", "../outside.csv"]


def write_files(files):
    """In `files`, a list stands for a notebook's cells, and a Path for a symbolic link's target."""
    for name, content in files.items():
        path = MINE / name
        MINE.mkdir(exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        elif isinstance(content, list):
            cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in content]
            nbformat.write(new_notebook(cells=cells), path)
        else:
            path.write_text(content)


def write_folder(files):
    write_files(dict.fromkeys(PRIVATE, f'"{SECRET}"') | files)
