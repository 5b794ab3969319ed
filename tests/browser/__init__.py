"""A package, so that the browser, and the event loop that it holds, end with these tests."""
