from playwright.sync_api import expect

from tests.browser.checks import back_from_cache


def test_a_page_comes_back_from_the_cache_as_it_was_and_still_works(visit):
    page = visit("/parents", bfcache=True)
    heading = page.get_by_role("heading", level=1)
    title = heading.text_content()
    page.evaluate("window.before = 'kept'")
    page.goto("/rules/wine")
    back_from_cache(page)
    assert page.evaluate("window.before") == "kept"
    expect(heading).to_have_text(title)
    page.get_by_role("link").first.click()
    expect(heading).not_to_have_text(title)
