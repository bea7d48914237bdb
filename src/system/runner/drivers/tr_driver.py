"""Calls a student's Python functions for the game. It knows no right answer.

Usage: tr_driver.py FILE FOLDER NAME:KINDS...
src/teaching/check/protocol.h describes the lines that go each way.
"""
from __future__ import annotations

import inspect
import json
import math
import os
import random
import signal
import sys
import time
import warnings
from typing import Any, Callable

import tr_statements
from tr_program import Message, Program, limit_time
from tr_stand_ins import Sink, numpy_used

CALL_SECONDS = 0.5
RUN_SECONDS = 5.0
MOST_ITEMS = 600
MOST_VALUES = 4000

# The student's code gets /dev/null as its standard streams, so it cannot disturb these.
requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
encoder = json.JSONEncoder(allow_nan=False)


def send(message: Message) -> None:
    # The first line end finishes whatever a killed worker left half written.
    replies.write(b"\n" + encoder.encode(message).encode() + b"\n")
    replies.flush()


def plain(value: Any, budget: list[int], depth: int = 0) -> Any:
    """The value in JSON's own types, whatever it was made of, and of a bounded size."""
    budget[0] -= 1
    if type(value) is float and math.isfinite(value):
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:60]
    if isinstance(value, (list, tuple)) and depth < 4 and budget[0] > 0:
        items = value if len(value) <= MOST_ITEMS else [*value[:MOST_ITEMS - 1], value[-1]]
        if {*map(type, items)} == {float} and math.isfinite(sum(items)):  # a path, in one go
            budget[0] -= len(items)
            copied = list(items)
        else:
            copied = [plain(item, budget, depth + 1) for item in items]
        return tuple(copied) if isinstance(value, tuple) else copied
    if hasattr(value, "__float__") and not isinstance(value, complex):
        if isinstance(value, int) and abs(value) < 1e15:
            return int(value)
        return float(value) if abs(value) < math.inf else {"object": str(float(value))}
    return {"object": f"<{type(value).__name__}>"}


def shown(value: Any) -> str:
    """A plain value as Python prints it, with long lists cut short."""
    if isinstance(value, dict):
        return str(value["object"])
    if not isinstance(value, (list, tuple)):
        return repr(value)
    items = [*map(shown, value)] if len(value) <= 5 \
        else [*map(shown, value[:2]), "...", shown(value[-1])]
    return ("(%s)" if isinstance(value, tuple) else "[%s]") % ", ".join(items)


def right_helper(index: int, helper: str, own: Any) -> Callable[..., Any]:
    """Stands in for a helper, by asking the game."""
    try:
        names = list(inspect.signature(own).parameters)
    except (TypeError, ValueError):
        names = []

    def ask(*arguments: Any, **named: Any) -> Any:
        given = [*arguments, *(named[name] for name in names if name in named)]
        try:
            send({"ask": index, "arguments": given})
        except (TypeError, ValueError):
            send({"ask": index, "arguments": plain(given, [MOST_VALUES])})
        answer = json.loads(requests.readline())
        if answer == "refused":
            raise TypeError(helper + shown(plain(tuple(given), [50])))
        if helper == "format_coord":
            return [[tuple(corner), width, height] for corner, width, height in answer]
        return tuple(answer) if isinstance(answer, list) else answer
    return ask


def read_arguments(kinds: str, line: bytes) -> list[Any]:
    return [tuple(value) if kind == "b"
            else {int(player): tank for player, tank in value.items()} if kind == "T"
            else value for kind, value in zip(kinds, json.loads(line))]


