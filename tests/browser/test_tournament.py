"""A lesson's tournament, from the teacher's laptop, the projector and the pupils' phones."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_screen, key
from tests.browser.test_family_theme import assert_all_family
from tests.server.party import ok
from tests.tournaments.club import Club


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
    key(teacher, "end").click()
    key(teacher, "sure").click()
    key(pupil, "tournament").click()
    expect(pupil.locator("main")).to_contain_text("Final standings")
    expect(pupil.locator(".standings .own .column-wins")).to_have_text("1")
    check_screen(pupil, [320, 390])
    assert_all_family(teacher)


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
    club = Club(server, 33, minutes=10)
    wall = visit(None, width=1920)
    wall.clock.install()
    wall.goto(f"/tournament/{club.id}/tv")
    expect(wall.locator(".roster li")).to_have_count(33)
    club.seat(1)
    expect(wall.locator(".seating-row")).to_have_count(16)
    expect(wall.locator(".round-clock")).to_contain_text("left")
    names = set()
    for _ in range(6):
        names.update(wall.locator(".standings tbody .column-name").all_text_contents())
        wall.clock.run_for(8000)
    assert names == set(club.tokens)
    clipped = "all => all.filter((x) => x.scrollHeight > x.clientHeight).map((x) => x.className)"
    for width, height in ((1920, 1080), (1024, 768), (1280, 720)):
        wall.set_viewport_size({"width": width, "height": height})
        assert wall.locator("html, .panel").evaluate_all(clipped) == []
    check_screen(wall, [1280])
