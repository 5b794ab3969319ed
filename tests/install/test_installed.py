"""Installed outside the checkout, with only its declared dependencies, it serves and plays."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def lend(requirements, site):
    """Link these packages of the tests' own environment into another, with all that they need."""
    for requirement in requirements:
        package = distribution(requirement.name)
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(package.locate_file(name))
        lend(applicable(package.requires or [], requirement.extras), site)


def applicable(lines, extras=()):
    return [
        each
        for each in map(Requirement, lines)
        if not each.marker or any(each.marker.evaluate({"extra": name}) for name in ("", *extras))
    ]


def install(folder, *arguments, **settings):
    """A function that runs the `tavolino` of a new environment."""
    unset = ("PYTHONPATH", "TAVOLINO_COMPILE")
    env = {name: value for name, value in os.environ.items() if name not in unset} | settings
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lend(applicable(project["dependencies"]), next(folder.glob("env/lib/*/site-packages")))
    pip = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python", "install", "--quiet"]
    pinned = ["--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*pip, *pinned, *arguments], check=True, cwd=folder, env=env)

    def start(*arguments, **streams):
        command = [folder / "env/bin/tavolino", *map(str, arguments)]
        return subprocess.Popen(command, cwd=folder, env=env, text=True, **streams)

    return start


def output(tavolino, line, typed=""):
    pipe = subprocess.PIPE
    process = tavolino(*line.split(), stdin=pipe, stdout=pipe, stderr=pipe)
    out, err = process.communicate(typed, timeout=300)
    return process.returncode, out, err


def wait_for(attempt):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        try:
            if found := attempt():
                return found
        except httpx.ConnectError:
            pass
        time.sleep(0.05)
    raise AssertionError("the installed server stopped answering")


def play_over_http(web):
    wait_for(lambda: web.get("/healthz").is_success)
    assert "<base" in web.get("/").text
    client = ROOT / "src/tavolino/web"
    # Pages are templates, and only `tsc` reads declarations.
    for file in set(client.rglob("*.*")) - {*client.rglob("index.html"), *client.rglob("*.d.ts")}:
        assert web.get(f"/static/{file.relative_to(client)}").is_success, file
    for file in ROOT.glob("src/tavolino/games/*/web/*.*"):
        assert web.get(f"/static/games/{file.parents[1].name}/{file.name}").is_success, file
    wish = {"game": "wine", "name": "Ada", "seats": ["open", "hard", "easy"]}
    table = web.post("/api/tables", json=wish).json()
    path, web.headers["Authorization"] = f"/api/tables/{table['id']}", f"Bearer {table['token']}"
    web.post(f"{path}/start").raise_for_status()

    def take_turn():
        now = web.get(path).json()
        if prompt := now["prompt"]:
            answer = {"prompt": prompt["id"], "action": prompt["actions"][0]}
            web.post(f"{path}/actions", json=answer).raise_for_status()
        return now["status"] == "over" and now

    assert sum(wait_for(take_turn)["returns"]) == 1


def check(tavolino):
    for game in ("wine", "sumo", "sicilianos"):
        code, out, err = output(tavolino, f"play {game} --seed 1 --json", "1\n" * 2000)
        assert code == 0, err
        assert sum(json.loads(out)["returns"]) == pytest.approx(1)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = tavolino("serve", "--port", port, "--db", "games.db")
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as web:
            play_over_http(web)
    finally:
        server.terminate()
        server.wait(60)


def test_from_the_built_wheel(tmp_path):
    wheel = next((ROOT / "build/wheel").glob("*.whl"), None)
    if wheel is None:
        pytest.skip("no wheel has been built; `make test` builds one")
    tavolino = install(tmp_path, "--no-index", wheel)
    if os.environ.get("TAVOLINO_COMPILE") == "1":
        assert "(compiled)" in output(tavolino, "--version")[1]
    check(tavolino)
    code, _, err = output(tavolino, "serve --db postgresql://127.0.0.1/none")
    assert (code, "[postgres]" in err) == (2, True)


def test_from_a_git_url_without_a_c_compiler(tmp_path):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    tavolino = install(tmp_path, f"git+{ROOT.as_uri()}", CC="no-such-compiler")
    assert "(interpreted)" in output(tavolino, "--version")[1]
    check(tavolino)
