"""Routes, sockets and limits. docs/http.md is its interface; docs/hosting.md says how to run it."""
