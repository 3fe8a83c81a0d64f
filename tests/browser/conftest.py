import pytest

from tests.support.browser import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    chromium,
    launch_options,
    new_context,
    unexpected_errors,
)
from tests.support.server import Server


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens a screen on a new device. An error in any of their consoles fails the test."""
    contexts, whole = [], []

    def open_page(route="", size=PHONE, settings=None, url=None, before=None, **options):
        """``before(page)`` runs ahead of the first load, and ``options`` are for Playwright's context."""
        if "notifications" in options.get("permissions", ()):
            whole.append(used := browser.browser_type.launch(**launch_options(whole=True)))
        else:
            used = browser
        contexts.append(new_context(used, size, settings, **options))
        page = contexts[-1].new_page()
        if before:
            before(page)
        page.goto(f"{(url or server.url).rstrip('/')}/#/{route}")
        return page

    yield open_page
    errors = [error for context in contexts for error in unexpected_errors(context)]
    for opened in contexts + whole:
        opened.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def phone(open_page):
    return open_page(size=PHONE)


@pytest.fixture
def landscape(open_page):
    return open_page(size=LANDSCAPE)


@pytest.fixture
def desktop(open_page):
    return open_page(size=DESKTOP)
