"""Records each left-out module that the package imports, even if pytest has already loaded it."""

import builtins
import sys


def guard(left_out):
    found, plain = set(), builtins.__import__

    def is_for_the_package(frame):
        # Only the shipped library's files have relative names.
        while frame and not frame.f_code.co_filename.startswith("/"):
            if frame.f_code.co_filename.startswith("yahtzee_widget/"):
                return "left_out" not in frame.f_code.co_filename
            frame = frame.f_back
        return False

    def watched(name, globals=None, locals=None, fromlist=(), level=0):
        module = plain(name, globals, locals, fromlist, level)
        whole = module.__name__ if level else name
        names = left_out & {whole, *(f"{whole}.{part}" for part in fromlist or ())}
        if names and is_for_the_package(sys._getframe(1)):
            found.update(names)
        return module

    builtins.__import__ = watched
    return found
