"""What the browser keeps, through reloads, other tabs, restarts and damage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board import Table
from tests.servers import Server

STORED = Path(__file__).parents[1] / "data" / "stored"


def test_a_reload_and_a_closed_tab_keep_history_holds_and_the_row(table, url):
    table.play("3211", "3156")
    table.press("Control+z", "4", "5")
    table.has_row("45..")
    table.slot(0).click(button="right")
    table.reload()
    table.has_row("45..")
    context = table.page.context
    table.page.close()
    table = Table(context.new_page(), url)
    table.has_row("45..")
    expect(table.slot(0)).to_contain_class("held")
    table.click("[data-command=redo]")
    table.shows("3211", "3156")


def test_a_reload_keeps_a_game_started_after_a_link(table):
    table.click("#new")
    table.play("1122")
    game_id = table["#game-id"].inner_text()
    table.reload()
    table.says(game_id, "#game-id")
    table.shows("1122")


def test_a_visit_to_another_page_keeps_the_game_and_does_not_spoil_it(table):
    table.play("3211")
    table.page.get_by_role("link", name="Why a guess is good").click()
    expect(table.page.get_by_text("1,296 codes left")).to_be_visible()
    table.page.get_by_role("link", name="Play", exact=True).click()
    table.shows("3211")
    table.play("3632")
    table.page.get_by_role("link", name="Why a guess is good").click()
    expect(table.page.get_by_text("230 codes left")).to_be_visible()


def test_a_guess_made_while_the_server_is_down_is_scored_after_its_restart(page):
    with Server("--seed", "123", "--keep-running") as server:
        table = Table(page, server.url)
        table.play("3211")
    table.press(*"3156", "Enter")
    table.says("Waiting for the server")
    with Server("--seed", "123", "--keep-running", port=server.port):
        table.shows("3211", "3156")
        table.reload()
        table.says("46", "#left")


def test_two_tabs_share_a_game_and_other_visitors_do_not(table, visitor, url):
    other = Table(table.page.context.new_page(), f"{url}?seed=123")
    table.play("1111")
    other.shows("1111")
    other.play("2222")
    table.shows("1111", "2222")
    Table(visitor().new_page(), f"{url}?seed=123").shows()


def test_a_move_that_crosses_another_tabs_move_erases_nothing(table):
    [slot] = json.loads(table.stored("recent"))["slots"]
    table.play("1111")
    theirs = table.stored(f"game:{slot}")
    table.click("[data-command=undo]")
    table.press(*"2222")
    # The other tab's move lands just after this tab has sent its own.
    table["#guess"].evaluate(
        "(button, [key, game]) => { button.click(); localStorage.setItem(key, game); }",
        [f"mastermind:game:{slot}", theirs],
    )
    table.shows("1111", "2222")


@pytest.mark.parametrize("damage", ["{", '{"format": "mastermind-browser-game", "version": 99}'])
def test_a_damaged_store_is_kept_and_a_new_game_offered(page, url, damage):
    table = Table(page, url)
    for key in ("game:home", "row:home", "preferences", "recent"):
        table.store(key, damage)
    table.reload()
    table.says("cannot be opened")
    assert table.stored("damaged:home") == damage
    table.play("1122")


def test_a_bad_link_says_why_and_leaves_the_game_alone(table, url):
    table.play("3211")
    table = Table(table.page, f"{url}?pegs=99")
    table.says("pegs must be")
    table.shows("3211")


def test_preferences_are_kept(table):
    table.click("[data-dialog=options]")
    for name in ("labels", "greenAndGold", "counter"):
        table.click(f"[data-preference={name}]")
    table.reload()
    expect(table["#table"]).to_contain_class("unlabelled green-and-gold")
    expect(table["#counter"]).to_be_hidden()


def test_what_version_1_stored_opens_whole(page, url):
    table = Table(page, url)
    for key, text in json.loads((STORED / "browser-1.json").read_text()).items():
        table.store(key.removeprefix("mastermind:"), text)
    table = Table(page.context.new_page(), f"{url}?seed=123")
    table.shows("3211")
    table.has_row("34..")
    expect(table.slot(0)).to_contain_class("held")
    expect(table["#table"]).to_contain_class("unlabelled green-and-gold")
    expect(table["#counter"]).to_be_hidden()
    expect(table["#strategy"]).to_have_value("entropy")
    table.click("[data-command=redo]")
    table.shows("3211", "3156")
