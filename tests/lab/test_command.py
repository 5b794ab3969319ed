import codecs
import csv
import json
import sys
from collections import Counter
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path

import pytest

import tavolino
from tavolino.lab.plan import Variant, plan
from tavolino.lab.run.batches import play_batch
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats import results
from tavolino.wording import Words
from tests.lab.commands import write_held_bot

PICTURE = "o o o\n o o\n. + .\n x x\nx x x\n"


def sheet(path):
    assert Path(path).read_bytes().startswith(codecs.BOM_UTF8)
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def kept_records():
    return [tavolino.read_record(path) for path in sorted(Path("kept").iterdir())]


def test_seats_are_rotated_over_one_shuffle_and_one_run_of_dice(lab):
    [match] = lab.matches("sicilianos --bots easy,random,random --games 5 --records kept")
    assert (match["games"], match["deals"]) == (6, 2)
    records = kept_records()
    assert [record.names.index("easy") for record in records] == [0, 1, 2, 0, 1, 2]
    luck = [
        [text for seat, text in record.to_json()["actions"] if seat < 0 and "stolen" not in text]
        for record in records
    ]
    shared = min(map(len, luck[:3]))
    assert shared > 67
    assert luck[0][:shared] == luck[1][:shared] == luck[2][:shared] != luck[3][:shared]


def test_the_figures_are_those_of_the_kept_records(lab):
    [match] = lab.matches("wine --bots easy,random --set players=4 --games 80 --records kept")
    totals = Counter()
    for record in kept_records():
        state, first = record.replay(), int(record.to_json()["actions"][0][1][-1])
        totals["bot.easy"] += state.returns()[record.names.index("easy")]
        totals["place.2"] += state.returns()[(first + 1) % 4]
        totals["ending.last"] += state.observe(None).view["result"]["reason"] == "last"
        totals["turns"] += state.observe(None).view["round"]
        totals["decisions"] += state.steps - 1
    values = {key: figure["value"] for key, figure in match["measures"].items()}
    assert {key: values[key] * 80 for key in totals} == pytest.approx(dict(totals))
    skill = values["bot.easy"] - values["bot.random"]
    assert values["skill.easy>random"] == pytest.approx(skill, abs=1e-5)


def test_no_two_bots_share_a_seed_in_any_game_match_or_run(lab):
    write_held_bot()
    for seed in (0, 1):
        lab.printed(f"wine --bots held:Bot --sweep safe_limit=1,2 --games 50 --seed {seed}")
    seeds = [seed for seed in Path("seeds").read_text().split() if seed != "0"]
    assert len(set(seeds)) == len(seeds) == 2 * 2 * 50 * 3


def test_sweeps_multiply_and_each_match_is_as_it_would_be_alone(lab):
    matches = lab.matches("wine --games 20 --sweep players=2..3 --sweep Safe-Limit=1,3")
    assert [match["label"] for match in matches][1:3] == [
        "players=2, safe_limit=3",
        "players=3, safe_limit=1",
    ]
    [alone] = lab.matches("wine --games 20 --set safe_limit=1")
    assert alone["measures"] == matches[2]["measures"]


def test_a_sweep_takes_lists_presets_and_files_as_people_save_them(lab):
    Path("mine.txt").write_text(PICTURE.upper(), encoding="utf-16", newline="\r\n")
    Path("notes.json").write_text("[3, 4]", encoding="utf-8-sig")
    boards = lab.matches("sumo --bots random --games 1 --sweep", "board=Wide, mine.txt")
    assert boards[1]["options"]["board"] == PICTURE.strip()
    notes = lab.matches("sicilianos --bots random --games 1 --sweep notes=[1,2],notes.json,default")
    assert [match["options"]["notes"][0] for match in notes] == [1, 3, 5000]


