"""What a mistake gives away: the war in hand, or chances to one rival."""

from typing import cast

from tavolino.bots.search.network import Network
from tavolino.bots.tuning import for_this_build
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots import small_net
from tavolino.games.sicilianos.bots.rollouts.opponent_model import Rivals
from tavolino.games.sicilianos.bots.rollouts.policy import play_until
from tavolino.games.sicilianos.bots.rollouts.small_net import shares
from tavolino.games.sicilianos.bots.rollouts.styles import beginner, tuned_policy
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.actions import PASS
from tavolino.games.sicilianos.rules.tabletop import Tabletop
from tavolino.specs.parts import Appraisal, Reason

_TABLES = for_this_build(300, 40)
_TURNS = 4
_LEAST_GAIN = 0.02


def allows(seen: Observation, action: int, appraisal: Appraisal) -> Reason | None:
    table = Outlook(seen)
    if action == PASS and seen.view["phase"] == "add":
        leader = table.leader()
        if leader is not None and leader is not table.family:
            return because("allows.leader", seat=leader["seat"], theirs=leader["influence"])
    played, better = (_chances(seen, each) for each in (action, next(iter(appraisal.policy))))
    rival = max(table.rivals, key=lambda seat: played[seat] - better[seat])
    if played[rival] - better[rival] < _LEAST_GAIN:
        return None
    more, less = round(played[rival], 4), round(better[rival], 4)
    return because("allows.rival", seat=rival, more=more, less=less)


def _chances(seen: Observation, action: int) -> list[float]:
    """Every seat's, after this action. All actions get the same tables and dice."""
    rng, network, totals = Rng(0), Network(small_net()), [0.0] * seen.game.players
    sampler, rivals = SicilianosSampler(seen), Rivals(seen, tuned_policy(), beginner())
    for _ in range(_TABLES):
        table = cast(Tabletop, sampler.draw(rng).copy())
        last_turn = table.turn + _TURNS
        table.play(cast(int, seen.seat), action)
        play_until(table, last_turn, rivals.draw(rng), rng.word())
        for seat, share in enumerate(shares(table, network)):
            totals[seat] += share / _TABLES
    return totals
