"""How long it takes to say what is due, after years of study: ``python benchmarks/study.py``."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tenfold.service import Service
from tenfold.service.keys import key_hash, new_id, new_token
from tenfold.service.storage import Table
from tenfold.store import open_store

SITTINGS, WORDS, DAYS = 3000, 2000, 1000


def main() -> None:
    chance, key = random.Random(1), new_token()
    entries = [{"text": f"word{number}", "clue": f"clue {number}"} for number in range(WORDS)]
    with tempfile.TemporaryDirectory() as folder, closing(open_store(Path(folder))) as store:
        service, owner = Service(store), store.owner(key_hash(key))
        table_id = service.start_study(key, service.save_list(key, "Words", entries)["id"], words=1)["id"]
        frame = service.show(key, table_id)
        service.move(key, table_id, "guess word0", frame["version"])
        table, (first,) = store.table(table_id), store.tables(owner)
        assert table
        for number in range(SITTINGS):
            grades = chance.choices(["known", "helped", "missed"], [7, 2, 1], k=10)
            words = [{**word, "grade": grades.pop()} for word in chance.sample(entries, 10)]
            summary = first.summary.copy()
            summary["outcome"] = {**summary["outcome"], "studied": words}
            when = time.time() - number * DAYS * 86_400 / SITTINGS
            store.add_table(Table(new_id(), None, table.setup), [], summary, {owner: 0}, when)
        for title in ("first time", "again"):
            start = time.process_time()
            due = service.study(key)["due"]
            print(f"{SITTINGS} sittings, {due} due, {title}: {time.process_time() - start:.3f} s of CPU")


if __name__ == "__main__":
    main()
