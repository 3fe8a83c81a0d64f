"""A daily that is finished after midnight, or has stopped counting."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import call, press, visit

#: Draws and discards until the game ends.
IDLE = """async id => {
    const { call } = await import('./net/api.js');
    let frame = await call('show', { id });
    while (frame.status !== 'over') {
        const { move } = frame.choices.find(({ kind }) => ['deal', 'draw', 'discard'].includes(kind));
        frame = await call('move', { id, move, version: frame.version });
    }
}"""


@pytest.mark.parametrize("counts", [True, False], ids=["counting", "exported"])
def test_yesterdays_deal_reaches_its_comparison_and_is_shared_only_if_it_counts(phone, counts):
    yesterday = datetime.date.today() - datetime.timedelta(1)
    table = call(phone, "start_daily_deal", date=str(yesterday))["id"]
    if not counts:
        call(phone, "export", id=table)
    phone.evaluate(IDLE, table)
    visit(phone, f"game/{table}")
    share = phone.get_by_role("button", name="Share", exact=True)
    expect(phone.get_by_role("button", name="Kingfisher’s result")).to_be_visible()
    expect(share).to_have_count(int(counts))
    press(phone, "Kingfisher’s result")
    expect(phone.get_by_text("You lost.")).to_be_visible()
    expect(share).to_have_count(int(counts))
    expect(phone.get_by_text("can’t be shared")).to_have_count(int(not counts))
