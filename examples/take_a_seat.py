"""Take a seat at a live table over HTTP, and play at random. It needs only Python.

python examples/take_a_seat.py INVITE_LINK [NAME]
"""

import json
import random
import secrets
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

TOKEN = secrets.token_hex(16)  # our own, so that joining twice still takes one seat


def call(url, body=None):
    """Joining and acting are both safe to repeat, so passing failures are simply retried."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    for _ in range(30):
        try:
            with urlopen(Request(url, data, headers), timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code < 500 and refusal.code != 429:
                reason = json.load(refusal)
                if reason["code"] in ("prompt_answered", "stood_in"):  # a bot was quicker
                    return None
                sys.exit(reason["detail"])
            time.sleep(float(refusal.headers.get("Retry-After", 1)))
        except OSError:
            time.sleep(1)
    sys.exit("The server does not answer.")


def choose(view, actions):
    return random.choice(actions)


def main(invite, name="Robot"):
    server, _, table_id = invite.split("#")[0].split("?")[0].rstrip("/").rpartition("/t/")
    url = f"{server}/api/tables/{table_id}"
    call(f"{url}/join", {"name": name, "token": TOKEN})
    table = call(url)
    while table["status"] != "over":
        since = table["events_from"] + len(table["events"])
        if prompt := table["prompt"]:
            action = choose(table["view"], prompt["actions"])
            body = {"prompt": prompt["id"], "action": action, "since": since}
            table = call(f"{url}/actions", body) or call(url)
        else:
            time.sleep(0.2)
            table = call(f"{url}?since={since}")
    print(f"{name} had seat {table['seat']} and won a share of {table['returns'][table['seat']]}.")


if __name__ == "__main__":
    main(*sys.argv[1:3]) if len(sys.argv) > 1 else sys.exit(__doc__)
