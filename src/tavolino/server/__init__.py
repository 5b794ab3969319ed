"""The `serve` process: its connections, logs, metrics, readiness and LAN addresses."""
