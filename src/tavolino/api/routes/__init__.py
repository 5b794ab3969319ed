"""The HTTP calls, grouped as in docs/http.md."""
