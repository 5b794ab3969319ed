"""`update` changes a region in place, and what a person is doing there goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import key, middle, told

_SET_UP = """async () => {
  for (const name of ["dom", "forms", "widgets"]) {
    Object.assign(window, await import(`/static/shell/${name}.js`));
  }
  window.root = h("main");
  window.calls = [];
  document.body.replaceChildren(root);
}"""


@pytest.fixture
def page(visit):
    page = visit("/parents", width=1280)
    page.locator("h1").wait_for()
    page.evaluate(_SET_UP)
    return page


def drawer(page, source):
    """`source` draws from some facts; the result updates the page with new ones."""
    page.evaluate(f"() => {{ window.draw = {source} }}")
    return lambda facts=None: page.evaluate("(facts) => update(root, () => draw(facts))", facts)


def test_any_drawing_updates_to_any_other_as_if_drawn_afresh(page):
    differing = page.evaluate("""() => {
      let seed = 1;
      const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
      const pick = (...choices) => choices[roll(choices.length)];
      const tree = (depth) => Array.from({ length: roll(5) }, () => {
        if (depth === 0 || roll(4) === 0) return pick("a", "b", 0, null);
        if (roll(9) === 0) return once("part", () => h("hr"));
        const [make, tag] = pick([h, "div"], [h, "span"], [h, "a"], [s, "a"], [s, "g"]);
        return make(tag, {
          class: pick(null, "x", "x y", "y"), "data-key": pick(null, null, "1", "2", "3"),
          title: pick(null, "t", "u"), style: pick(null, { top: "1px" }, { "--n": 2 }),
        }, tree(depth - 1));
      });
      return Array.from({ length: 400 }, () => seed = roll(2147483646) + 1).filter((start) => {
        seed = start;
        update(root, () => tree(3));
        seed = start;
        return !root.isEqualNode(h("main", null, tree(3)));
      });
    }""")
    assert differing == []


def test_typing_selection_scrolling_and_open_details_survive_news_and_reordering(page):
    show = drawer(
        page,
        """(rows) => rows.map((row) => h("div", { class: "row" },
          field(row, nameInput("", row)),
          h("details", null, h("summary", null, `more ${row}`), rows.length),
          h("div", { id: row, style: { height: "20px", overflow: "auto" } },
            h("p", { style: { height: "200px" } }, row))))""",
    )
    show(["a", "b"])
    page.get_by_text("more b").click()
    page.get_by_label("b").press_sequentially("Nicco")
    page.keyboard.press("Shift+ArrowLeft")
    page.evaluate("b.scrollTop = 50")
    page.evaluate("root.addEventListener('focusout', () => calls.push('blur'))")
    for rows in (["c", "a", "b"], ["b", "a", "c"], ["a", "c", "b"], ["b"]):
        show(rows)
        assert page.locator("label").all_text_contents() == rows
    page.keyboard.type("olo")
    expect(page.get_by_label("b")).to_have_value("Niccolo")
    assert page.evaluate("[b.scrollTop, root.querySelector('details').open, calls]") == [
        50,
        True,
        [],
    ]


def test_drawing_the_same_again_touches_nothing(page):
    show = drawer(
        page,
        """() => form({ submit: "Go", onSubmit() {} },
          field("Level", select({ key: "level", choices: [[1, "one"]], value: 1 }), "Help"),
          toggle({ key: "on", label: "On", on: true }),
          s("svg", { viewBox: "0 0 1 1", style: { "--n": 1 } }, s("text", null, "x")))""",
    )
    show()
    changes = page.evaluate("""() => {
      const watcher = new MutationObserver(() => {});
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      watcher.observe(root, all);
      update(root, draw);
      return watcher.takeRecords().length;
    }""")
    assert changes == 0


def test_only_the_newest_listener_hears_and_a_disabled_control_stops_acting(page):
    show = drawer(page, "([n, why]) => button({ key: 'go', why, onPress: () => calls.push(n) }, n)")
    show([1, None])
    show([2, None])
    key(page, "go").click()
    show([3, "Not now"])
    key(page, "go").click(force=True)
    told(page, "Not now")
    assert page.evaluate("calls") == [2]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_press_survives_news_but_never_answers_the_next_question(page, by_key):
    show = drawer(
        page,
        """([prompt, news]) => h("div", { "data-about": prompt },
          button({ key: "go", onPress: () => calls.push(prompt) }, h("b", null, "Go")), news)""",
    )
    show(["first", 0])
    key(page, "go").focus()
    page.mouse.move(*middle(key(page, "go")))
    device, what = (page.keyboard, [" "]) if by_key else (page.mouse, [])
    for meanwhile in (["first", 1], ["second", 2], ["second", 3]):
        device.down(*what)
        show(meanwhile)
        device.up(*what)
    assert page.evaluate("calls") == ["first", "second"]


def test_controls_follow_a_changed_drawing_and_go_back_when_refused(page):
    show = drawer(
        page,
        """([level, on, name]) => {
          const onChange = (value) => value === 3 && Promise.reject(new Error("No"));
          const choices = [1, 2, 3].map((n) => [n, `level ${n}`]);
          return [select({ key: "level", choices, value: level, onChange }),
            toggle({ key: "on", label: "On", on, onChange }),
            h("input", { "data-key": "name", value: name })];
        }""",
    )
    show([1, False, "Al"])
    key(page, "level").select_option("level 2")
    key(page, "on").check()
    key(page, "name").fill("Alb")
    show([2, True, "Bo"])
    expect(key(page, "name")).to_have_value("Alb")
    key(page, "name").blur()
    show([1, False, "Cy"])
    expect(key(page, "on")).not_to_be_checked()
    expect(key(page, "name")).to_have_value("Cy")
    expect(key(page, "level")).to_have_value("level 1")
    key(page, "level").select_option("level 3")
    expect(key(page, "level")).to_have_value("level 1")


def test_a_form_stays_busy_and_keeps_its_refusal_through_news(page):
    show = drawer(
        page,
        """() => {
          const name = nameInput("");
          const onSubmit = () => new Promise((_, refuse) => {
            calls.push(live(name).value);
            window.refuse = refuse;
          });
          return form({ submit: "Go", onSubmit }, name);
        }""",
    )
    show()
    show()
    key(page, "name").fill("Al")
    page.keyboard.press("Enter")
    show()
    page.keyboard.press("Enter")
    page.evaluate("refuse(new Error('Taken'))")
    show()
    expect(page.locator(".refusal")).to_have_text("Taken")
    expect(key(page, "submit")).to_be_enabled()
    assert page.evaluate("calls") == ["Al"]


def test_parts_with_a_life_of_their_own_stay_on_the_page_untouched(page):
    page.evaluate("() => { window.own = h('div', { class: 'box' }, nameInput('')) }")
    show = drawer(
        page,
        """([part, twin]) => h("section", null, twin && h("div", { class: "box" }, "twin"), own,
          once(part, () => (calls.push(part), h("dialog", null, part))))""",
    )
    show(["a", False])
    key(page, "name").fill("Al")
    page.evaluate("""() => {
      own.addEventListener("focusout", () => calls.push("blur"));
      window.motion = own.animate({ opacity: [0.5, 1] }, 1e9);
    }""")
    show(["a", True])
    show(["b", False])
    assert page.evaluate("[calls, own.isConnected, motion.playState]") == [
        ["a", "b"],
        True,
        "running",
    ]
    page.evaluate("root.querySelector('dialog').showModal()")
    show(["b", True])
    assert page.evaluate("root.querySelector('dialog').matches(':modal')")


def test_focus_stays_in_the_region_when_its_control_goes(page):
    show = drawer(page, "([tag, name]) => h(tag, null, button({ key: name }, name))")
    show(["p", "go"])
    key(page, "go").focus()
    show(["div", "go"])
    expect(key(page, "go")).to_be_focused()
    show(["div", "stop"])
    expect(page.locator("main")).to_be_focused()
