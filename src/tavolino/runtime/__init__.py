"""Tables and tournaments while they are in play: memory, presence, bots' turns and jobs.

A `Runtime` is handed a store, a clock and somewhere to run jobs (see `ports`). It knows no SQL,
processes or HTTP, so the same code can run on a server, in a test or in a browser.
"""
