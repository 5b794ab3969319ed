"""What people do at a table's page, over and over."""

from tests.browser.checks import key

# Wine, over at the first drink.
QUICK = {"poison_limit": 1, "safe_limit": 1}


def seated(visit, table, *seats, **device):
    page = visit(table.link(*seats), **device)
    page.wait_for_selector(".game-area[data-status]")
    return page


def choose(page, item):
    """From the table's menu."""
    key(page, "menu").press("Enter")
    key(page.get_by_role("dialog"), item).press("Enter")


def confirm(page):
    key(page, "sure").press("Enter")


def sit_down(page, name):
    key(page, "name").fill(name)
    key(page, "name").press("Enter")


def headline(page):
    return page.locator(".status-headline")


def alert(page, name):
    return page.locator(f'[data-alert="{name}"]')


def stop_clock(page):
    """For a page whose clock is installed: no timer fires, however slow the machine is."""
    now = page.evaluate("Math.ceil(Date.now() / 1000)")
    # Held still first, since a clock cannot be paused at a moment that it has passed.
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)


def let_ada_win(table):
    """Of a `QUICK` game for two, in which Ada serves first."""
    table.act(0, "serve poisoned 1")
    table.act(1, "drink")
