"""How Moodle and Canvas name what a pupil uploaded, in a teacher's download."""

import re

# A folder or a file, like "Ada Lee_12_assignsubmission_file".
MOODLE_NAME = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# Always a file, like "leeada_12_345_bot.py". A name in another alphabet is left out.
CANVAS_NAME = re.compile(
    r"(?P<name>[^_\sA-Z]*)(?:_LATE|_late)?_(?P<id>[1-9]\d*)_(?P<upload>[1-9]\d*)_(?P<file>.+)"
)
