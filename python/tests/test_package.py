"""The package as users get it, and its manual."""

import doctest
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import inarow

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/embedding.md"])
def test_the_manual(page):
    text = (ROOT / page).read_text().replace("```\n", "\n")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize(
    "work", ["solve(Game())", "Game().next_free_cell(0, 0)", "judge(numpy.ones((9, 3), int))"]
)
def test_python_exits_cleanly_while_a_daemon_thread_works(work):
    program = (
        "import numpy, threading, time\nfrom inarow import *\n"
        f"def work():\n    while True: {work}\n"
        "threading.Thread(target=work, daemon=True).start()\ntime.sleep(0.2)"
    )
    assert run(sys.executable, "-c", program).returncode == 0


def test_it_installs_from_git_and_by_sdist_and_wheel_and_runs_without_numpy(tmp_path):
    clone = tmp_path / "clone"
    files = run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT, check=True).stdout
    for name in files.splitlines():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *command, cwd=clone, check=True)
    # With no option, `build` makes the sdist, and then the wheel from that.
    built = run(sys.executable, "-m", "build", "-n", "-o", tmp_path, clone, cwd=tmp_path)
    assert built.returncode == 0, built.stdout + built.stderr

    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    [wheel] = tmp_path.glob("*.whl")
    for index, source in enumerate([wheel, f"git+{clone.as_uri()}"]):
        target = tmp_path / f"installed{index}"
        run(*pip, "--target", target, source, check=True)
        assert "Attempt a move" in (target / "inarow/_core.pyi").read_text()
        assert (target / "inarow/py.typed").exists()
        program = "import inarow; print(inarow.__version__, inarow.judge([(1, 0, 0)])[0].name)"
        alone = {**os.environ, "PYTHONPATH": str(target)}
        outcome = run(sys.executable, "-S", "-c", program, cwd=tmp_path, env=alone)
        assert outcome.stdout == f"{inarow.__version__} CONTINUES\n", outcome.stderr
