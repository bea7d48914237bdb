"""Run by gdb, which runs c_driver.c's program: steps through each call, and tells the steps.

The driver talks to the game as ever, on the streams that it has from gdb. It forks a worker for
each run, and gdb follows that while the driver waits.
"""
from __future__ import annotations

import json
import os
import re
import sys
from typing import Any

import gdb  # type: ignore[import]

sys.path.insert(0, os.getcwd())
from tr_steps import Call, Function, Recorder, Step  # noqa: E402

MOST_STEPS = 1500
MOST_DEPTH = 100
STUDENT_FILE = "student.c"
SETTINGS = ("startup-with-shell off", "auto-solib-add off", "follow-fork-mode child",
            "detach-on-fork off", "print inferior-events off", "print frame-arguments none",
            "print elements 12", "print address off", "environment LD_BIND_NOW 1",
            "breakpoint always-inserted on", "trust-readonly-sections on")

with open("submission.txt", encoding="utf-8") as source:
    lines = source.read().split("\n")
# Without comments, and with a blank line at each end, so that a line's number is its index.
code = [re.sub(r"//.*|/\*.*?\*/|^\s*(#|/?\*[ *]).*", "", line).strip() for line in ["", *lines, ""]]
functions: dict[str, Function] = {}
last_signal: list[str] = []


def command(text: str) -> None:
    gdb.execute(text, to_string=True)


def is_running() -> bool:
    return bool(gdb.selected_inferior().pid) and not last_signal


def shown(value: Any, depth: int = 0) -> str:
    """gdb's own form has 17 digits, which would make 0.1 look like a fault."""
    kind = value.type.strip_typedefs()
    try:
        if kind.code == gdb.TYPE_CODE_FLT:
            digits = repr(float(value)) if kind.sizeof > 4 else f"{float(value):.9g}"
            return digits[:-2] if digits.endswith(".0") else digits
        if kind.code == gdb.TYPE_CODE_PTR and depth < 2:
            return f"&({shown(value.dereference(), depth + 1)})" if int(value) else "NULL"
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return "{%s}" % ", ".join(f"{field.name}={shown(value[field], depth + 1)}"
                                      for field in kind.fields())
        if kind.code == gdb.TYPE_CODE_ARRAY:
            count = kind.range()[1] + 1
            items = [shown(value[i], depth + 1) for i in range(min(count, 8))]
            return "{%s}" % ", ".join(items + ["..."] * (count > 8))
        return str(value)
    except gdb.error:
        return "?"


def is_students(frame: Any) -> bool:
    table = frame.find_sal().symtab
    return table is not None and table.filename == STUDENT_FILE


def function_of(frame: Any) -> Function:
    symbol = frame.function()
    if symbol.name not in functions:
        body = gdb.block_for_pc(int(symbol.value().address))
        last = max(entry.line for entry in symbol.symtab.linetable()
                   if body.start <= entry.pc < body.end)
        functions[symbol.name] = Function(symbol.name, 0, lines, symbol.line, last)
    return functions[symbol.name]


def statement_at(line: int) -> tuple[int, int]:
    """Its first and last line. gdb stops on each, in no fixed order, and they are one step."""
    def runs_on(number: int) -> bool:
        return 0 < number < len(lines) and bool(
            re.search(r"[-+*/&|,(=<>?]$", code[number]) and not code[number].endswith("*/")
            or re.match(r"&&|\|\||[-+*/?:<>] ", code[number + 1]))

    first = last = min(line, len(lines))
    while runs_on(first - 1):
        first -= 1
    while runs_on(last):
        last += 1
    return first, last


class Return(gdb.FinishBreakpoint):  # type: ignore[misc]
    """Stops as a frame returns, even in the middle of its caller's line."""
    has_happened = False

    def stop(self) -> bool:
        self.has_happened = True
        return True


def note_values(step: Step, frame: Any) -> None:
    """A variable is shown from the line that declares it. Before that it holds only rubbish."""
    values: dict[str, str] = {}
    # What the line plainly assigns is shown, even if it had that value before.
    assigned = re.findall(r"^(\w+) *[-+*/]?=[^=]", code[step.line])
    block = frame.block()
    while not block.is_static:
        for symbol in block:
            is_due = symbol.is_argument or (symbol.is_variable and symbol.line <= step.last_line)
            if is_due and not symbol.name.startswith(("tr_", "__")):
                values.setdefault(symbol.name, shown(symbol.value(frame)))
                if symbol.line >= step.line:
                    assigned.append(symbol.name)
        block = block.superblock
    step.note({name: text for name, text in values.items()
               if name in assigned or step.call.known.get(name) != text})


def follow(recorder: Recorder, depth: int) -> None:
    """From the start of one of the student's functions until it returns, or the worker ends."""
    frame = gdb.selected_frame()
    call = Call(function_of(frame), depth)
    end = Return(frame, internal=True)
    step = recorder.enter(call, statement_at(call.function.first)[1])
    note_values(step, frame)
    while is_running() and not end.has_happened:
        if len(recorder.steps) > MOST_STEPS or depth > MOST_DEPTH:
            last_signal.append("SIGALRM")
            return
        if gdb.selected_frame() == frame:
            first, last = statement_at(frame.find_sal().line)
            if first != step.line:
                note_values(step, frame)
                if code[first] not in ("{", "}"):
                    step = recorder.begin(call, first, last)
        elif is_students(gdb.selected_frame()):
            follow(recorder, depth + 1)
            if not is_running():
                return
            step = recorder.resume(step)
        else:
            command("finish")
            continue
        command("step")
    # A loop that is all on one line is never stopped in, until its time is up.
    if last_signal and gdb.selected_frame() == frame:
        first, last = statement_at(frame.find_sal().line)
        if first != step.line:
            note_values(recorder.begin(call, first, last), frame)
    if end.has_happened and end.return_value is not None:
        step.values["return"] = shown(end.return_value)


def trace_run() -> None:
    """The worker is at the start of the call."""
    recorder = Recorder()
    while is_running() and not is_students(gdb.selected_frame()):
        command("step")
    if is_running():
        follow(recorder, 0)
    if last_signal and recorder.steps:
        recorder.was_stopped = last_signal[0] in ("SIGALRM", "SIGPROF")
        if not recorder.was_stopped:
            recorder.steps[-1].values["raise"] = last_signal[0]
    for message in recorder.messages():
        # The first line end finishes whatever gdb has said.
        os.write(1, f"\n{json.dumps(message)}\n".encode())


def note_stop(event: Any) -> None:
    if isinstance(event, gdb.SignalEvent):
        last_signal.append(event.stop_signal)


def main() -> None:
    for setting in SETTINGS:
        command("set " + setting)
    command("handle SIGALRM SIGPROF stop")
    gdb.events.stop.connect(note_stop)
    gdb.Breakpoint("tr_driver_call", internal=True)
    command("run")
    while gdb.selected_inferior().num > 1:
        trace_run()
        worker = gdb.selected_inferior()
        if worker.pid:
            command("kill")
        last_signal.clear()
        command("inferior 1")
        command(f"remove-inferiors {worker.num}")
        command("continue")


main()
