"""A walk through every page and every phase of every game, in whatever language the page is in."""

from tests.browser.checks import key, unfold
from tests.browser.games.positions import FULL, PHASES, acting, busiest, scene, show
from tests.browser.players import NAMES, Group
from tests.support.club import Club

# Text that is cut off by, or spills out of, the button, badge or panel that it is written on.
SPILLS = """() => {
  const found = [];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!/\\p{L}{2}|\\d{3}/u.test(text.data) || !holder.checkVisibility()) continue;
    if (holder.closest(".visually-hidden, textarea, .face-down")) continue;
    range.selectNode(text);
    const own = range.getBoundingClientRect();
    for (let box = holder; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflow)) break;
      const drawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.overflow !== "visible";
      if (!drawn && !box.matches("body, button, td, th")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const sideways = Math.max(left - own.left, own.right - right);
      const over = Math.max(sideways, top - own.top - 3, own.bottom - bottom - 3);
      if (over > 2 && right - left > 1) {
        const name = box.getAttribute("class") || box.nodeName;
        found.push(`“${text.data}” is ${Math.round(over)} px outside ${name}`);
      }
      break;
    }
  }
  return found;
}"""

_PAGES = {
    "/": ".emblem svg",
    "/new/sicilianos": ".choices",
    "/parents": ".prose",
    "/card": ".card-side svg",
    "/replay": ".drop",
    "/tournament": "form",
    "/puzzles": ".puzzle-grade",
}


def pages(page, server, theme="classic"):
    """Yields a name for each screen, while the page shows it."""
    for path, landmark in _PAGES.items():
        _open(page, f"{path}?theme={theme}", landmark)
        yield path
    key(page, "next").click()
    key(page, "show").click()
    key(page, "play").wait_for()
    yield "puzzle"
    club = Club(server, NAMES[:5])
    _open(page, f"/tournament/{club.id}#token={club.organiser}", ".code")
    yield "organiser"
    club.seat(1)
    key(page, "end").wait_for()
    yield "organiser, in a round"
    _open(page, f"/tournament/{club.id}/tv", ".seating-list")
    yield "projector"

    _open(page, Group(server, "sumo", ["open", "easy"], start=False, theme=theme).link(0), ".lobby")
    yield "lobby with a bot"
    _open(page, f"/?theme={theme}", ".game-card")
    key(page.locator('[data-game="sicilianos"]'), "bots").click()
    key(page, "ready").wait_for()
    yield "goal"
    group = Group(server, "wine", 2, theme=theme, first=0)
    _open(page, group.link(0), ".tabletop")
    key(page, "hint").click()
    page.wait_for_selector(".hint p")
    yield "hint"
    key(page, "details").click()
    page.wait_for_selector("dialog[open] :is(li, table)")
    yield "hint's details"
    page.keyboard.press("Escape")
    key(page, "menu").click()
    yield "menu"
    key(page, "host").click()
    yield "host's controls"
    page.keyboard.press("Escape")
    group.finish()
    key(page, "rematch").wait_for()
    yield "result"
    _open(page, f"{group.path}/replay", ".tabletop")
    yield "replay"
    key(page, "review").click()
    page.wait_for_selector(".review .trace", state="attached")
    yield "review"
    key(page, "play-from").click()
    key(page, "practice-seat").wait_for()
    yield "play from here"
    _open(page, f"/you?theme={theme}", ".your-table")
    yield "you"
    key(page, "sign-off").click()
    yield "signing off"
    _open(page, f"/?theme={theme}", ".your-table")
    yield "home, for a returning player"


def game(page, server, name, theme="classic"):
    _open(page, f"/rules/{name}?theme={theme}", "article svg")
    yield "rules"
    _open(page, f"/learn/{name}?theme={theme}", ".lesson-text")
    yield "tutorial"
    group = Group(server, name, FULL[name].get("players", 2), start=False, theme=theme)
    _open(page, group.link(0), ".lobby")
    unfold(page)
    yield "lobby"
    key(page, "house").click()
    page.wait_for_selector(".rules-sheet")
    page.locator(".rules-sheet details").evaluate_all(
        "(all) => all.map((one) => (one.open = true))"
    )
    yield "house rules"
    page.keyboard.press("Escape")
    group.post("start", 0)
    page.wait_for_selector(".game-area[data-status=playing] .tabletop")
    for phase in PHASES[name]:
        state = busiest(name, **FULL[name])[phase]
        show(page, scene(state, acting(state), names=NAMES[: state.game.players]))
        yield phase


def _open(page, path, landmark):
    page.goto(path)
    page.wait_for_selector(landmark)
