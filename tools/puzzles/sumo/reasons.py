"""Why a puzzle's answer wins. Each reason is tested on the position; one with none is left."""

from tavolino.core.bits import count
from tavolino.core.position import NOBODY
from tavolino.games.sumo.rules.board import BID, PASS, Step
from tavolino.games.sumo.rules.picture import COINS
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.specs.parts import Reason
from tools.puzzles.finds import after, say
from tools.puzzles.sumo.proofs import Prover, forces, results_of


def reason_for(position: SumoPosition, prover: Prover, answers: list[int]) -> Reason | None:
    if position.attack is not None:
        return _for_bid(position, prover, answers)
    step = position.board.step(answers[0])
    moved = after(position, prover.seat, step.action)
    if moved.attack is not None:
        found = _for_attack(moved, prover, step)
    elif prover.last_turn == position.turn:
        found = _for_last_turn(position, moved, prover, step)
    else:
        found = _for_earlier_turn(position, moved, prover, step)
    if found is None:
        return None
    name = position.board.name
    spaces = {"from": name(step.origin), "to": name(step.target), "seat": 1 - prover.seat}
    return {"key": found["key"], "params": spaces | found["params"]}


def _for_bid(battle: SumoPosition, prover: Prover, answers: list[int]) -> Reason | None:
    seat, least = prover.seat, answers[0]
    own, theirs = battle.side(seat).stones, battle.side(1 - seat).stones
    facts = {"bid": least - BID, "seat": 1 - seat}
    if finish := _finish(battle, seat, least):
        return say(f"bid.{finish}", **facts)
    if least == BID:
        return say("bid.nothing", **facts)
    if BID + own not in answers:
        richer = battle.copy()
        richer.side(seat).stones += own - facts["bid"]
        return say("bid.thrift", **facts) if prover.is_right(richer, BID + own) else None
    if facts["bid"] == theirs:
        return say("bid.level", **facts)
    return say("bid.outbid", **facts) if facts["bid"] > theirs else None


def _finish(battle: SumoPosition, seat: int, bid: int) -> str | None:
    """How a bid ends the game, if it always does and always in one way."""
    results = results_of(battle, seat, bid)
    if not all(each.share(seat) == 1 for each in results):
        return None
    shove = battle.attack if seat == battle.mover.seat else battle.attack.back
    if all(each.side(seat).locked() & shove.target for each in results):
        return "follow"
    gone = COINS - battle.house.knockouts_to_win
    return "knockout" if all(count(each.side(1 - seat).coins) == gone for each in results) else None


def _for_attack(battle: SumoPosition, prover: Prover, step: Step) -> Reason | None:
    seat, rival = prover.seat, battle.rival
    bids = prover.right(battle)
    for bid in bids:
        if finish := _finish(battle, seat, bid):
            return say(f"attack.{finish}", bid=bid - BID)
    bid = bids[0]
    results = results_of(battle, seat, bid)
    if all(count(each.side(rival.seat).coins) < count(rival.coins) for each in results):
        return say("attack.remove", bid=bid - BID)
    if all(each.side(seat).coins & step.target for each in results):
        return say("attack.shove", bid=bid - BID)
    return None


def _for_last_turn(
    position: SumoPosition, moved: SumoPosition, prover: Prover, step: Step
) -> Reason | None:
    if moved.actor == NOBODY:
        return say("step.lock")
    board = position.board
    second = board.step(prover.right(moved)[0])
    then = board.name(second.target)
    if not second.target & moved.rival.coins:
        if second.origin == step.target:
            return say("step.run", then=then)
        return say("step.two_locks", then=then) if step.target & position.mover.goal else None
    if _needs_centre(position, moved, prover, step):
        return say("step.centre")
    if second.origin == step.target:
        return say("step.approach", then=then)
    return say("step.lock_first") if step.target & position.mover.goal else None


def _for_earlier_turn(
    position: SumoPosition, moved: SumoPosition, prover: Prover, step: Step
) -> Reason | None:
    if _needs_centre(position, moved, prover, step):
        return say("step.centre")
    if _blocks(position, step):
        return say("step.block")
    if step.target & position.mover.goal:
        return say("step.lock_first")
    if moved.turn == position.turn and PASS not in (right := prover.right(moved)):
        second = position.board.step(right[0])
        if second.origin == step.target and second.target & moved.rival.coins:
            return say("step.approach", then=position.board.name(second.target))
    goals = _within_a_turn(moved, prover.seat, step.target)
    if goals and not _within_a_turn(position, prover.seat, step.origin):
        return say("step.threat", spaces=position.board.names_of(goals))
    return None


def _needs_centre(position: SumoPosition, moved: SumoPosition, prover: Prover, step: Step) -> bool:
    """Whether the step earns the centre's stone, and would not win without it."""
    if not step.target & position.board.centre:
        return False
    full = position.house.max_stones
    if full in (position.mover.stones, moved.side(prover.seat).stones) and position.second_step:
        return False  # the turn's own stones may have filled the pool anyway
    poorer = moved.copy()
    poorer.side(prover.seat).stones -= 1
    return position.mover.stones < full and not forces(poorer, prover.seat, prover.last_turn)


def _blocks(position: SumoPosition, step: Step) -> bool:
    """Whether the rival, if its turn began now, would win by force in it, but for this step."""
    threats = []
    for coins in (position.mover.coins, position.mover.coins ^ step.origin ^ step.target):
        turn = SumoPosition(
            position.board, position.house, position.rival.copy(), position.mover.copy()
        )
        turn.rival.coins = coins
        threats.append(forces(turn, turn.mover.seat, turn.turn))
    return threats == [True, False]


def _within_a_turn(position: SumoPosition, seat: int, coin: int) -> int:
    """The spaces of the far row that this coin could walk to in two steps."""
    taken, reached = position.mover.coins | position.rival.coins, coin
    goal = position.side(seat).goal
    for _ in range(2):
        for step in position.board.steps:
            if step.origin & coin & ~goal and not step.target & taken:
                reached |= step.target
        coin = reached
    return reached & goal
