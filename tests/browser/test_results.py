"""The Results tab asks the teacher for what the files don't say."""

from pathlib import Path

from playwright.sync_api import expect

from tests.classroom.hand_ins import CASES, WRONG, cells, quiz, zipped

from .test_access import AXE, check

LISTS = CASES / "class-lists"


def test_a_workbook_inside_the_zip_a_name_to_confirm_and_a_gradebook(page, host):
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}teach/#results")
    files = {"a.json": quiz("Ada Lovelace"), "j.json": quiz("J", WRONG)}
    files["class.xlsx"] = (LISTS / "class.xlsx").read_bytes()
    page.locator("[type=file]").set_input_files(zipped(files))
    names = page.get_by_label("Names on the class list").get_by_role("listitem")
    expected = ["Ada Lovelace", "Jürgen Müller", "José García López", "Zoé Dupont"]
    expect(names).to_have_text(expected)
    who = page.get_by_role("group", name="Who is J?").get_by_role("button")
    expect(who).to_have_text(expected[1:3])
    check(page)
    who.first.click()
    page.get_by_role("button", name="Undo for J").click()
    who.last.click()
    expect(page.get_by_text("Nothing from Jürgen Müller, Zoé Dupont.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download for a gradebook").click()
    assert [row[-1] for row in cells(download.value.path())] == ["Week 1 (of 2)", "2", "", "0", ""]

    page.locator("[type=file]").set_input_files(LISTS / "unknown_headings.csv")
    expect(page.get_by_text("Which columns of unknown_headings.csv")).to_be_visible()
    for heading in ("Förnamn", "Efternamn"):
        page.get_by_label(heading).check()
    check(page)
    page.get_by_role("button", name="Use these columns").click()
    expect(names).to_have_text(expected)

    Path("mac.csv").write_bytes((LISTS / "mac_csv.csv").read_bytes())
    page.locator("[type=file]").set_input_files("mac.csv")
    expect(page.get_by_role("combobox", name="Class list")).to_have_value("mac.csv")
    expect(names).to_have_text(expected)
    assert not [name for name in host.served if "python_stdlib" in name]