def change(old: Any, new: Any, path: str = "") -> Message:
    """The first part of an argument that differs, as it was and as it is; or nothing."""
    if isinstance(old, dict) and isinstance(new, dict):
        parts = (change(old.get(key), new.get(key), f"{path}[{json.dumps(str(key))}]"
                        if path else f"[{key!r}]") for key in {**old, **new})
        return next(filter(None, parts), {})
    new = plain(new, [MOST_VALUES])
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = (change(a, b, f"{path}[{i}]") for i, (a, b) in enumerate(zip(old, new)))
        return next(filter(None, parts), {})
    return {} if old == new else {"before": f"{path} = {shown(plain(old, [MOST_VALUES]))}",
                                  "after": f"{path} = {shown(new)}"}


def changed_argument(name: str, kinds: str, line: bytes, arguments: list[Any]) -> Message:
    originals = read_arguments(kinds, line)
    if name == "shoot":  # the one change that is asked for
        player, tanks = arguments[:2]
        originals[1][player]["tank_angle"] = tanks.get(player, {}).get("tank_angle")
    for index, (old, new) in enumerate(zip(originals, arguments)):
        if repr(old) != repr(new) and (found := change(old, new)):
            return {"changed": index, **found}
    return {}


def answer(program: Program, name: str, kinds: str, line: bytes) -> Message:
    arguments = read_arguments(kinds, line)
    tanks = list(arguments[kinds.index("T")].values()) if "T" in kinds else []
    sink = Sink()
    numpy_used.clear()
    try:
        limit_time(CALL_SECONDS)
        value = plain(program.names[name](*arguments), [MOST_VALUES])
        angles = [plain(tank.get("tank_angle"), [1]) for tank in tanks]
        changed = changed_argument(name, kinds, line, arguments) if "X" in kinds else {}
        limit_time(0)
    except BaseException as error:
        limit_time(0)
        return program.describe(error)
    # The value may be long, and the game reads past it to find any member that follows.
    return {"shown": shown(value)[:200], "printed": sink.used, "angles": angles, **changed,
            "value": value}


def work(program: Program, index: int, replaced: int, calls: list[bytes]) -> None:
    for other, name in enumerate(program.exercises):
        if replaced >> other & 1:
            program.names[name] = right_helper(other, name, program.names.get(name))
    random.seed(0)
    name, kinds = sys.argv[3 + index].split(":")
    for line in calls:
        late = time.process_time() > RUN_SECONDS
        reply = {"problem": "endless"} if late else answer(program, name, kinds, line)
        send({**reply, "stand_in": True} if "arrays" in numpy_used else reply)
        if reply.get("problem") in ("endless", "memory"):
            return


def ending(status: int) -> Message:
    if not os.WIFSIGNALED(status):
        return {"problem": "exit"}
    if os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGALRM):
        return {"problem": "endless"}
    return {"problem": "crash", "text": signal.strsignal(os.WTERMSIG(status))}


def serve(program: Program) -> None:
    """Each run has a process of its own, so that nothing it does can affect the next."""
    for request in requests:
        if request.startswith(b"run "):
            index, replaced, count = map(int, request.split()[1:])
            calls = [requests.readline() for _ in range(count)]
            worker = os.fork()
            if worker == 0:
                try:
                    work(program, index, replaced, calls)
                finally:
                    os._exit(0)
            send({"end": True, **ending(os.waitpid(worker, 0)[1])})


def main(load: type[Program] = Program) -> None:
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    warnings.simplefilter("ignore")
    sys.path.append(sys.argv[2])
    random.seed(0)
    try:
        with open(sys.argv[1], encoding="utf-8") as file:
            cells = tr_statements.read_cells(file.read(), sys.argv[1].endswith(".ipynb"),
                                             sys.argv[2], set())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        send({"ready": False})
        return
    program = load(cells, [word.split(":")[0] for word in sys.argv[3:]])
    for index, name in enumerate(program.exercises):
        found = program.definitions.get(name) or program.failures.get(name)
        if found:
            send({"function": index, **found})
    for problem in program.left_out[:100]:
        send({"skipped": True, **problem})
    send({"ready": True})
    serve(program)


if __name__ == "__main__":
    main()
