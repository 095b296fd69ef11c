"""The Play page: the Game Board and the Control Panel."""

import threading
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from mastermind.dashboard import service
from mastermind.dashboard.entry import Entry
from mastermind.dashboard.view import catalog
from mastermind.dashboard.widgets import BOARD, assets

# The scripts are joined into one module, so each may use what the others define.
_SCRIPTS = "dom store client row board tray pointer keys setup panel dialogs main"
_WIRE = "wire"


@dataclass
class _LastAnswer:
    """The browser repeats a request until it is answered. The work is done once."""

    request_id: object = None
    data: dict[str, Any] | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


def show(entry: Entry) -> None:
    """Draw the page. Its code is one component, and its messages go through a second, tiny one,
    so that a guess reruns a single fragment and does not send the code again."""
    table = st.components.v2.component(
        "mastermind_table",
        html=assets("play/table.html"),
        css=assets("pegs.css", "play/board.css", "play/panel.css"),
        js=assets(*(f"play/{name}.js" for name in _SCRIPTS.split())),
    )
    wire = st.components.v2.component("mastermind_wire", js=assets("play/wire.js"))
    table(key="table", data=catalog())
    _exchange(wire, entry)


@st.fragment
def _exchange(wire: Any, entry: Entry) -> None:
    last = st.session_state.setdefault("last answer", _LastAnswer())
    message = st.session_state.get(_WIRE, {}).get("request")
    with last.lock:
        if isinstance(message, dict) and message.get("id") != last.request_id:
            data, board = service.answer(message, entry)
            last.request_id, last.data = message.get("id"), {"id": message.get("id"), **data}
            st.session_state[BOARD] = board
    data = {"entry": {"key": entry.key, "problem": entry.problem}, "response": last.data}
    wire(key=_WIRE, data=data, on_request_change=lambda: None)
