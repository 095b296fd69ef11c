"""Retake the pictures in docs/images: `python -m tests.screenshots`."""

from html import escape
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.board import Table, find_chromium
from tests.servers import Server
from tests.terminal import Terminal

IMAGES = Path(__file__).parents[1] / "docs" / "images"
INK, PAPER = "#e6e6e6", "#1b1b1b"


def dashboard(browser):
    with Server("--seed", "123") as server:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        table = Table(page, server.url)
        table.play("3211", "3156")
        table.press("3", "6")
        page.screenshot(path=IMAGES / "dashboard.png")


def cell_html(cell):
    def css(color, default):
        is_hex = set(color) <= set("0123456789abcdef")
        return default if color == "default" else f"#{color}" if is_hex else color

    ink, paper = css(cell.fg, INK), css(cell.bg, PAPER)
    ink, paper = (paper, ink) if cell.reverse else (ink, paper)
    style = f"color:{ink};background:{paper};font-weight:{700 if cell.bold else 400}"
    return f'<span style="{style}">{escape(cell.data)}</span>'


def console(browser):
    with Terminal("-m", "mastermind", "--seed", "123", COLORTERM="truecolor") as terminal:
        for row, typed in enumerate(("3 2 1 1\r", "3 1 5 6\r", "3 6"), start=1):
            terminal.shows(f"[Row {row}/10]")
            terminal.send(typed)
        terminal.prompts("3 6")
        screen = terminal.screen
        lines = [[screen.buffer[y][x] for x in range(84)] for y in range(screen.cursor.y + 1)]
    text = "\n".join("".join(map(cell_html, line)) for line in lines)
    style = f"display:inline-block;padding:14px;font:15px 'DejaVu Sans Mono';background:{PAPER}"
    page = browser.new_page()
    page.set_content(f'<pre style="{style}">{text}</pre>')
    page.locator("pre").screenshot(path=IMAGES / "console.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        dashboard(chromium)
        console(chromium)
