"""Time a guess in Chromium against a bare Streamlit page: `python -m tests.benchmarks.latency`.

The bare page has one button and a counter, and runs with the dashboard's own Streamlit options.
Each time is taken inside the page, from the click to the change in the document. The two pages take
turns. The exit status is 1 if the target is missed.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.board import Table, find_chromium
from tests.servers import Server, streamlit_run

ROUNDS = 60
MOST_TIMES_SLOWER = 1.2
BARE_PAGE = """
import streamlit as st
st.session_state.clicks = st.session_state.get("clicks", 0) + st.button("Count")
st.text(st.session_state.clicks)
"""
CLICK_TO_CHANGE = """(button, selector) => new Promise((resolve) => {
  const root = button.getRootNode();
  const read = () => [...root.querySelectorAll(selector)].map((node) => node.textContent).join();
  const [before, start] = [read(), performance.now()];
  const observer = new MutationObserver(() => {
    if (read() === before) return;
    observer.disconnect();
    resolve(performance.now() - start);
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  button.click();
})"""


def timed(button, selector):
    button.page.wait_for_timeout(250)
    return button.evaluate(CLICK_TO_CHANGE, selector)


def measure(browser, game_url, bare_url):
    table, bare = Table(browser.new_page(), game_url), browser.new_page()
    bare.goto(bare_url)
    guesses, clicks = [], []
    for turn in range(ROUNDS):
        if turn and turn % 9 == 0:
            table.click("[data-command=restart]")
        table.press(*f"{turn % 6 + 1}245")
        guesses.append(timed(table["#guess"], ".row.played"))
        clicks.append(timed(bare.get_by_role("button", name="Count"), "[data-testid=stText]"))
    return statistics.median(guesses), statistics.median(clicks)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        script = Path(folder, "bare.py")
        script.write_text(BARE_PAGE)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with Server("--seed", "123") as server, streamlit_run(script) as bare_url:
            guess, click = measure(browser, server.url, bare_url)
    print(f"Median of {ROUNDS}: submit to feedback {guess:.1f} ms, bare page {click:.1f} ms")
    print(f"Ratio {guess / click:.2f} (target {MOST_TIMES_SLOWER})")
    return int(guess / click > MOST_TIMES_SLOWER)


if __name__ == "__main__":
    sys.exit(main())
