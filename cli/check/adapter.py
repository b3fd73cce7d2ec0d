"""Runs a Python solution for `inarow check`. runner.hpp describes the arguments and the lines."""

import sys

# With -c, a file such as json.py in the current folder would replace the standard one.
if "" in sys.path:
    sys.path.remove("")

import __future__

import ast
import collections
import gc
import inspect
import itertools
import json
import os
import time
import traceback
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, NoReturn

# Coding sites import these unasked.
SITE_MODULES = ["bisect", "collections", "functools", "heapq", "itertools", "math", "sys", "typing"]
SIGNS_OF_A_SCRIPT = {"input", "stdin", "argv", "fileinput", "open"}


class AsksForInput(BaseException):
    """Not an Exception, so that it also ends a loop that asks again after any error."""


def no_input(prompt: object = "") -> NoReturn:
    raise AsksForInput("input() has nothing to read: the game is in the arguments")


def text(value: str) -> str:
    return str.encode(value, errors="backslashreplace")[:8000].decode(errors="ignore")


def shown(value: object) -> str:
    return text(repr(value)[:200])


def described(error: BaseException) -> str:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != "<string>" and not isinstance(error, SyntaxError)
    ]
    lines = traceback.format_list(frames[-5:]) + traceback.format_exception_only(type(error), error)
    return text("".join(lines))


def words_in(tree: ast.AST) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, (ast.Name, ast.Attribute))
    }


def without_calls(tree: ast.Module) -> ast.Module:
    definitions = [node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    own = {node.name for node in definitions}
    kept = [node for node in tree.body if node in definitions or not words_in(node) & own]
    return ast.Module(kept, [])


def load(path: str, module: types.ModuleType, tree: ast.Module) -> str:
    """Runs a statement at a time, as definitions may follow a script. Returns the first error."""
    names = vars(module)
    names.update({name: __import__(name) for name in SITE_MODULES})
    for library in (typing, collections):
        names.update({name: getattr(library, name) for name in vars(library)["__all__"]})
    names.update(__file__=path, input=no_input)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag
    in_script, first_error = False, ""
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), path, "exec", flags), names)
        except (AsksForInput, SystemExit):
            in_script = True
        except Exception as error:
            # A script fails for want of input, which is no fault of the function.
            if not in_script and not words_in(tree) & SIGNS_OF_A_SCRIPT:
                first_error = first_error or described(error)
    return first_error


def takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def methods_of(owner: type) -> Iterator[tuple[str, Any]]:
    for name in dir(owner):
        member = inspect.getattr_static(owner, name, None)
        if name.startswith("__") or isinstance(member, type):
            continue
        if isinstance(member, (staticmethod, classmethod)):
            yield name, getattr(owner, name)
        elif callable(member):
            yield name, types.MethodType(member, owner)


def functions_of(module: types.ModuleType, tree: ast.Module) -> Iterator[dict[str, object]]:
    uses: dict[str, set[str]] = collections.defaultdict(set)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            uses[node.name] |= words_in(node)
        elif isinstance(node, ast.Assign) and node in tree.body:
            for name in words_in(node.targets[0]):
                uses[name] |= words_in(node.value)

    def entry(owner: str, name: str, function: Any, made_from: list[int]) -> dict[str, object]:
        counts = [count for count in (1, 3) if takes(function, count)]
        return {
            "owner": owner,
            "name": name,
            "takes": counts,
            "parameters": list(inspect.signature(function).parameters) if counts else [],
            "owner_takes": made_from,
            "uses": sorted(uses[name]),
            "exported": False,
        }

    for name, value in list(vars(module).items()):
        if isinstance(value, type) and value.__module__ == module.__name__:
            made_from = [count for count in (0, 2) if takes(value, count)]
            for method_name, method in methods_of(value):
                if method_name in uses:  # and not inherited from a library
                    yield entry(name, method_name, method, made_from)
        elif callable(value) and not isinstance(value, type) and name in uses:
            yield entry("", name, value, [])


def caller(module: types.ModuleType, owner: str, name: str, shape: str) -> Callable[..., object]:
    def call(n: int, k: int, moves: list[list[int]]) -> object:
        if shape == "game":
            return getattr(getattr(module, owner)() if owner else module, name)(n, k, moves)
        method = getattr(getattr(module, owner)(n, k), name)
        if shape == "moves":
            return method(moves)
        if shape == "move":
            return [method(move) for move in moves]
        first, second, third = map(int, shape)
        return [method(move[first], move[second], move[third]) for move in moves]

    return call


def play(call: Callable[..., object], line: bytes) -> dict[str, object]:
    # Parsing makes every large number a new object, as on a site.
    gc.disable()
    game = json.loads(line)
    count = len(game["moves"])
    gc.freeze()  # or the solution would pay for collections that visit the input
    gc.enable()
    start = time.process_time()
    try:
        result = call(game["n"], game["k"], game["moves"])
        if not isinstance(result, Iterable) or isinstance(result, (str, bytes, Mapping, Set)):
            return {"returned": shown(result)}
        statuses = list(itertools.islice(result, count + 10))
        seconds = time.process_time() - start
        items = [text(item) if isinstance(item, str) else [shown(item)] for item in statuses]
        return {"statuses": items, "seconds": seconds}
    except BaseException as error:
        return {"error": described(error)}


def main() -> None:
    path, *entry = sys.argv[1:]
    sys.argv = [path]
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    streams: list[Any] = [sys.stdout, sys.stderr]
    for stream in streams:
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    with open(3, "rb") as questions, open(4, "w") as answers:

        def answer(message: dict[str, object]) -> None:
            for stream in streams:
                if not stream.closed:
                    stream.flush()
            print(json.dumps(message), file=answers, flush=True)

        module = sys.modules["__solution__"] = types.ModuleType("__solution__")
        try:
            with open(path, "rb") as file:
                tree = ast.parse(file.read(), path)
            load_error = load(path, module, without_calls(tree) if entry[3:] else tree)
        except (SyntaxError, ValueError) as error:
            answer({"load_error": described(error), "functions": []})
            for _ in questions:  # to end now would pass for a crash, and hide the error
                answer({"error": described(error)})
            return
        functions = [] if entry else list(functions_of(module, tree))
        answer({"load_error": load_error, "functions": functions})
        for line in questions:
            answer(play(caller(module, *entry[:3]), line))


main()
