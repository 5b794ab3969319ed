"""The HTTP calls, grouped as in docs/reference/http.md."""
