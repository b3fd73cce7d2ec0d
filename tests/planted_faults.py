"""Shows that `inarow check` passes the right solutions and catches each fault planted in them.

A fault must first prove real: on its witness, the right solution agrees with `inarow judge` and
the faulty one does not. scripts/test-check installs what this needs, and runs it.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples"
SOLUTIONS = ROOT / "tests/solutions"
PAGE = ROOT / "docs/solving.md"

# Each right solution. A witness does not go through the checker, so a script is listed with the
# expression that gives its statuses.
RIGHT = {
    EXAMPLES / "solution.cpp": "",
    EXAMPLES / "solution.js": "processMoves(n, k, moves)",
    EXAMPLES / "solution.py": "process_moves(n, k, moves)",
    SOLUTIONS / "Main.java": "",
    SOLUTIONS / "game_class.mjs": "((g) => moves.map((move) => g.move(...move)))(new Game(n, k))",
    SOLUTIONS / "game_class.py": "[g.make_move(*m) for g in [TicTacToe(n, k)] for m in moves]",
    SOLUTIONS / "helpers.py": "play_game(n, k, moves)",
    SOLUTIONS / "ordered_map.cpp": "",
    SOLUTIONS / "run_lengths.py": "solve(n, k, moves)",
    SOLUTIONS / "solution_class.cjs": "new Solution().judgeMoves(n, k, moves)",
    SOLUTIONS / "solution_class.py": "Solution().ticTacToe(n, k, moves)",
    SOLUTIONS / "unexported.js": "gameStatus(n, k, moves)",
    SOLUTIONS / "unordered_map.cpp": "",
}
STARTERS = [EXAMPLES / "Starter.java", EXAMPLES / "starter.cpp"]

PYTHON_DRIVER = """from typing import List
{source}
import json
for n, k, moves in json.loads(input()):
    print(json.dumps({call}))
