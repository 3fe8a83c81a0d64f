"""The tenfold command in a pseudo-terminal of 80×24, or on a pipe."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
from contextlib import suppress
from unittest import mock

import pyte
import pytest
from click.testing import CliRunner

from tenfold.cli import main

COLUMNS, LINES = 80, 24
PROMPTS = (">", "Press Enter to go on.", "Go ahead? (yes or no)")
PATIENCE = 60


def run(*arguments, text="", **environment):
    """In this process, which is a second quicker, unless the command needs an environment of its own."""
    command = [sys.executable, "-m", "tenfold", *map(str, arguments)]
    if not environment:
        with CliRunner().isolation(text) as streams, mock.patch.object(sys, "argv", command[2:]):
            with pytest.raises(SystemExit) as ended:
                main()
            sys.stdout.flush()
            sys.stderr.flush()
            out, err = (stream.getvalue().decode() for stream in streams[:2])
        return subprocess.CompletedProcess(command, ended.value.code, out, err)
    environment = {**os.environ, **environment}
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", env=environment, timeout=PATIENCE
    )


class Terminal:
    def __init__(self, *arguments, **environment):
        self._screen = pyte.HistoryScreen(COLUMNS, LINES)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", LINES, COLUMNS, 0, 0))
        inherited = {
            key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tenfold", *map(str, arguments)],
            stdin=child,
            stdout=child,
            stderr=child,
            # Tests that run in a shell's background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment},
        )
        os.close(child)
        self.ended = False
        self._wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    def type(self, line):
        os.write(self._fd, f"{line}\n".encode())
        self._wait()
        assert self.ended or not self._screen.history.top, f"The screen scrolled:\n{self.text}"
        return self.text

    def signal(self, number):
        self.process.send_signal(number)
        self._wait(for_prompt=False)

    def _wait(self, for_prompt=True):
        """Read until the screen is drawn afresh and ends in a prompt, or the program ends."""
        start = len(self.output)
        while True:
            assert select.select([self._fd], [], [], PATIENCE)[0], f"Nothing came after:\n{self.text}"
            data = b""
            with suppress(OSError):
                data = os.read(self._fd, 65536)
            if not data:
                self.ended = True
                self.process.wait(PATIENCE)
                return
            self.output += data
            self._stream.feed(data)
            prompted = self._screen.display[self._screen.cursor.y].strip() in PROMPTS
            if for_prompt and prompted and b"\x1b[2J" in self.output[start:]:
                return
