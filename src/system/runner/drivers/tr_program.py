"""A student's file, loaded as far as the exercises need, and what went wrong in it."""
from __future__ import annotations

import ast
import builtins
import difflib
import itertools
import re
import signal
import sys
import time
from types import FrameType, ModuleType
from typing import Any, Dict, Iterator

import tr_statements
import tr_stand_ins

STATEMENT_SECONDS = 0.5
IMPORT_SECONDS = 10.0
MOST_SLOW_STATEMENTS = 3

Message = Dict[str, Any]


class Stop(BaseException):
    """Ends a student's code from outside. Its argument is the problem's code."""


def stop_for_time(number: int, frame: FrameType | None) -> None:
    raise Stop("endless")


def stop_for_input(*prompt: Any) -> str:
    raise Stop("input")


def limit_time(seconds: float) -> None:
    """In processor time, so that a busy machine gives the same result. 0 lifts the limit."""
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    # Python cannot be interrupted within one long operation, or some waits. These two kill it.
    signal.setitimer(signal.ITIMER_PROF, seconds * 4)
    signal.setitimer(signal.ITIMER_REAL, seconds * 12)


def let_stop_through(statement: ast.stmt) -> None:
    """Puts a handler that raises Stop again before each that could swallow it."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Try) and node.handlers:
            name = ast.Name("__stop__", ast.Load())
            handler = ast.ExceptHandler(name, None, [ast.Raise(None, None)])
            ast.copy_location(handler, node.handlers[0])  # so that it is no step in a trace
            node.handlers.insert(0, ast.fix_missing_locations(handler))


class Program:
    def __init__(self, cells: list[tr_statements.Cell], exercises: list[str]) -> None:
        self.cells = {cell.name: cell for cell in cells}
        self.exercises = exercises
        self.definitions: dict[str, Message] = {}
        # Why a name that the file meant to bind is not there.
        self.failures: dict[str, Message] = {}
        self.left_out: list[Message] = []

        sys.modules["student"] = ModuleType("student")
        self.names = vars(sys.modules["student"])
        self.names.update(__stop__=Stop, get_ipython=tr_stand_ins.Nothing(),
                          display=tr_stand_ins.Nothing())
        setattr(builtins, "input", stop_for_input)
        setattr(time, "sleep", lambda seconds: None)
        signal.signal(signal.SIGVTALRM, stop_for_time)
        tr_stand_ins.install()

        for cell in cells:
            self.note_syntax_errors(cell)
        self.run_what_is_needed()
        for cell in cells:
            self.note_if_not_python(cell)
        self.note_misspelt_names()
        self.names.setdefault("change_player", lambda player: 3 - player)

    def place(self, cell: tr_statements.Cell, line: int) -> Message:
        source = cell.lines[line - 1].strip() if 0 < line <= len(cell.lines) else ""
        return {"cell": cell.number, "line": line, "source": source[:200]}

    def note_syntax_errors(self, cell: tr_statements.Cell) -> None:
        for start, line, why in cell.broken:
            problem = {"problem": "syntax", "text": why[:200], **self.place(cell, line)}
            self.left_out.append(problem)
            # A comment may lead the first piece, and a decorator any.
            text = "\n".join(cell.lines[start - 1:start + 20])
            bound = re.match(r"(?:\s*[#@].*\n)*\s*(?:def\s+(\w+)|class\s+(\w+)|(\w+)\s*=)", text)
            if bound:
                self.failures[bound.group(bound.lastindex or 0)] = problem

    def note_if_not_python(self, cell: tr_statements.Cell) -> None:
        """Text is worth a word only if it has an exercise that no code has."""
        for number, line in enumerate([] if cell.is_python else cell.lines, 1):
            defined = re.match(r"\s*def (\w+)", line)
            if cell.is_code or (defined and defined[1] in {*self.exercises} - {*self.definitions}):
                self.left_out.append({"problem": "cell", **self.place(cell, number)})
                return

    def note_misspelt_names(self) -> None:
        """Functions that no exercise uses, and that are named almost as an unwritten one is."""
        unwritten = [name for name in self.exercises if name not in self.failures
                     and self.definitions.get(name, {"stub": True})["stub"]]
        unused = ((cell, node) for cell in self.cells.values() for node in cell.statements
                  if isinstance(node, ast.FunctionDef) and node.name not in self.names
                  and not node.name.startswith("test"))
        for cell, node in itertools.islice(unused, 200):
            for name in difflib.get_close_matches(node.name.lower(), unwritten, 1, 0.8):
                self.left_out.append({"problem": "misspelt", "text": name,
                                      **self.place(cell, node.lineno)})

    def run_what_is_needed(self) -> None:
        cells = [cell for cell in self.cells.values() for _ in cell.statements]
        statements = [statement for cell in self.cells.values() for statement in cell.statements]
        dependencies = tr_statements.Dependencies(statements)
        names = dependencies.names
        written: dict[str, Message] = {}
        slow = 0
        for index in sorted(dependencies.needed(self.exercises)):
            statement = statements[index]
            if isinstance(statement, ast.FunctionDef):
                if statement.name in written:
                    self.left_out.append({"problem": "replaced", **written.pop(statement.name)})
                if not tr_statements.is_stub(statement):
                    written[statement.name] = self.place(cells[index], statement.lineno)
            if slow < MOST_SLOW_STATEMENTS or isinstance(statement, (ast.FunctionDef, ast.Import)):
                problem = self.run(cells[index], statement)
                if problem:
                    self.failures.update(dict.fromkeys(names[index].binds, problem))
                    slow += problem["problem"] == "endless"
        for name, definition in self.definitions.items():
            reads = {read for index in dependencies.needed([name]) for read in names[index].reads}
            definition["uses"] = sum(1 << index for index, other in enumerate(self.exercises)
                                     if other in reads)

    def run(self, cell: tr_statements.Cell, statement: ast.stmt) -> Message | None:
        before = {name: self.names.get(name) for name in self.exercises}
        imports = any(isinstance(node, (ast.Import, ast.ImportFrom))
                      for node in ast.walk(statement))
        problem = None
        try:
            let_stop_through(statement)
            # As by "from __future__ import annotations": a slip in one does no harm.
            code = compile(ast.Module([statement], []), cell.name, "exec")
            limit_time(IMPORT_SECONDS if imports else STATEMENT_SECONDS)
            exec(code, self.names)
            limit_time(0)
        except BaseException as error:
            limit_time(0)
            problem = {**self.place(cell, statement.lineno), **self.describe(error)}
        for name, old in before.items():
            new = self.names.get(name)
            if callable(old) and not callable(new):
                self.names[name] = old  # as after: shoot = shoot(1, ...)
            elif callable(new) and new is not old:
                stub = isinstance(statement, ast.FunctionDef) and tr_statements.is_stub(statement)
                self.definitions[name] = {"stub": stub, **self.place(cell, statement.lineno)}
        return problem

    def frames_of(self, error: BaseException) -> Iterator[tuple[str, int]]:
        """The file and line of each, outermost first."""
        trace = error.__traceback__
        while trace is not None:
            yield trace.tb_frame.f_code.co_filename, trace.tb_lineno or trace.tb_frame.f_lineno or 0
            trace = trace.tb_next

    def loop_around(self, places: list[tuple[tr_statements.Cell, int]], kind: type) -> Message:
        """The outermost, since the line at which a loop is stopped differs from run to run."""
        for cell, line in places:
            for node in (node for statement in cell.statements for node in ast.walk(statement)):
                if isinstance(node, kind) and isinstance(node, ast.stmt) \
                        and node.lineno <= line <= (node.end_lineno or 0):
                    return self.place(cell, node.lineno)
        return {}

    def describe(self, error: BaseException) -> Message:
        frames = list(self.frames_of(error))
        places = [(self.cells[file], line) for file, line in frames if file in self.cells]
        place = self.place(*places[-1]) if places else {}
        kind = type(error).__name__
        # An address would differ from run to run.
        text = re.sub(r" at 0x\w+", "", str(error)[:300])

        is_endless = isinstance(error, Stop) and text == "endless"
        if is_endless or isinstance(error, MemoryError):
            loop = self.loop_around(places, ast.While) or self.loop_around(places, ast.For)
            # A loop that grows a list may run out of either time or memory first.
            return {"problem": "endless", **loop} if is_endless or loop \
                else {"problem": "memory", **place}
        if isinstance(error, Stop):
            return {"problem": text, **place}
        if isinstance(error, SystemExit):
            return {"problem": "exit", **place}
        if frames[-1][0].endswith("tr_small_numpy.py") or self.is_numpy_gap(error):
            return {"problem": "numpy", **place}
        unbound = re.match(r"name '(\w+)' is not defined", text)
        if isinstance(error, NameError) and unbound and unbound.group(1) in self.failures:
            return self.failures[unbound.group(1)]
        return {"problem": "exception", "exception": kind,
                "text": f"{kind}: {text}" if text else kind, **place}

    def is_numpy_gap(self, error: BaseException) -> bool:
        """The stand-in's numbers are plain ones, and its functions take fewer options."""
        gaps = r"'Array'|unexpected keyword|'(float|int|bool)' object has no attribute"
        if isinstance(error, (ZeroDivisionError, OverflowError)):
            return bool(tr_stand_ins.numpy_used)
        return tr_stand_ins.uses_small_numpy() and isinstance(error, (TypeError, AttributeError)) \
            and bool(re.search(gaps, str(error)))