"""
JAVASCRIPT_DRIVER = """{source}
import("node:fs").then((fs) => {{
  for (const [n, k, moves] of JSON.parse(fs.readFileSync(0))) console.log(JSON.stringify({call}));
}});
"""
# 10 s of CPU and 2 GB. Node and Java reserve far more than they use, so addresses are not limited.
LIMITED = ["sh", "-c", 'ulimit -c 0; ulimit -t 10; ulimit -d 2000000; exec "$@"', "sh"]

# The checker's verdicts, as faults.toml names them.
VERDICTS = {
    "passed": "pass",
    "wrong answer": "wrong",
    "state kept between calls": "wrong",
    "crashed": "crash",
    "too slow": "slow",
    "too much memory": "memory",
}
# A fault of time or memory burns all that it is given. Right solutions get the default limits.
TIGHT_LIMITS = ["--time", "2", "--memory", "500"]

Game = tuple[int, int, list[list[int]]]


class Failure(Exception):
    pass


def require(condition: object, message: str) -> None:
    if not condition:
        raise Failure(message)


def run(command: Sequence[str | Path], text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=600)


def output_of(command: Sequence[str | Path], text: str = "") -> str:
    done = run(command, text)
    require(done.returncode == 0, f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


# Witnesses


def rounds(k: int, cells: dict[int, list[tuple[int, int]]]) -> Game:
    """The named players take their cells in order. Every other move is far from all the rest."""
    waiting = {player: list(own) for player, own in cells.items()}
    moves: list[list[int]] = []
    while any(waiting.values()):
        player, far = len(moves) % k + 1, 1000 + 3 * len(moves)
        moves.append([player, *(waiting[player].pop(0) if waiting.get(player) else (far, far))])
    return 10**9, k, moves


def walk(k: int, length: int, down: int, right: int) -> Game:
    """Legal moves, each one step of (down, right) from the last."""
    start = 0 if right >= 0 else 10**9 - 1
    return 10**9, k, [[i % k + 1, i * down, start + i * right] for i in range(length)]


def game_from(recipe: str) -> Game:
    n, k, moves = eval(recipe, {"rounds": rounds, "walk": walk})
    in_32_bits = all(-(2**31) <= number < 2**31 for move in moves for number in move)
    in_limits = 1 <= n <= 10**9 and 1 <= k <= 10**5 and len(moves) <= 200_000
    require(in_limits and in_32_bits, f"{recipe} is outside the problem's limits")
    return n, k, moves


# Solutions and faults


@dataclass(frozen=True)
class Program:
    """A solution's source, in a folder of its own."""

    original: Path
    source: str
    folder: Path

    @cached_property
    def arguments(self) -> list[str | Path]:
        """What `inarow check` takes for it, after any compiling."""
        file = self.folder / self.original.name
        file.write_text(self.source)
        if file.suffix == ".cpp":
            output_of(["g++", "-std=c++20", "-O1", file, "-o", self.folder / "program"])
            return ["--", self.folder / "program"]
        if file.suffix == ".java":
            output_of(["javac", file])
            return ["--", "java", "-cp", self.folder, file.stem]
        return [file]

    def check_syntax(self) -> None:
        if self.original.suffix == ".py":
            output_of([sys.executable, "-m", "ast"], self.source)
        elif RIGHT[self.original]:
            output_of(["node", "--input-type=module", "--check"], self.source)

    def answer(self, games: list[Game]) -> object:
        """Its statuses for the last of the games, or "stopped" if it gives none."""
        call, suffix = RIGHT[self.original], self.original.suffix
        if not call:
            [(n, k, moves)] = games
            lines = [f"{n} {k}", str(len(moves)), *(f"{p} {r} {c}" for p, r, c in moves)]
            done = run([*LIMITED, *self.arguments[1:]], "\n".join(lines) + "\n")
            return done.stdout.splitlines() if done.returncode == 0 else "stopped"
        python = suffix == ".py"
        driver = self.folder / ("witness.mjs" if suffix == ".js" else "witness" + suffix)
        template = PYTHON_DRIVER if python else JAVASCRIPT_DRIVER
        driver.write_text(template.format(source=self.source, call=call))
        done = run([*LIMITED, sys.executable if python else "node", driver], json.dumps(games))
        return json.loads(done.stdout.splitlines()[-1]) if done.returncode == 0 else "stopped"


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    old: str
    new: str
    witness: str
    earlier: str = ""
    verdict: Sequence[str] = ("wrong",)

    @property
    def original(self) -> Path:
        [path] = [path for path in RIGHT if path.name == self.file]
        return path

    def planted(self) -> str:
        source = self.original.read_text()
        count = source.count(self.old)
        require(count == 1, f"the text to replace stands {count} times in {self.file}")
        return source.replace(self.old, self.new)


def read_faults() -> list[Fault]:
    groups = tomllib.loads((SOLUTIONS / "faults.toml").read_text())
    return [
        Fault(f"{group}: {name}", **fields)
        for group, faults in groups.items()
        for name, fields in faults.items()
    ]


# The tests


