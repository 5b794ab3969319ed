"""Puzzles, from the home page to the list's ticks."""

import re

from playwright.sync_api import expect

import tavolino
from tests.browser.checks import check_screen, heard, key, listen, log_of, unfold
from tests.browser.games.taps import answer
from tests.browser.games.test_guides import by_keyboard
from tests.browser.test_family_theme import assert_all_family
from tests.support.club import Club
from tests.support.http_players import ok


def after_moves(page, count):
    page.wait_for_selector(f'.puzzle-card[data-moves="{count}"]')


def test_a_puzzle_is_solved_by_keyboard_across_a_reload(visit):
    puzzles = tavolino.puzzles("sumo")
    puzzle = next(each for each in puzzles if each.grade == 2 and len(each.answers) == 2)
    number = puzzles.index(puzzle) + 1
    page = visit("/", width=320)
    key(page, "puzzles").click()
    unfold(page, "2")
    page.get_by_label(f"Puzzle {number}", exact=True).click()
    after_moves(page, 0)
    listen(page)
    slower = answer(page, lambda _: puzzle.answers[1], by_keyboard)
    after_moves(page, 1)
    assert any("Win the game" in sentence for sentence in heard(page))
    page.reload()
    after_moves(page, 1)
    answer(page, lambda _: puzzle.answers_after([slower])[0], by_keyboard)
    expect(page.locator(".puzzle-card")).to_contain_text(re.compile("Solved!.*could win"))
    expect(key(page, "next")).to_be_focused()
    expect(key(page, "next")).to_have_attribute("href", re.compile(puzzles[number].id))
    check_screen(page, [320])

    page.get_by_label("All puzzles").click()
    unfold(page, "2")
    expect(page.get_by_label(f"Puzzle {number}, solved")).to_be_visible()
    check_screen(page, [390])


def test_a_solution_that_is_shown_plays_out_in_the_family_theme_and_is_not_counted(visit):
    puzzles = tavolino.puzzles("sicilianos")
    puzzle = puzzles[-1]
    page = visit(f"/puzzles/sicilianos/{puzzle.id}?theme=family", width=320)
    answer(page, lambda actions: min(set(actions) - set(puzzle.answers)))
    expect(key(page, "retry")).to_be_focused()
    assert_all_family(page)
    key(page, "retry").press("Enter")

    key(page, "show").press("Enter")
    expect(key(page, "play")).to_be_focused()
    expect(page.locator(".puzzle-reason")).to_be_visible()
    assert_all_family(page)
    for made in range(puzzle.grade):
        after_moves(page, made)
        page.locator('[data-key="play"]:not([aria-busy])').press("Enter")
    expect(page.locator(".puzzle-card")).to_contain_text("That wins the game.")
    assert_all_family(page)
    page.goto("/puzzles/sicilianos")
    page.locator(".puzzle-grade").last.click()
    expect(page.get_by_label(f"Puzzle {len(puzzles)}, solution seen")).to_be_visible()
    expect(page.locator(".puzzle-tiles .solved")).to_have_count(0)


def test_a_tournament_offers_puzzles_while_a_player_waits_and_calls_them_back(visit, server):
    club = Club(server, ["Ada", "Bo", "Cy", "Di"], game="wine")
    page = visit(f"/tournament/{club.id}#token={club.tokens['Ada']}")
    key(page, "puzzles").click()
    key(page, "next").click()
    after_moves(page, 0)
    ok(club.send("/rounds", {"round": 1}))
    expect(page).to_have_url(re.compile(f"/t/{club.look('Ada')['table']}$"))


def test_a_wrong_move_is_answered_on_the_board_and_the_next_try_earns_no_tick(visit):
    puzzle = next(each for each in tavolino.puzzles("sumo") if each.grade == 1)
    page = visit(f"/puzzles/sumo/{puzzle.id}")
    after_moves(page, 0)
    told_so_far = len(log_of(page))
    answer(page, lambda actions: min(set(actions) - set(puzzle.answers)))
    expect(key(page, "retry")).to_be_focused()
    assert len(log_of(page)) > told_so_far
    key(page, "retry").click()
    with page.expect_response("**/api/me/puzzles"):
        answer(page, lambda _: puzzle.answers[0])
    expect(page.locator(".puzzle-card")).to_contain_text("That wins the game.")
    page.get_by_label("All puzzles").click()
    expect(page.get_by_label("Puzzle 1, solution seen")).to_be_attached()
