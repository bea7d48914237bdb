"""The steps of a student's function, as both tracers record them.

src/teaching/check/code_trace.h describes the lines that go to the game.
"""
from __future__ import annotations

import bisect
from typing import Any, Dict, Iterator

MOST_STEPS_SENT = 1000
MOST_LINES_LISTED = 400
LONGEST_TEXT = 240
# How many rounds to keep at each end of a long loop: fewer, if the trace is long even so.
ROUNDS_KEPT = (4, 2, 1)
SHORT_TRACE = 150
DEPTHS_KEPT = 6  # at each end of a deep recursion

Message = Dict[str, Any]


class Function:
    """One of the student's, from line `first` to `last` of `lines`. A script is cell 0."""

    def __init__(self, name: str, cell: int, lines: list[str], first: int, last: int,
                 file: str = "") -> None:
        self.name, self.cell, self.lines, self.first, self.last = name, cell, lines, first, last
        self.file = file  # if it is in a module that the student's file imports

    def holds(self, other: Function) -> bool:
        return other.lines is self.lines and self.first <= other.first <= self.last

    def source(self, first: int, last: int) -> str:
        return " ".join(line.strip() for line in self.lines[first - 1:last])[:2 * LONGEST_TEXT]

    def indent(self, line: int) -> int:
        text = "".join(self.lines[line - 1:line]).expandtabs(4)
        return len(text) - len(text.lstrip())

    def listing(self) -> Message:
        lines = self.lines[self.first - 1:self.last][:MOST_LINES_LISTED]
        return {"listing": [line.expandtabs(4).rstrip()[:LONGEST_TEXT] for line in lines],
                "first": self.first}


class Call:
    """One run of a function. `known` is replaced and never changed, so steps can share it."""

    def __init__(self, function: Function, depth: int) -> None:
        self.function = function
        self.depth = depth
        self.known: dict[str, str] = {}
        self.step: Step | None = None


class Step:
    """A line as it ran. One that calls a helper is resumed afterwards, as a second step."""

    def __init__(self, call: Call, line: int, last_line: int, is_resumed: bool) -> None:
        self.call, self.line, self.last_line, self.is_resumed = call, line, last_line, is_resumed
        self.known = call.known
        self.values: dict[str, str] = {}
        self.tests: list[Message] = []
        self.is_optional = is_resumed  # left out if nothing came of it
        self.steps_skipped = self.rounds_skipped = 0  # just before it

    def note(self, values: dict[str, str]) -> None:
        """What the line has given to variables."""
        if values:
            self.values.update(values)
            self.known = self.call.known = {**self.call.known, **values}

    def message(self, listing: int) -> Message:
        function = self.call.function
        return {"step": listing, "function": function.name, "cell": function.cell,
                "file": function.file,
                "line": self.line, "last": self.last_line, "depth": self.call.depth,
                "indent": function.indent(self.line) - function.indent(function.first),
                "source": function.source(self.line, self.last_line), "tests": self.tests[:40],
                "values": [[name, text[:LONGEST_TEXT], name in self.values]
                           for name, text in {**self.known, **self.values}.items()][-100:],
                "skipped": self.steps_skipped, "rounds": self.rounds_skipped}


def folded(steps: list[Step], kept: int) -> list[Step]:
    """Without the middle rounds of long loops. A round begins where a call repeats a line."""
    visits: dict[tuple[Call, int], list[int]] = {}
    for index, step in enumerate(steps):
        step.rounds_skipped = 0
        if not step.is_resumed:
            visits.setdefault((step.call, step.line), []).append(index)

    def fold(at: int, end: int) -> Iterator[Step]:
        while at < end:
            same = [] if steps[at].is_resumed else visits[steps[at].call, steps[at].line]
            starts = same[bisect.bisect_left(same, at):bisect.bisect_left(same, end)] or [at]
            rounds = list(zip(starts, starts[1:]))
            if len(rounds) > 2 * kept + 1:
                steps[rounds[-kept][0]].rounds_skipped = len(rounds) - 2 * kept
                del rounds[kept:-kept]
            for start, following in rounds:
                yield steps[start]
                yield from fold(start + 1, following)
            yield steps[starts[-1]]
            at = starts[-1] + 1
    return list(fold(0, len(steps)))


class Recorder:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.was_stopped = False

    def begin(self, call: Call, line: int, last_line: int, is_resumed: bool = False) -> Step:
        call.step = Step(call, line, last_line, is_resumed)
        self.steps.append(call.step)
        return call.step

    def enter(self, call: Call, last_line: int) -> Step:
        """The heading, which sets the parameters. It is no round of a loop on the same line."""
        step = self.begin(call, call.function.first, last_line, True)
        step.is_optional = False
        return step

    def resume(self, step: Step) -> Step:
        return self.begin(step.call, step.line, step.last_line, True)

    def shortened(self) -> list[Step]:
        whole = [step for step in self.steps if step.values or step.tests or not step.is_optional]
        for kept in ROUNDS_KEPT:
            steps = folded(whole, kept)
            if len(steps) <= SHORT_TRACE:
                break
        deepest = max((step.call.depth for step in steps), default=0)
        middle = range(DEPTHS_KEPT, deepest - DEPTHS_KEPT + 1)
        steps = [step for step in steps if step.call.depth not in middle]
        del steps[MOST_STEPS_SENT // 2:-MOST_STEPS_SENT // 2]
        places = {step: index for index, step in enumerate(whole)}
        for before, step in zip(steps, steps[1:]):
            step.steps_skipped = places[step] - places[before] - 1
        return steps

    def messages(self) -> Iterator[Message]:
        listed: list[Function] = []
        for step in self.shortened():
            if step.call.function not in listed:
                listed.append(step.call.function)
                yield step.call.function.listing()
            yield step.message(listed.index(step.call.function))
        if self.was_stopped:
            yield {"stopped": True}
