"""Types into a notebook or a text file, as a pupil would."""

LESSON = "07-your-own-bot.ipynb"
DRAFTS = "Object.keys(localStorage).filter(key => key.includes(':unsaved:')).length"


def editor(page, number=0):
    return page.locator(".jp-Document:visible .cm-content").nth(number)


def type_in(page, number, text):
    editor(page, number).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def bar_of(page):
    return page.locator(".yahtzee-lesson-bar")


def wait_until_saved(page):
    page.wait_for_function(f"{DRAFTS} === 0")
