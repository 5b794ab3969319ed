from tavolino.tables import absence, lobby, rematch
from tests.support.tables import ADA, BO, CY, document, finished, refused, started

THREE = ("open",) * 3


def won_by_bo(**settings):
    return absence.resign(started(**settings), ADA)


def lobby_after(table, key=ADA):
    return rematch.rematch(table, key, False, 0)[1]


def test_rematches_keep_the_seats_and_add_up_the_score():
    table, wins = started(plan=THREE), [0, 0, 0]
    for games in (1, 2, 3):
        table = finished(table)
        wins = [a + b for a, b in zip(wins, table.state.returns(), strict=True)]
        assert (document(table, BO)["score"], document(table, BO)["games"]) == (wins, games)
        old, table = rematch.rematch(table, CY, True, 0)
        assert (old.room.next, table.status, table.find(BO)) == (table.id, "playing", 1)
        assert rematch.rematch(old, BO, True, 0) == (old,)


def test_a_rematch_waits_for_the_seat_of_a_host_who_left():
    _, table = rematch.rematch(finished(absence.leave(started(plan=THREE), ADA)), CY, True, 0)
    assert (table.status, table.seats[0].kind, table.room.host) == ("waiting", "open", BO)


def test_there_is_no_rematch_before_the_end():
    with refused("not_over"):
        rematch.rematch(started(), ADA, True, 0)


def test_people_take_turns_to_begin_a_game_that_seat_0_begins():
    table, beginners = started("sumo", first=None), []
    for _ in range(4):
        beginners.append(table.seats[table.actors[0]].key)
        _, table = rematch.rematch(absence.resign(table, BO), ADA, True, 0)
    assert beginners == [ADA, BO, ADA, BO]
    assert table.score[table.find(ADA)] == 4


def test_a_leaver_comes_back_to_their_score_even_at_a_locked_table():
    table = lobby_after(absence.leave(won_by_bo(locked=False), BO))
    table = lobby.adjust(table, ADA, {"locked": True}, 0)
    assert (table.score, rematch.rejoin(table, BO).score) == ([0, 0], [0, 1])
    with refused("table_locked"):
        lobby.join(table, CY, CY)


def test_a_newcomer_does_not_inherit_a_leavers_score():
    table = lobby.join(absence.leave(lobby_after(won_by_bo()), BO), CY, CY)
    assert (table.score, rematch.rejoin(table, BO)) == ([0, 0], table)


def test_a_bot_keeps_its_name_and_wins_at_a_new_level():
    table = absence.resign(started(plan=("open", "easy")), ADA)
    table = lobby.rearrange(lobby_after(table), ADA, plan=[0, 1, "easy"])
    table = lobby.rearrange(table, ADA, plan=[0, 2, 1])
    table = lobby.rearrange(table, ADA, plan=[0, "random", "hard"])
    bots = [(seat.name, seat.level, seat.score) for seat in table.seats[1:]]
    assert bots == [("Bot Rosa", "random", 0), ("Bot Gino", "hard", 1)]


def test_someone_removed_after_the_end_stays_in_the_result_and_out_of_the_rematch():
    table = absence.remove(won_by_bo(), ADA, 1)
    assert (document(table, ADA)["names"], table.returns) == (["Ada", "Anon"], [0, 1])
    sequel = lobby_after(table)
    assert (sequel.seats[1].kind, sequel.score) == ("open", [0, 0])
    with refused("removed"):
        lobby.join(sequel, BO, BO)
