"""Pointer, touch, keyboard, layout and access."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.board import Table

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def scrolls(page, way):
    main = page.get_by_test_id("stMain")
    return main.evaluate(f"main => main.scroll{way} > main.client{way}")


def serious_faults(page):
    found = Axe().run(page, context=".st-key-table", options={}).response
    assert "Submit this row" in str(found["passes"]) or "Play again" in str(found["passes"])
    return [fault for fault in found["violations"] if fault["impact"] in ("serious", "critical")]


def test_drag_from_the_tray_a_guess_and_the_row_and_off_it(table):
    table.play("3211")
    table.key(5).drag_to(table.slot(2))
    table['[data-played="0"]'].drag_to(table.slot(1))
    table.slot(2).drag_to(table.slot(3))
    table.has_row(".355")
    table.slot(1).drag_to(table["#board-heading"])
    table.has_row("..55")


def test_a_tap_clears_from_there_on_and_the_feedback_pegs_submit(table):
    table.press(*"3256")
    table.slot(2).click()
    table.has_row("32..")
    table.press(*"11")
    table.click("#submit")
    table.shows("3211")


def test_held_pegs_are_copied_into_the_next_row(table):
    table.press(*"3211")
    table.slot(0).click(button="right")
    table.press("ArrowLeft", "ArrowLeft", " ", "Enter")
    table.has_row("3.1.")
    table.play("65")
    table.shows("3211", "3615")


def test_the_keyboard_alone_plays_with_a_visible_focus(table):
    table.press("ArrowDown", "ArrowRight", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown")
    table.has_row("162.")
    expect(table.slot(2)).to_be_focused()
    expect(table.slot(2)).not_to_have_css("outline-style", "none")
    table.press("ArrowRight", "4", "Enter")
    label = "Row 1: 1 red, 6 purple, 2 blue, 4 yellow. 1 black, 1 white."
    expect(table.page.get_by_role("img", name=label)).to_be_visible()
    table.says("1 black, 1 white", "#message[role=status]")
    table.says("252 codes remain", "#spoken[aria-live]")


def test_one_thumb_on_a_phone(visitor, url):
    page = visitor(**PHONE).new_page()
    table = Table(page, f"{url}?seed=123")
    table.key(3).tap()
    table["#mark"].tap()
    table.slot(0).tap()
    table["#mark"].tap()
    touch = page.context.new_cdp_session(page)
    steps = [("Start", [middle(table.key(4))]), ("Move", [middle(table.slot(1))]), ("End", [])]
    for kind, points in steps:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    table.has_row("34..")
    table.slot(1).tap()
    for turn in range(1, 10):
        for control in (table.key(1), table.key(2), table.key(5), table["#guess"]):
            expect(control).to_be_in_viewport(ratio=1)
            expect(table[".row.current"]).to_be_in_viewport(ratio=0.99)
            control.tap()
        table.shows(*["3125"] * turn)
    assert not scrolls(page, "Width")
    table["#save"].scroll_into_view_if_needed()
    table["[data-dialog=options]"].tap()
    expect(table["#options"]).to_be_visible()


@pytest.mark.parametrize("rules", ["standard", "super", "tiles"])
def test_the_whole_page_fits_a_laptop(page, url, rules):
    table = Table(page, f"{url}?rules={rules}")
    for part in (".row.code", ".row.current", "#rows li:last-child", "#new", "#save"):
        expect(table[part]).to_be_in_viewport(ratio=0.99)
    assert not scrolls(page, "Height")
    assert middle(table["#board"])["x"] < middle(table["#tray"])["x"]


@pytest.mark.parametrize(
    ("theme", "rules", "guess"), [("light", "standard", "3211"), ("dark", "tiles", "crate")]
)
def test_axe_finds_nothing_serious(visitor, url, theme, rules, guess):
    page = visitor(color_scheme=theme, reduced_motion="reduce").new_page()
    table = Table(page, f"{url}?rules={rules}&seed=123")
    table.play(guess)
    assert serious_faults(page) == []
    table.click("[data-command=reveal]")
    expect(table["#review svg"]).to_be_visible()
    assert serious_faults(page) == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion(visitor, url, motion, moves):
    table = Table(visitor(reduced_motion=motion).new_page(), url)
    table.click("[data-command=reveal]")
    animated = """table => [...table.querySelectorAll("*")].map(node => getComputedStyle(node))
        .some(style => style.animationName != "none" || style.transitionDuration != "0s")"""
    assert table["#table"].evaluate(animated) is moves
