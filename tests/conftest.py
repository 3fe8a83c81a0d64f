import os

import pytest

from tests.support import deals

# The terminal follows this before any other setting, here and in the commands that tests start.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session", autouse=True)
def file_of_deals(tmp_path_factory):
    file = tmp_path_factory.mktemp("deals") / "test"
    os.environ[deals.VARIABLE] = str(file)
    deals.fix()
    return file


@pytest.fixture(autouse=True)
def same_deals_every_run(request, file_of_deals):
    file_of_deals.write_text(request.node.nodeid, encoding="utf-8")
