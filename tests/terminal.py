"""A real terminal: pexpect runs the program and pyte draws its screen."""

import os
import sys
import time

import pexpect
import pyte


class Terminal:
    def __init__(self, *arguments, python=sys.executable, cwd=None, **environment):
        inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
        self.child = pexpect.spawn(
            str(python),
            list(arguments),
            env={**inherited, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **environment},
            dimensions=(50, 100),
            encoding="utf-8",
            codec_errors="replace",
            cwd=cwd,
        )
        self.screen = pyte.Screen(100, 50)
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)
        self.send = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def until(self, test):
        deadline = time.monotonic() + 60
        while not test():
            assert time.monotonic() < deadline, self.text
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.1))
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                assert test(), self.text

    def shows(self, text):
        self.until(lambda: text in self.text)

    def prompts(self, ending):
        self.until(lambda: self.line.endswith(ending))

    def exit_status(self):
        self.child.expect(pexpect.EOF, timeout=60)
        assert "Traceback" not in self.text + self.child.before
        self.child.close()
        return self.child.exitstatus

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)
