import pickle
from itertools import islice

import pytest

from tavolino.runtime.packing import Transcript
from tavolino.specs import load
from tests.support.http_players import positions


def sent(transcript, seen):
    return pickle.loads(pickle.dumps(transcript.pack(seen)))


def whole(seen):
    return seen.key, seen.events, seen.view, seen.legal_actions


@pytest.mark.parametrize("name", ["wine", "sumo", "sicilianos"])
def test_a_worker_gets_the_very_observation_whichever_jobs_it_had_before(name):
    transcript = Transcript()
    seen = [state.observe(0) for state in islice(positions(load(name), 1), 60)]
    packed = [sent(transcript, each) for each in seen]
    for number in [2, 3, 3, len(seen) - 1, 0, 5]:
        assert whole(packed[number].unpack()) == whole(seen[number])


def test_an_event_is_packed_once_and_unpacked_once():
    transcript = Transcript()
    *_, earlier, later = (state.observe(0) for state in islice(positions(load("sumo"), 1), 40))
    first, second = sent(transcript, earlier), sent(transcript, later)
    assert second.events == first.events + later.packed_events(earlier.event_count)
    assert first.unpack().events_since(0)[0] is second.unpack().events_since(0)[0]
