"""Building the package writes beside its sources, so tests build a copy."""

import shutil

from tests.support import ROOT

_NOT_SOURCES = ["node_modules", "__pycache__", ".*cache", ".venv", ".git", "dist"]


def copy_checkout(folder, *left_out):
    ignore = shutil.ignore_patterns(*_NOT_SOURCES, *left_out)
    return shutil.copytree(ROOT, folder, ignore=ignore, dirs_exist_ok=True)