def test_a_ladder_puts_each_bot_against_a_table_of_the_one_before(lab):
    matches = lab.matches("wine --bots random,easy,HARD --ladder --games 3")
    assert [match["bots"] for match in matches] == [
        ["easy", "random", "random"],
        ["hard", "easy", "easy"],
    ]
    assert "skill.hard>easy" in matches[1]["measures"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess", "no game called"),
        ("wine --set colour=red", "no option “colour”"),
        ("wine --bots easy,clever", "no bot called “clever”"),
        ("wine --bots easy,", "no bot called “”"),
        ("wine --bots nowhere:Bot", "No module named 'nowhere'"),
        ("wine --bots json:JSONDecoder", "not a class with an act method"),
        ("wine --bots hard(effort=3)", "write hard@100"),
        ("wine --bots hard@0", "effort must be"),
        ("wine --bots hard@many", "an effort as @100"),
        ("wine --bots easy --bots Easy,easy", "twice"),
        ("wine --sweep effort=3,8", "repeat --bots"),
        ("wine --opening -1", "--opening must be"),
        ("wine --variant absent.toml", "absent.toml: cannot be read"),
        ("wine --variant default --variant default", "a name of its own"),
        ("wine --csv same.csv --games-csv ./same.csv", "two outputs"),
        ("sicilianos --sweep bombs=absent.toml", "neither JSON, a preset nor a file"),
        ("sumo --bots easy,easy,easy", "2 seats"),
        ("sumo --bots easy --ladder", "at least two bots"),
        ("wine --sweep players=2,9", "players must be"),
        ("wine --sweep colour=1,2", "no option “colour”"),
        ("wine --sweep players", "KEY=A,B"),
        ("wine --sweep players=2,,3", "KEY=A,B"),
        ("wine --sweep players=4..2", "KEY=A,B"),
        ("wine --sweep players=2,2", "twice"),
        ("wine --sweep players=2 --sweep players=3", "twice"),
        ("sumo --sweep board=slim,narrow", "“narrow”"),
        ("sumo --sweep turn_limit=2..999999999", "more than 1,000"),
        ("sumo --sweep turn_limit=2..900 --sweep max_stones=1..9", "more than 1,000"),
        ("wine --games 0", "--games must be"),
        ("wine --jobs 0", "--jobs must be"),
        ("wine --effort 0", "effort must be"),
        ("wine --jobs 2 --scheduler tcp://127.0.0.1:1", "does not go with"),
        ("wine --report nowhere/report.html", "cannot be written"),
        ("wine --csv .", "cannot be written"),
        ("wine --records /dev/null/kept", "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(lab, monkeypatch, line, reason):
    monkeypatch.setattr(
        "tavolino.lab.run.scheduler.run", lambda *_: pytest.fail("a game was played")
    )
    assert reason in lab.refusal(line)


def test_a_bad_swept_file_is_named(lab):
    Path("four.txt").write_text(PICTURE.replace("x", ".", 1))
    assert "four.txt" in lab.refusal("sumo --sweep board=slim,four.txt")
    Path("cut.json").write_text("[1, 2")
    assert "cut.json: It is not valid JSON" in lab.refusal("sicilianos --sweep notes=cut.json")


@pytest.mark.parametrize(
    ("library", "line", "extra"),
    [("scipy", "wine", "lab"), ("distributed", "wine --scheduler tcp://127.0.0.1:1", "dask")],
)
def test_a_missing_library_gives_the_command_that_installs_it(
    lab, monkeypatch, library, line, extra
):
    monkeypatch.setitem(sys.modules, library, None)
    assert f'pip install ".[{extra}]"' in lab.refusal(line)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = Counter(), [], []
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def handle_data(self, text):
        self.texts.append(text)


def test_every_output_has_the_figures_and_users_text_stays_text(lab):
    names = ["=1+1", "<img src=x onerror=f()>", "$\\frac$ 日本", "[red]\x1b[2J"]
    for name in names:
        Path(name).write_text(PICTURE)
    line = "sumo --bots easy,random --games 4 --report r.html --csv r.csv --games-csv g.csv --sweep"
    printed = lab.printed(line, "board=" + ",".join(names))
    assert "[red]" in printed
    assert "\x1b" not in printed

    rows = sheet("r.csv")
    assert rows[0]["board"] == sheet("g.csv")[0]["board"] == "'=1+1"
    [battles, *_] = [row for row in rows if row["measure"] == "battles"]
    assert float(battles["low"]) < float(battles["value"]) < float(battles["high"])
    value = float(battles["value"])
    assert f"{value:.{2 if value < 10 else 1}f} (" in printed

    page = Page("r.html")
    assert page.tags["svg"] == 7
    assert not {"img", "script", "link"} & set(page.tags)
    links = [value for key, value in page.attributes if key.endswith(("href", "src"))]
    assert all(link.startswith("#") for link in links)
    ids = [value for key, value in page.attributes if key == "id"]
    assert len(ids) == len(set(ids))
    for name in names[:3]:
        assert page.texts.count(f"board={name}") > 10  # in the tables and in the charts


def test_a_damaged_checkpoint_or_a_changed_bot_starts_the_run_again(lab):
    def checkpoint():
        sys.modules.pop("mine", None)
        variants = [Variant({"safe_limit": str(limit)}, {"safe_limit": limit}) for limit in (1, 2)]
        found = Checkpoint(plan("wine", variants, [["mine:Bot"]], 10), rows=True)
        found.resume()
        return found

    lab.write_bot("mine", "return seen.legal_actions[0]")
    first = checkpoint()
    [series] = first.experiment.series
    batch = play_batch(series, range(3, 5), first.keep, first.builds[0])
    first.add(0, range(3, 5), batch)
    first.save()
    assert checkpoint().progress == [([range(3), range(5, 10)], batch.totals)]
    whole = first.path.read_text()
    for damaged in (whole[:-9], whole.replace("[5, 10]", "[6, 10]"), "[]"):
        first.path.write_text(damaged)
        assert checkpoint().games_left == 20
    first.path.write_text(whole)
    assert checkpoint().games_left == 16
    lab.write_bot("mine", "return seen.legal_actions[-1]")
    assert checkpoint().games_left == 20
    with pytest.raises(tavolino.TavolinoError, match="their games would differ"):
        play_batch(series, range(1), first.keep, first.builds[0])
    lab.write_bot("mine", "return seen.legal_actions[0]")
    first.spool.discard()
    assert checkpoint().games_left == 20


def test_a_row_a_game_tells_what_its_record_does(lab):
    line = "wine --bots easy,random --sweep players=2,3 --games 12 --records kept --games-csv g.csv"
    matches, rows = lab.matches(line), sheet("g.csv")
    assert [row["players"] for row in rows] == ["2"] * 12 + ["3"] * 12
    for row in rows:
        record = tavolino.read_record(Path("kept", row["record"]))
        state, seats = record.replay(), range(record.game.players)
        assert [row[f"seat.{seat}.bot"] for seat in seats] == record.names
        assert [float(row[f"seat.{seat}.share"]) for seat in seats] == state.returns()
        assert row["ending"] == state.observe(None).view["result"]["reason"]
        assert int(row["turns"]) == state.observe(None).view["round"]
    assert rows[0]["seat.2.bot"] == ""
    turns, spread = sorted(int(row["turns"]) for row in rows[12:]), matches[1]["lengths"]
    assert [spread[key] for key in ("min", "p25", "median", "max")] == [
        turns[at] for at in (0, 2, 5, 11)
    ]
    assert dict(spread["counts"]) == Counter(turns)


def test_a_cache_that_cannot_be_written_does_not_stop_a_run(lab):
    Path("cache").touch()
    assert json.loads(lab.printed("wine --games 5 --games-csv g.csv --json"))["matches"]
    assert len(sheet("g.csv")) == 5


def test_a_swept_count_stays_a_number_and_a_name_is_never_converted(lab):
    Path("rules.json").write_text("{}")
    names = "--variant 1/2=rules.json --variant a;@b=rules.json"
    lab.printed(f"wine --bots random --games 2 {names} --sweep players=2,3 --csv r.csv")
    rows = sheet("r.csv")
    assert {row["variant"] for row in rows} == {"'1/2", "a;'@b"}
    assert {row["players"] for row in rows} == {"2", "3"}
    assert all(row["measure"][0] != "'" for row in rows)


def test_every_rung_can_be_seated_by_its_number(lab):
    levels = [f"level{number}" for number in range(1, 9)]
    matches = lab.matches(f"wine --bots {','.join(levels).upper()} --ladder --games 2")
    assert [match["bots"][:2] for match in matches] == [[b, a] for a, b in pairwise(levels)]


def test_a_level_that_falls_back_under_a_variant_is_named_in_every_output(lab, monkeypatch):
    def falls_back_with_three(level, game):
        reason = {"key": "lab.verdict.unvaried", "params": {}}
        return reason if level == "level2" and game.players == 3 else None

    monkeypatch.setattr(results, "caveat", falls_back_with_three)
    line = "wine --bots level2,random --bots level2@5 --sweep players=2,3 --games 2"
    [warning] = [each for each in lab.results(line)["warnings"] if "same few games" in each]
    assert warning == f"players=3, level2: {Words().say('lab.verdict.unvaried')}"
    assert warning in lab.printed(f"{line} --report r.html")
    assert warning in Path("r.html").read_text(encoding="utf-8")
