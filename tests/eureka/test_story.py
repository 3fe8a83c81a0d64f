"""A game in words."""

import pytest

from tenfold.service import Service
from tests.support.stores import scratch_store
from tests.support.tables import HOST


@pytest.mark.parametrize(
    ("category", "told"), [("Pet", "Pet."), ("It purrs.", "It purrs."), ("Who?", "Who?")]
)
def test_a_category_ends_its_sentence_once(category, told):
    service = Service(scratch_store())
    options = {"entries": [{"text": "cat", "category": category}]}
    made = service.create(HOST, {"game": "eureka", "seats": ["human"], "options": options})
    assert service.show(HOST, made["id"])["log"][0] == f"Word 1 was dealt. Category: {told}"