@dataclass(frozen=True)
class Tests:
    inarow: Path
    scratch: Path
    seed: str | None
    witnesses_only: bool

    def program(self, original: Path, source: str | None = None) -> Program:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        return Program(original, source or original.read_text(), folder)

    def judge(self, game: Game) -> list[str]:
        return output_of([self.inarow, "judge"], str(game)).splitlines()

    def expect_verdict(self, program: Program, allowed: Sequence[str]) -> None:
        arguments = program.arguments
        if self.witnesses_only:
            return
        seed = ["--seed", self.seed] if self.seed else []
        limits = TIGHT_LIMITS if {"slow", "memory"} & set(allowed) else []
        done = run([self.inarow, "check", "-o", "json", *seed, *limits, *arguments])
        said = f"exit status {done.returncode}\n{done.stdout[:1000]}{done.stderr[:1000]}"
        require(done.returncode == (0 if "pass" in allowed else 1), said)
        require(verdict_in(done.stdout) in allowed, f"expected {' or '.join(allowed)}: {said}")

    def passes(self, path: Path) -> None:
        self.expect_verdict(self.program(path), ["pass"])

    def fails_unfilled(self, path: Path) -> None:
        self.expect_verdict(self.program(path), ["wrong"])

    def is_caught(self, fault: Fault) -> None:
        faulty = self.program(fault.original, fault.planted())
        faulty.check_syntax()  # or a slip in the replacement would pass for a crash
        games = [game_from(recipe) for recipe in (fault.earlier, fault.witness) if recipe]
        costly = "slow" in fault.verdict or "memory" in fault.verdict
        if self.witnesses_only or not costly:
            expected = self.judge(games[-1])
            right = self.program(fault.original).answer(games)
            require(right == expected, "the right solution fails on the witness")
            answer = faulty.answer(games)
            require(answer != expected, "the witness does not show the fault")
            require((answer == "stopped") != (fault.verdict[0] == "wrong"), f"{answer}"[:200])
        self.expect_verdict(faulty, fault.verdict)

    def page_is_true(self, faults: list[Fault]) -> None:
        page = PAGE.read_text()
        code = (EXAMPLES / "solution.cpp").read_text()
        require(f"```cpp\n{code}```" in page, "its C++ differs from examples/solution.cpp")
        rows = re.findall(r"^\| (.+) \| `(\(.+\))` \| `(.+)` \| `(.+)` \|$", page, re.MULTILINE)
        require(len(rows) == page.count("| `("), "a row of its table of faults cannot be read")
        require(rows, "it has no table of faults")
        by_name = {fault.name.split(": ")[1].lower(): fault for fault in faults}
        for name, recipe, right, wrong in rows:
            require(name.lower() in by_name, f"no fault is called {name}")
            fault, (n, k, moves) = by_name[name.lower()], game_from(recipe)
            faulty = self.program(fault.original, fault.planted())
            *before, last = self.judge((n, k, moves))
            require(last == right != wrong, f"{name}: the right status is {last}")
            require(faulty.answer([(n, k, moves)]) == [*before, wrong], f"{name}: not {wrong}")
            for index in range(len(moves)):
                shorter = (n, k, moves[:index] + moves[index + 1 :])
                agrees = faulty.answer([shorter]) == self.judge(shorter)
                require(agrees, f"{name}: {shorter} is shorter")


def verdict_in(report: str) -> str:
    verdict = str(json.loads(report)["verdict"])
    return VERDICTS.get(verdict, verdict)


def attempt(name: str, test: Callable[[], None]) -> bool:
    try:
        test()
    except (Failure, subprocess.TimeoutExpired) as failure:
        print(f"FAILED {name}: {failure}\n", end="", flush=True)
        return False
    print(f"ok     {name}\n", end="", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test-check", description=__doc__)
    parser.add_argument("inarow", type=Path, help="the command to test")
    parser.add_argument("--only", default="", metavar="REGEX", help="choose tests by name")
    parser.add_argument("--seed", help="for inarow check")
    parser.add_argument("--jobs", type=int, default=os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", 1))
    parser.add_argument(
        "--witnesses",
        action="store_true",
        help="do not run inarow check, and prove the faults of time and memory too",
    )
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="inarow-faults-") as scratch:
        tests = Tests(options.inarow.resolve(), Path(scratch), options.seed, options.witnesses)
        faults = read_faults()
        named = {
            **{f"right: {path.name}": partial(tests.passes, path) for path in RIGHT},
            **{f"starter: {path.name}": partial(tests.fails_unfilled, path) for path in STARTERS},
            f"page: {PAGE.name}": partial(tests.page_is_true, faults),
            # The slowest stand last in the file, and start first so that no core ends alone.
            **{fault.name: partial(tests.is_caught, fault) for fault in reversed(faults)},
        }
        chosen = {name: test for name, test in named.items() if re.search(options.only, name)}
        with ThreadPoolExecutor(options.jobs) as pool:
            results = list(pool.map(attempt, chosen, chosen.values()))
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
