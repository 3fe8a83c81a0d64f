import os
import subprocess
import sys

import pytest

SCENE = """
import os, subprocess, sys, threading
from tenfold.server import tuning

every, done = os.sched_getaffinity(0), threading.Event()
(thread := threading.Thread(target=done.wait, daemon=True)).start()
with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as child:
    tuning.keep_to(core := tuning.quiet_core())
    assert len(core) == 1
    found = [os.sched_getaffinity(each) for each in (0, thread.native_id, child.pid)]
    assert found == [every, core, every - core]
    tuning.keep_to(every)
    assert os.sched_getaffinity(thread.native_id) == os.sched_getaffinity(child.pid) == every
"""


@pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="Needs Linux's cores."
)
def test_a_busy_server_takes_one_core_leaves_its_processes_the_rest_and_gives_it_back():
    done = subprocess.run([sys.executable, "-c", SCENE], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
