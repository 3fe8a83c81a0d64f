"""Time and memory to read a full word list, and to refuse one that is past a limit.

    python benchmarks/wordlists.py

Each list is read in a new process. Time includes importing the libraries, and memory is the peak of the
whole process. The goal is under 2 s and 200 MB.
"""

import random
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tenfold.words.entries import MAX_ENTRIES
from tests.support.workbooks import from_xml, workbook

GOAL_SECONDS, GOAL_MB = 2, 200

# The peak comes from /proc, since getrusage would report that of the parent, which made the lists.
READ = """
import re, sys, time
wall, cpu = time.perf_counter(), time.process_time()
from tenfold.wordlists import read
try:
    result = len(read(open(sys.argv[1], "rb").read(), sys.argv[1]).entries)
except ValueError:
    result = "refused"
peak = int(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]) / 1024
print(result, time.perf_counter() - wall, time.process_time() - cpu, peak)
"""


def lists() -> Iterator[tuple[str, bytes, str]]:
    """Each list's name, its content, and what reading it should give."""
    chance = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < MAX_ENTRIES:
        words["".join(chance.choices(string.ascii_lowercase, k=9))] = None
    rows = [(word, f"Category {at // 1000}") for at, word in enumerate(words)]
    table = [("word", "category"), *rows]
    full = str(MAX_ENTRIES)

    yield "lines.txt", "\n".join(words).encode(), full
    yield "numbered.txt", "\n".join(f"{at}. {word}" for at, word in enumerate(words, 1)).encode(), full
    yield "one-line.txt", ", ".join(words).encode(), full
    yield "windows-1252.txt", "\r\n".join(f"{word} café" for word in words).encode("cp1252"), full
    yield "header.csv", "\n".join(map(",".join, table)).encode(), full
    yield "no-header.csv", "\n".join(map(",".join, rows)).encode(), full
    yield "clues.tsv", "\n".join(f"{word}\tthe meaning of {word}" for word in words).encode(), full
    yield "inline-strings.xlsx", workbook(table), full
    yield "shared-strings.xlsx", as_excel_saves(table), full
    yield "too-many.txt", b"a\n" * 2_500_000, "refused"
    yield "too-big.txt", b"a" * 6_000_000, "refused"
    yield "unpacks-too-big.xlsx", from_xml(" " * 60_000_000), "refused"


def as_excel_saves(table: list[tuple[str, str]]) -> bytes:
    strings: dict[str, int] = {}
    rows = []
    for at, row in enumerate(table, 1):
        cells = (
            f'<c r="{column}{at}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'
            for column, text in zip("AB", row, strict=True)
        )
        rows.append(f'<row r="{at}" spans="1:2">{"".join(cells)}</row>')
    return from_xml("".join(rows), "".join(f"<si><t>{text}</t></si>" for text in strings))


def main() -> None:
    print(f"{'list':22}{'entries':>9}{'wall s':>8}{'CPU s':>7}{'MB':>5}")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, data, expected in lists():
            file = Path(folder, name)
            file.write_bytes(data)
            result, *figures = subprocess.check_output([sys.executable, "-c", READ, file], text=True).split()
            wall, cpu, peak = map(float, figures)
            print(f"{name:22}{result:>9}{wall:8.2f}{cpu:7.2f}{peak:5.0f}")
            missed |= result != expected or cpu > GOAL_SECONDS or peak > GOAL_MB
    sys.exit("A goal was missed." if missed else 0)


if __name__ == "__main__":
    main()
