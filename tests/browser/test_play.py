"""Games from start to end on the Play page."""

import datetime
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import mastermind as mm
from tests.browser.board import Table

GUESS_SAVES = Path(__file__).parents[1] / "data" / "guess"


def test_seed_123(table):
    expect(table[".row.unused, .row.current"]).to_have_count(10)
    table.says("1,296", "#left")
    for guess, left in (("3211", "230"), ("3156", "46")):
        table.play(guess)
        expect(table["#left"]).to_have_text(left)
        last = table[".row.played"].last
        assert [last.locator(f".pin.{kind}").count() for kind in ("black", "white")] == [1, 1]
    table.says("80% from 230", "#cut")
    table.play("3632")
    table.says("You win in 3 guesses", "#verdict")
    expect(table[".code.shown .pegs"]).to_have_text("3632")
    table.says("230", "#review")


def test_the_code_never_reaches_the_browser_before_the_end(page, url):
    frames, replies = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    page.on("response", lambda reply: "/visit/" in reply.url and replies.append(reply))
    table = Table(page, f"{url}?seed=123")
    table.play("3211")
    code = re.compile(r"(?<![\w.-])3\W{0,2}6\W{0,2}3\W{0,2}2(?![\w.-])")

    def everything():
        storage = page.evaluate("JSON.stringify(localStorage)")
        sent = [*map(str, frames), *(reply.text() for reply in replies)]
        return " ".join([table["#table"].inner_html(), storage, *sent])

    assert not code.search(everything())
    table.click("[data-command=reveal]")
    assert code.search(everything())


def test_typing_at_full_speed_loses_nothing(table):
    table.page.keyboard.type("1122\n3344\n5566\n1234\n656")
    table.press("Backspace")
    table.shows("1122", "3344", "5566", "1234")
    table.has_row("65..")


def test_clicks_alone_play_and_enter_does_not_press_a_button_again(table):
    for symbol in "32115":
        table.key(symbol).click()
    table.click("#erase")
    table.click("#guess")
    table.says("Fill all 4 places")
    table.click("#hint")
    table.has_row("1122")
    table.press("Enter")
    table.shows("1122")
    table.click("[data-command=reveal]")
    table.says("1 hint and a reveal", "#help-taken")


def test_restart_solve_and_new_can_be_undone(table):
    table.play("3211")
    for control in ("[data-command=restart]", "#new"):
        table.click(control)
        table.shows()
        table.click("[data-command=undo]")
        table.shows("3211")
    table.click("[data-command=reveal]")
    table.press("Control+z")
    expect(table[".code.covered"]).to_be_visible()
    table.press("Control+y")
    table.says("1 restart and a reveal", "#help-taken")


def test_settings_say_why_they_are_impossible_and_keep_the_game(table):
    table.play("3211")
    table["#pegs"].fill("7")
    table["#repeats"].uncheck()
    table.click("#new")
    table.says("7 places cannot be filled from 6", "#setup-message")
    table.shows("3211")
    table["#rules"].select_option("super")
    table.click("#new")
    expect(table[".row.unused, .row.current"]).to_have_count(12)
    table.has_row(".....")


def test_fifty_pegs_play_without_a_count(page, url):
    table = Table(page, f"{url}?pegs=50&colors=10")
    table.play("1234567890" * 5)
    table.says("not available", "#left-label")


@pytest.mark.parametrize("name", ["bulls-and-cows", "lock", "words-6", "jotto", "tiles"])
def test_digit_and_word_games(page, url, name):
    secret = str(mm.Game(name, seed=1).reveal())
    table = Table(page, f"{url}?rules={name}&seed=1")
    for symbol in secret:
        table.key(symbol).click()
    table.press("Enter")
    table.says("You win in 1 guess", "#verdict")
    table.click("#result [data-dialog=share]")
    assert secret not in table["#share-result"].input_value()


