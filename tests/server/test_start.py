"""The command: its address, its browser and its mistakes."""

import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno
from click.testing import CliRunner

from tenfold.cli import tenfold
from tenfold.server import app, network
from tenfold.service import Service
from tenfold.store import open_store
from tests.support.players import SOLO
from tests.support.server import wait_for


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Runs the command up to the point where it would serve."""

    def serve(*flags):
        started = []

        def run(listener, store, settings):
            started.append(settings)
            listener.close()
            store.close()

        monkeypatch.setattr(app, "run", run)
        result = CliRunner().invoke(tenfold, ["serve", "--no-open", "--data", str(tmp_path), *flags])
        return result, *started

    return serve


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.skipif(sys.platform != "linux", reason="It moves the data folder by Linux's variable.")
def test_the_bare_command_serves_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    environment = {**os.environ, "BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-m", "tenfold"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            url = wait_for(lambda: opened.exists() and opened.read_text().strip())
            assert httpx.get(url, trust_env=False, timeout=60).is_success
        finally:
            process.terminate()
        output = process.communicate(timeout=60)[0]
    assert output.startswith(f"Tenfold is at {url}\n")
    assert url.startswith("http://127.0.0.1:")
    assert [file.name for file in (tmp_path / "tenfold").iterdir()] == ["tenfold.sqlite3"]


def test_another_port_is_taken_only_before_there_are_games_and_then_kept(serve, monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(network, "USUAL_PORT", usual := taken.getsockname()[1])
        first = serve()[0].output
    assert f"because {usual} was busy" in first
    port = int(re.search(r":(\d+)/", first)[1])
    with closing(open_store(tmp_path)) as store:
        Service(store).create(None, SOLO)
    assert serve()[0].output == first
    with socket.create_server(("127.0.0.1", port)):
        (refused,) = serve()
    assert f"Port {port} is in use" in refused.stderr


def test_a_busy_port_that_was_asked_for_is_an_error(serve, busy_port):
    (result,) = serve("--port", str(busy_port))
    assert f"port {busy_port}. It is in use" in result.stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--database=mysql://me:secret@127.0.0.1/games", "must look like postgresql://"),
        ("--share --host=127.0.0.1", "Nobody else can reach"),
        ("--host=" + "x" * 300, "no address has that name"),
        ("--public-url=games.example", "must look like https://"),
        ("--public-url=https://me:secret@games.example", "must look like https://"),
        ("--trusted-proxy=*", "an IP address or network"),
        ("--limit=speed=1", "The limits are: requests, tables"),
        ("--limit=tables=0", "a number from 1"),
    ],
    ids=range(8),
)
def test_a_mistake_is_one_line(serve, flags, words):
    (result,) = serve("--port=0", *flags.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert words in result.stderr
    assert "secret" not in result.stderr


def test_sharing_prints_the_address_and_its_code(serve, monkeypatch):
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8010), close=lambda: None)
    monkeypatch.setattr(network, "listen", lambda host, port: {"0.0.0.0": listener}[host])
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.0.0.7")
    result, settings = serve("--share")
    assert "Others can join at http://10.0.0.7:8010/" in result.output
    assert (settings.address, settings.limits.tables) == ("http://10.0.0.7:8010/", 300)
    lines = [line for line in result.output.splitlines() if "█" in line or "▀" in line]
    top_halves = [[int(char in " ▄") for char in line] for line in lines]
    assert top_halves == [list(row) for row in segno.make_qr(settings.address).matrix_iter(border=2)][::2]

    assert "Last time" not in result.output + serve("--share")[0].output
    adapters(monkeypatch, wlan0="10.0.0.9")
    assert "Last time that was http://10.0.0.7:8010/" in serve("--share")[0].output

    adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4", eth1=("fe80::1", 0, 2))
    assert "on no network" in serve("--share")[0].output


def test_the_home_address_is_found_without_a_socket(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert network.home_address() != "127.0.0.1"
    adapters(monkeypatch, virbr0="192.168.122.1", eth0="10.1.1.1", wlan0="192.168.1.20", tun0="10.8.0.2")
    assert network.home_address() == "192.168.1.20"


@pytest.mark.parametrize(
    "virtual",
    [
        "bridge100",
        "vnic0",
        "lxdbr0",
        "ztks5u3xyz",
        "VirtualBox Host-Only Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "TAP-Windows Adapter V9",
    ],
)
@pytest.mark.parametrize("real", ["en0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_a_virtual_adapter_is_not_the_home_address(monkeypatch, virtual, real):
    adapters(monkeypatch, **{virtual: "192.168.64.1", real: "10.0.0.7"})
    assert network.home_address() == "10.0.0.7"
