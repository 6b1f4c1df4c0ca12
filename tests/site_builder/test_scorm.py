"""`yahtzee-widget scorm`. tests/browser/test_scorm.py runs what it makes."""

import json
import zipfile

import nbformat
import pytest

from yahtzee_widget.cli import main


@pytest.mark.parametrize(
    ("source", "out", "words"),
    [
        ("none.json", "a.zip", "There is no file none.json.*01-rules"),
        ("notes.txt", "a.zip", "Can't package notes.txt"),
        ("https://example.org/play/?players=Ada,Bo", "a.zip", "seats 2 people"),
        ("https://example.org/play/#quiz=" + "A" * 400, "a.zip", "cut short"),
        ("https://example.org/?page=2", "a.zip", "leads to no quiz or game"),
        ("?seed=7", "notes.txt", "Name a zip file"),
        ("?seed=7", "none/a.zip", "There is no folder none"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tmp_path, monkeypatch, source, out, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(SystemExit, match=words):
        main(["scorm", source, out])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


def test_a_notebook_reads_its_own_files_and_links_to_none(tmp_path):
    new = nbformat.v4
    cells = [
        new.new_markdown_cell("# Fours\n[Next](next.ipynb) or [more](https://example.org/)"),
        new.new_code_cell(
            "from yahtzee_widget import Exercise\nExercise.score(open('dice.txt').read(), 'fours')"
        ),
    ]
    nbformat.write(new.new_notebook(cells=cells), tmp_path / "fours.ipynb")
    (tmp_path / "dice.txt").write_text("44254")
    main(["scorm", str(tmp_path / "fours.ipynb"), str(tmp_path / "fours.zip")])
    with zipfile.ZipFile(tmp_path / "fours.zip") as package:
        page, manifest = (package.read(name).decode() for name in ("index.html", "imsmanifest.xml"))
        assert all(f'"{name}"' in manifest for name in package.namelist()[1:])
    assert "<title>Fours</title>" in manifest
    assert 'href="https://example.org/"' in page
    assert "next.ipynb" not in page
    data = json.loads(page.rpartition('application/json">')[2].partition("</script>")[0])
    assert [part["role"] for part in data["parts"]] == ["quiz"]
    assert (tmp_path / "fours.zip").stat().st_size < 8_000_000
