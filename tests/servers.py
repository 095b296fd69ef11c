"""Dashboards on loopback, for tests and benchmarks."""

import socket
import subprocess
import sys

import psutil


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`mastermind web`, started as a user starts it."""

    def __init__(self, *flags, port=None, cwd=None, python=sys.executable):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        command = [python, "-m", "mastermind", "web", "--no-browser", "--host", "127.0.0.1"]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *flags], stdout=subprocess.PIPE, text=True, cwd=cwd
        )
        assert self.url in self.process.stdout.readline()
        [self.child] = psutil.Process(self.process.pid).children()

    def child_is_gone(self, seconds=15):
        try:
            self.child.wait(seconds)
        except psutil.TimeoutExpired:  # Where nothing adopts orphans, a dead one is never reaped.
            return self.child.status() == psutil.STATUS_ZOMBIE
        return True

    def stop(self):
        if self.process.poll() is None:
            self.child.kill()
        self.process.wait(30)
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
