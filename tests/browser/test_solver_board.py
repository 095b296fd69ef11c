"""The Solver page's board and text box, in a browser."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def solver(page, url):
    page.goto(f"{url.rstrip('/')}/solver")
    expect(page.locator(".verdict")).to_contain_text("1,296")
    return page


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_the_board_and_the_text_stay_in_step(solver):
    text, verdict = solver.get_by_role("textbox", name="Clues"), solver.locator(".verdict")
    press(solver, "Use this guess", "1 black", "Add clue")
    expect(verdict).to_have_text("256 codes fit.")
    press(solver, "1 red", "3 green", "4 yellow", "4 yellow", "3 black", "1 white", "Add clue")
    expect(solver.locator(".problem")).to_contain_text("can give the reply")
    press(solver, "0 black", "Add clue")
    expect(verdict).to_have_text("44 codes fit.")
    expect(text).to_have_value("1 1 2 2: 1 black, 0 white\n1 3 4 4: 0 black, 1 white\n")
    press(solver, "Remove clue 2")
    expect(verdict).to_have_text("256 codes fit.")
    solver.get_by_title("Correct clue 1").click()
    press(solver, "0 black", "3 white", "Save clue")
    expect(verdict).to_have_text("16 codes fit.")
    text.fill("219 1 0\n254 0 1\n483 0 2\n587 0 0\n509 0 1")
    press(solver, "Solve", "0 bulls, 0 cows would leave 340")
    expect(verdict).to_have_text("1 code fits.")


def test_tiles_on_a_phone(solver):
    solver.set_viewport_size({"width": 360, "height": 640})
    text = solver.get_by_role("textbox", name="Clues")
    text.fill("slide G---G")
    press(solver, "Solve")
    expect(solver.locator(".verdict")).to_contain_text("words")
    press(solver, "Place 1: empty")
    solver.keyboard.type("crate")
    press(solver, "Mark 3: absent", "Mark 3: elsewhere", "Mark 5: absent", "Mark 5: elsewhere")
    press(solver, "Add clue")
    expect(text).to_have_value("slide G---G\ncrate: --G-G\n")
    assert solver.locator(".solver").evaluate("board => board.scrollWidth") <= 360
