"""A lesson's tournament, from the teacher's laptop, the projector and the pupils' phones."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, told
from tests.browser.test_family_theme import assert_all_family
from tests.support.club import Club
from tests.support.http_players import ok
from tests.support.serving import wait_for


def opened(visit, club, name=None, **more):
    token = club.organiser if name is None else club.tokens[name]
    return visit(f"/tournament/{club.id}#token={token}", **more)


def at_own_table(page, club, name):
    expect(page).to_have_url(re.compile(f"/t/{club.look(name)['table']}$"))
    page.locator(".tabletop").wait_for()


def test_a_teacher_runs_a_family_tournament_and_a_phone_follows_it_by_itself(visit, server):
    teacher = visit("/?theme=family", width=1280)
    key(teacher, "tournament").click()
    key(teacher, "title").fill("<b>Year 7</b>")
    key(teacher, "rounds").select_option("2")
    key(teacher, "size").select_option("2")
    check_screen(teacher, [320])
    key(teacher, "submit").click()
    code = "".join(teacher.locator(".code").inner_text().split())
    path = f"/api/tournaments/{teacher.url.rpartition('/')[2]}"

    pupil = visit(f"/join/{code}")
    key(pupil, "name").fill("Ada")
    key(pupil, "name").press("Enter")
    expect(pupil.locator("main")).to_contain_text("You are in, Ada")
    expect(pupil.locator(".eyebrow")).to_have_text("<b>Year 7</b>")
    assert_all_family(pupil)
    for name in ("Bo", "Cy", "Di"):
        ok(server.post(f"{path}/join", {"name": name}))
    key(teacher, "start-1").click()
    pupil.locator(".tabletop").wait_for()
    first = pupil.url

    key(teacher, "pause").click()
    expect(pupil.locator("main")).to_contain_text("has paused the game")
    check_screen(teacher, [320, 390])
    key(teacher, "end").click()
    key(teacher, "sure").click()
    expect(pupil.locator(".result")).to_contain_text("The organiser ended the round")
    expect(key(pupil, "rematch")).to_have_count(0)
    key(pupil, "replay").click()
    expect(pupil).to_have_url(re.compile("/replay"))

    key(teacher, "start-2").click()
    expect(pupil).to_have_url(re.compile(r"/t/\w+$"))
    assert pupil.url != first
    pupil.locator(".tabletop").wait_for()
    key(teacher, "end").click()
    key(teacher, "sure").click()
    key(pupil, "tournament").click()
    expect(pupil.locator("main")).to_contain_text("Final standings")
    expect(pupil.locator(".standings .own .column-points")).to_have_text("2")  # no rival came
    check_screen(pupil, [320, 390])
    assert_all_family(teacher)


def test_the_form_fits_every_game_into_a_lesson_and_takes_house_rules(visit, server):
    teacher = visit("/tournament")
    for title, minutes in (("Penny Sumo", 42), ("Wine of Sicily", 40), ("Sicilianos", 44)):
        key(teacher, "game").select_option(label=title)
        expect(teacher.locator("form .note")).to_contain_text(f"about {minutes} minutes")
    expect(key(teacher, "preset-short")).to_be_checked()
    check_screen(teacher, [320])
    key(teacher, "house").click()
    key(teacher, "hand_limit").fill("7")
    key(teacher.locator("dialog"), "submit").click()
    expect(teacher.locator("dialog")).to_have_count(0)
    key(teacher, "title").fill("Cup")
    key(teacher, "submit").click()
    teacher.locator(".code").wait_for()
    options = ok(server.get(f"/api/tournaments/{teacher.url.rpartition('/')[2]}"))["options"]
    assert (options["notes"], options["hand_limit"]) == ([20_000, 40_000], 7)


def test_the_short_game_is_one_tap_in_a_lobby(visit, group):
    table = group("sicilianos", 3, start=False)
    host = visit(table.link(0))
    for notes in (2, 5):
        key(host, "preset-short").click()
        wait_for(lambda notes=notes: len(table.doc()["options"]["notes"]) == notes)
        expect(host.locator(".house dd")).to_have_count(2 if notes == 2 else 0)


def test_a_phone_shows_payday_at_the_bell_then_a_correction_and_what_comes_next(visit, server):
    club = Club(server, 4, "sicilianos", rounds=1, table_size=4, minutes=10)
    table = club.seat(1)["tables"][0]
    phone = opened(visit, club, "P0", failures=True)
    at_own_table(phone, club, "P0")
    expect(phone.locator(".bar h1")).to_contain_text(re.compile(r"Table 1 \d+:\d\d left"))
    club.come("P0", "P1")
    ok(club.send("/rounds/1/end"))
    result = phone.locator(".result")
    expect(result).to_contain_text("highest score at Payday")
    expect(result).to_contain_text("never came to the table")
    expect(phone.locator(".bill")).to_have_count(4)
    expect(phone.locator(".bill.won")).to_have_count(2)
    expect(result).to_contain_text("The tournament is over.")

    ok(club.send("/results", {"table": table["id"], "winners": [2]}))
    expect(result.locator("h2")).to_have_text("P1 wins")
    expect(result).to_contain_text("corrected this result")
    expect(phone.locator(".bill.won")).to_have_count(1)
    check_screen(phone, [320])

    club.adjust(rounds=2)
    club.seat(2)
    at_own_table(phone, club, "P0")
    ok(club.send("/players/1", {"out": True}, "PATCH"))
    expect(phone.locator("main")).to_contain_text("The organiser took P0 out")
    expect(phone.locator("main")).not_to_contain_text("resigned")


def test_whoever_has_the_bye_is_told_on_their_result(visit, server):
    club = Club(server, 4)
    club.seat(1)
    club.come()
    phone = opened(visit, club, "P0")
    at_own_table(phone, club, "P0")
    ok(club.at_table("P0", "/resign"))
    ok(club.send("/rounds/1/end"))
    club.join("Late")
    assert club.seat(2)["byes"] == [1]
    expect(phone.locator(".result")).to_contain_text("You sit out round 2")


def test_someone_who_resigned_is_told_no_win_when_their_bot_has_one(visit, group):
    options = {"poison_limit": 1, "safe_limit": 1}
    table = group("wine", 3, options, first=0, pace=10)
    table.act(0, "serve poisoned 1")
    table.act(1, "drink")
    table.act(2, "serve poisoned 0")
    table.post("resign", 2)
    page = visit(table.link(2))
    table.act(0, "drink")
    expect(page.locator(".result h2")).to_have_text("Nobody scores")
    expect(page.locator(".result")).to_contain_text("What a bot won for Carmela counts for nobody")
    expect(page.locator("main")).not_to_contain_text("Carmela won")
    expect(page.locator(".confetti, .place.winner")).to_have_count(0)
    table.post("rematch", 0)
    told(page, "Nobody scored in the last game")


def test_a_name_that_is_in_already_is_sent_to_the_organiser(visit, server):
    club = Club(server, ["Iñaki"])
    phone = visit(f"/tournament/{club.id}", failures=True)
    key(phone, "name").fill("Iñaki")
    key(phone, "name").press("Enter")
    expect(phone.locator(".refusal")).to_contain_text("ask the organiser for your link")


def test_taking_someone_out_is_confirmed_and_they_can_be_struck_from_the_ranks(visit, server):
    club = Club(server)
    club.seat(1)
    teacher = opened(visit, club, width=1280)
    key(key(teacher, "place-1"), "player").click()
    key(teacher, "ranked").press("Space")
    expect(key(teacher, "place-1")).to_contain_text("not ranked")
    key(teacher, "take_out").press("Enter")
    expect(teacher.locator("dialog").last).to_contain_text("P0 loses the game that is in play")
    assert club.place("P0")["out"] is None
    key(teacher, "sure").press("Enter")
    expect(teacher.locator("dialog")).to_have_count(0)
    assert (club.place("P0")["out"], club.place("P0")["rank"]) == ("removed", None)


def test_the_organiser_mends_a_name_a_dead_phone_and_a_result(visit, server):
    club = Club(server, ["Rude", "Bo", "Cy", "Di"])
    table = club.seat(1)["tables"][0]
    teacher = opened(visit, club, width=1280)
    key(key(teacher, "place-1"), "player").click()
    key(teacher, "name-1").fill("Ada")
    key(teacher, "name-1").press("Enter")
    expect(teacher.locator("main")).not_to_contain_text("Rude")

    key(key(teacher, "place-1"), "player").press("Enter")
    key(teacher, "relink").click()
    link = key(teacher.locator("dialog"), "link").input_value()
    club.tokens["Ada"] = link.partition("#token=")[2]
    spare = visit(link[link.index("/tournament/") :])
    at_own_table(spare, club, "Ada")
    expect(spare.locator(".bar .badge")).to_have_count(0)
    key(teacher, "close").click()

    club.come("Ada", "Bo", "Cy", "Di")
    ok(club.send("/rounds/1/end"))
    club.seat(2)
    at_own_table(spare, club, "Ada")
    key(teacher, "round").select_option("1")
    key(key(teacher, table["id"]), "correct").click()
    key(teacher, "winner-1").click()
    key(teacher.locator("dialog"), "submit").click()
    expect(key(teacher, table["id"])).to_contain_text("corrected")
    leader = club.look()["standings"][0]
    assert (leader["player"], leader["wins"]) == (table["players"][0], 1)


def test_the_projector_fits_its_screen_and_turns_its_pages(visit, server):
    long = [f"Alexander Schwarzenberg {n}" for n in range(8)]
    club = Club(server, [*long, *(f"Maria Fernanda {n}" for n in range(25))], minutes=10)
    wall = visit(None, width=1920)
    wall.clock.install()
    wall.goto(f"/tournament/{club.id}/tv")
    expect(wall.locator(".roster li")).to_have_count(33)
    club.seat(1)
    expect(wall.locator(".round-clock")).to_contain_text("left")
    ranked, seated = set(), set()
    clipped = """all => all
        .filter((x) => x.scrollHeight > x.clientHeight || x.scrollWidth > x.clientWidth)
        .map((x) => x.className)"""
    for width, height in ((1920, 1080), (1024, 768), (1280, 720)):
        wall.set_viewport_size({"width": width, "height": height})
        for _ in range(3):
            ranked.update(wall.locator(".standings tbody .column-name:visible").all_text_contents())
            seated.update(wall.locator(".seated-names bdi:visible").all_text_contents())
            parts = wall.locator("html, .panel, .seated-names span, .column-name")
            assert parts.evaluate_all(clipped) == []
            wall.clock.run_for(8000)
    assert (ranked, len(seated)) == (set(club.tokens), 32)
    check_screen(wall, [1280])
