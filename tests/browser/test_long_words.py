"""Every page in a made-up language, which shows what does not fit and what is not translated."""

import re

from tests.browser import tour
from tests.browser.checks import faults_of
from tests.browser.games.positions import PHASES
from tests.browser.players import NAMES
from tests.support.serving import Server
from tests.wording import made_up

_ALL_TEXT = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("svg text, option, .visually-hidden")].map((e) => e.textContent),
  ...["aria-label", "aria-description", "title", "alt", "placeholder"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name))),
].join(" ")"""

# Names, addresses, and the board's spaces.
_NO_WORDS = re.compile(
    rf"Bot Gino|{'|'.join(NAMES)}|Class 7|\S*tavolino\.test\S*|\b(\w|\w\d+|{made_up.AND})\b", re.I
)


def test_a_made_up_language_with_longer_words_fits_a_small_phone_and_leaves_nothing_out(
    visit, tmp_path
):
    variables, found = made_up.add_to_a_copy(tmp_path), []
    with Server(tmp_path / "tables.db", variables=variables, requests_per_second=100_000) as server:
        page = visit(None, width=320, port=server.port, locale=made_up.TAG)
        walks = {name: tour.game(page, server, name) for name in PHASES}
        for name, walk in {"pages": tour.pages(page, server), **walks}.items():
            for screen in walk:
                faults = faults_of(page, axe=False) + page.evaluate(tour.SPILLS)
                text = _NO_WORDS.sub("", page.evaluate(_ALL_TEXT))
                english = re.findall(r"\w*[aeiouy]\w*", text)
                found += [f"{name}, {screen}: {fault}" for fault in {*faults, *english}]
    assert not found, "\n".join(found)
