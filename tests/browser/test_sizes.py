"""Holds the sizes of what visitors download. Raise a limit only for something worth its bytes."""

import gzip

import pytest

# In kilobytes, gzipped, as most hosts send them. test_front_end.py holds the widgets' scripts.
LIMITS = {
    "play/page-*.js": 80,
    "play/lesson-*.js": 55,
    "play/teach-*.js": 65,
    "play/board-*.js": 30,
    "play/qr-*.js": 5,
    "play/python-*.js": 3,
    "play/code-*.bin": 1500,
    "play/classroom-*.zip": 135,
    "play/maths-*.zip": 125,
    "lite/python-*.js": 8,
    "lite/extensions/yahtzee-widget/static/*.js": 16,
    "wheels/library-*.zip": 5200,
    "wheels/packages-*.bin": 2800,
    "wheels/yahtzee_widget-*.bin": 1900,
}


@pytest.mark.parametrize("pattern", LIMITS)
def test_a_bundle_is_within_its_limit(site, pattern):
    (bundle,) = site.glob(pattern)
    assert len(gzip.compress(bundle.read_bytes())) / 1000 < LIMITS[pattern]


def test_the_whole_site_is_under_60_mb(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) < 60e6
