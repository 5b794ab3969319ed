"""A seat's observation, rebuilt from what a server told it."""

from collections.abc import Mapping
from typing import Any

from tavolino.core.errors import OptionError, TavolinoError
from tavolino.core.game import Observation
from tavolino.core.log import chain_of
from tavolino.specs.loading import configure

_FIELDS = ("game", "options", "seat", "view", "events")


def observation_of(document: Mapping[str, Any]) -> Observation:
    """From a table's document with all its events. It has the same `key` as the engine's own."""
    for field in _FIELDS:
        if not isinstance(document, Mapping) or field not in document:
            raise TavolinoError("document_field", {"field": field})
    if document["view"] is None:
        raise TavolinoError("document_unstarted")
    if document.get("events_from"):
        raise TavolinoError("document_partial")
    seat, view, events = document["seat"], document["view"], document["events"]
    try:
        game = configure(document["game"], document["options"], document.get("rules", 1))
        # A key hashes public and private events apart, which a document does not show. So invent
        # a history that fits the events, and let the engine observe that.
        told = Observation(game, seat, view, [], chain_of(list(enumerate(events))), None)
        seen = told.sample(0).observe(seat)
    except OptionError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as fault:
        raise TavolinoError("document_unfit") from fault
    if seen.events_since(0) != events:
        raise TavolinoError("document_unfit")
    return seen
