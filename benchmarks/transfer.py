"""CPU time to export and to import everything, for a player with some games and with ten times as many.

    python benchmarks/transfer.py [GAMES]

The games are the shortest that there are, so that whatever grows with their number shows. The goal is that
ten times the games cost about ten times the CPU.
"""

import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tenfold.service import Service
from tenfold.store import open_store
from tests.support.tables import GUEST, HOST, carry, parts_of, short_game


def measure(count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder, closing(open_store(folder)) as store:
        service = Service(store)
        short_game(service)
        (game,) = json.loads(parts_of(service, HOST)[0])["games"]
        copies = [{**game, "origin": f"{number:020x}"} for number in range(count)]
        parts = [json.dumps({"tenfold": 1, "games": copies[at : at + 25]}) for at in range(0, count, 25)]
        start = time.process_time()
        assert carry(parts, service, GUEST) == (count, 0)
        imported = time.process_time()
        assert sum(len(json.loads(part)["games"]) for part in parts_of(Service(store), GUEST)) == count
        return time.process_time() - imported, imported - start


if __name__ == "__main__":
    few = int(sys.argv[1]) if sys.argv[1:] else 300
    measure(25)
    for name, small, large in zip(("export", "import"), measure(few), measure(10 * few), strict=True):
        print(f"{name}: {few} games {small:.2f} s, {10 * few} games {large:.2f} s, {large / small:.1f} times")