def test_words_are_checked_and_letters_noted(page, url):
    table = Table(page, f"{url}?rules=jotto&seed=1")
    table.press(*"rrrrr", "Enter")
    table.says("not in the dictionary")
    table.shows()
    for note in ("out", "in"):
        table.key("e").click(button="right")
        expect(table.key("e")).to_have_attribute("data-note", note)
    table.reload()
    expect(table.key("e")).to_have_attribute("data-note", "in")


def test_the_daily_game_goes_by_the_players_date(visitor, url):
    instant = datetime.datetime(2030, 6, 1, 23, 0, tzinfo=datetime.UTC)
    for zone, date in (("Pacific/Auckland", "2030-06-02"), ("America/Lima", "2030-06-01")):
        page = visitor(timezone_id=zone).new_page()
        page.clock.set_fixed_time(instant)
        table = Table(page, url)
        table.click("#daily button")
        table.says(date, "#title")
        table.says(mm.Game(seed=date).id, "#game-id")
    table["#date"].fill("2020-02-29")
    table.click("#daily button")
    table.says(mm.Game(seed="2020-02-29").id, "#game-id")


def test_a_word_for_a_friend(page, visitor, url):
    table = Table(page, f"{url}?rules=words-5")
    table.click(".card:not(#entry) [data-dialog=share]")
    table["#secret"].fill("irate")  # It is in the dictionary, and is not an answer.
    table.press("Enter")
    expect(table["#gift-link"]).to_have_value(re.compile(r"\?game="))
    link = table["#gift-link"].input_value()
    assert "irate" not in link
    friend = Table(visitor().new_page(), link)
    friend.play("crate", "irate")
    friend.says("You win in 2", "#verdict")


def test_a_game_goes_to_a_file_and_back(table, tmp_path):
    table.play("3211")
    with table.page.expect_download() as download:
        table.click("#save")
    game = mm.Game.load(download.value.path())
    game.guess("3156")
    game.save(tmp_path / "game.json")
    table["#file"].set_input_files(tmp_path / "game.json")
    table.shows("3211", "3156")
    (tmp_path / "<b>bad.json").write_text("{")
    table["#file"].set_input_files(tmp_path / "<b>bad.json")
    table.says("Cannot load '<b>bad.json'")
    table.shows("3211", "3156")
    table["#file"].set_input_files(GUESS_SAVES / "won.sav")
    table.says("You win", "#verdict")


def test_ids_with_a_hash_work_in_a_link_and_in_the_form(page, url):
    game_id = mm.Game.from_id("c6p4g10Bm#123").id
    table = Table(page, f"{url}?game=c6p4g10Bm#123")
    table.says(game_id, "#game-id")
    table["#seed"].fill("c8p5g12Bm#7")
    table.press("Enter")
    table.says(mm.Game.from_id("c8p5g12Bm#7").id, "#game-id")


def test_markup_in_a_seed_stays_text(page, url):
    table = Table(page, f"{url}?seed=<img src=x onerror=boom()>")
    table.says("<img src=x onerror=boom()>", "#title")


def test_a_link_can_turn_assistance_off(page, url):
    table = Table(page, f"{url}?seed=123&assist=0")
    table.play("3211")
    for control in ("#hint", "[data-command=undo]", "[data-command=restart]"):
        expect(table[control]).to_be_hidden()
    expect(page.get_by_role("link", name="Solver")).to_have_count(0)
    table.press("Control+z")
    table.says("are off")
    table.shows("3211")
    table.click("#reveal")  # Playwright answers no to the question.
    expect(table[".code.covered"]).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    table.click("#reveal")
    expect(table[".code.shown"]).to_be_visible()


def test_typing_replaces_a_hint_or_a_refused_word(page, url):
    table = Table(page, f"{url}?rules=words-4&seed=123")
    page.keyboard.type("?coat\nxqzv\nmist\nfires")
    table.shows("coat", "mist")
    table.has_row("fire")
    table.says("The row is full")
