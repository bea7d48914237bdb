"""tr_driver.py, but each call also tells its steps. No mark is ever taken from it.

sys.settrace gives the lines and their values. Comparisons are rewritten as calls that note their
operands, so that each is still evaluated once, in order, and only if it would have been.
"""
from __future__ import annotations

import ast
import builtins
import functools
import inspect
import itertools
import operator
import os
import signal
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, NamedTuple

import tr_driver
from tr_program import Message, Program, Stop, limit_time
from tr_statements import Cell
from tr_steps import Call, Function, Recorder

MOST_STEPS = 30000
MOST_DEPTH = 1000  # as Python's own, which is raised so that the tracer does not meet it
TRACE_SECONDS = 2.0  # a traced line is slower by far
MOST_ITEMS = 6
FIXED_TYPES = {int, float, bool, str, complex, range, type(None)}
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")

OPERATORS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Lt: ("<", operator.lt), ast.LtE: ("<=", operator.le), ast.Eq: ("==", operator.eq),
    ast.Gt: (">", operator.gt), ast.GtE: (">=", operator.ge), ast.NotEq: ("!=", operator.ne),
    ast.Is: ("is", operator.is_), ast.IsNot: ("is not", operator.is_not),
    ast.In: ("in", lambda a, b: a in b), ast.NotIn: ("not in", lambda a, b: a not in b),
}


def shown(value: Any, depth: int = 0) -> str:
    """Much as repr, but short, and without running a __repr__ of the student's."""
    kind = type(value)
    if kind in FIXED_TYPES:
        return repr(value)[:60] if kind is not int or value.bit_length() < 200 else "<int>"
    if kind.__module__ in ("fractions", "decimal"):
        return str(value)
    if kind.__module__ in ("numpy", "tr_small_numpy") and hasattr(kind, "tolist"):
        return shown(value.tolist(), depth)
    if depth > 2:
        return "..."
    if isinstance(value, dict):
        pairs = itertools.islice(dict.items(value), 2 * MOST_ITEMS)
        return "{%s}" % ", ".join(f"{shown(key, 3)}: {shown(item, depth + 1)}"
                                  for key, item in pairs)
    if isinstance(value, (set, frozenset)):
        return "{%s}" % shown(list(value), depth)[1:-1] if value else "set()"
    if isinstance(value, (list, tuple)):
        items = [shown(item, depth + 1) for item in value[:MOST_ITEMS]]
        if len(value) > MOST_ITEMS:
            items[2:] = [f"...{len(value) - 4} more", *(shown(v, depth + 1) for v in value[-2:])]
        form = "[%s]" if isinstance(value, list) else "(%s,)" if len(items) == 1 else "(%s)"
        return form % ", ".join(items)
    if kind.__module__ == "student" and hasattr(value, "__dict__"):
        fields = (f"{name}={shown(item, depth + 1)}" for name, item in vars(value).items())
        return f"{kind.__name__}({', '.join(fields)})"
    return f"<{kind.__name__}>"


def parts_of(name: str, value: Any) -> list[tuple[str, str]]:
    """Each tank of tank_parameters fills a row by itself."""
    if type(value) is dict and 0 < len(value) <= 2 and {*map(type, value.values())} == {dict}:
        return [(f"{name}[{shown(key)}]", shown(item)) for key, item in value.items()]
    return [(name, shown(value))]


class Statement(NamedTuple):
    """A simple statement, or the head of a compound one. It is one step, however many lines."""
    first: int
    last: int
    mentions: set[str]
    assigns: set[str]
    loop_end: int = 0  # of a for loop, which assigns only as it goes on into its body


def statement_of(node: ast.stmt | ast.ExceptHandler) -> Statement:
    parts = [part for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)
             for part in ast.walk(child)]
    last = (node.end_lineno or 0) if not hasattr(node, "body") and not hasattr(node, "cases") \
        else max([node.lineno, *(getattr(part, "end_lineno", 0) for part in parts)])
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    targets = [node.target] if isinstance(node, (ast.AugAssign, ast.For)) \
        else getattr(node, "targets", [])
    return Statement(node.lineno, last, names,
                     {part.id for target in targets for part in ast.walk(target)
                      if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)},
                     (node.end_lineno or 0) if isinstance(node, ast.For) else 0)


class Rewriter(ast.NodeTransformer):
    """Makes a < b < c into __compare__(0, a, b) and __compare__(1, __compared__(), c)."""

    def __init__(self, links: list[tuple[str, type]]) -> None:
        self.links = links  # for each comparison, its text and its operator

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        def call(name: str, *arguments: ast.expr) -> ast.expr:
            return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])

        # Python 3.8 has no unparse, so there a comparison has only its numbers.
        unparse = getattr(ast, "unparse", lambda node: "")
        first = len(self.links)
        self.links += [(unparse(ast.Compare(left, [kind], [right]))[:100], type(kind))
                       for left, kind, right in zip([node.left, *node.comparators], node.ops,
                                                    node.comparators)]
        self.generic_visit(node)
        calls = [call("__compare__", ast.Constant(first + index),
                      call("__compared__") if index else node.left, right)
                 for index, right in enumerate(node.comparators)]
        chain = ast.BoolOp(ast.And(), calls) if len(calls) > 1 else calls[0]
        return ast.fix_missing_locations(ast.copy_location(chain, node))


class Watch:
    """Follows one frame of the student's."""

    def __init__(self, tracer: Tracer, call: Call, frame: FrameType) -> None:
        self.tracer = tracer
        self.call = call
        self.is_comprehension = frame.f_code.co_name in COMPREHENSIONS
        self.is_inner = frame.f_code.co_name.startswith("<")  # that, or a lambda
        self.statements = tracer.statements[frame.f_code.co_filename]
        self.statement: Statement | None = None
        self.frame = frame
        self.line = self.offset = -1  # where its last line began
        self.is_raising = False
        self.seen: dict[str, Any] = {}
        self.globals = [name for name in frame.f_code.co_names if name in frame.f_globals]

    def note_values(self, frame: FrameType, is_finished: bool = False) -> None:
        statement = self.statement or Statement(0, 0, set(), set())
        is_over = statement.loop_end and not statement.last < frame.f_lineno <= statement.loop_end
        assigns = statement.assigns if is_finished and not is_over and not self.is_inner else ()
        values = {}
        for name, value in (*((name, frame.f_globals.get(name)) for name in self.globals),
                            *frame.f_locals.items()):
            is_same = self.seen.get(name, self) is value and name not in assigns
            if is_same and (type(value) in FIXED_TYPES or name not in statement.mentions):
                continue
            self.seen[name] = value
            if name.isidentifier() and not callable(value) and not isinstance(value, ModuleType):
                for part, text in parts_of(name, value):
                    if name in assigns or text != self.call.known.get(part):
                        values[part] = text
        if values and self.is_comprehension:  # a round shows all of its variables
            own = [name for name in frame.f_code.co_varnames if name in self.seen]
            values = {name: shown(self.seen[name]) for name in own if name.isidentifier()} or values
        if self.call.step is not None:
            self.call.step.note(values)

    def reach_line(self, frame: FrameType) -> None:
        line = frame.f_lineno
        statement = self.statements.get(line) or Statement(line, line, set(), set())
        has_looped = line == self.line or frame.f_lasti <= self.offset
        if statement is not self.statement or has_looped:
            self.note_values(frame, not self.is_raising)
            step = self.tracer.recorder.begin(self.call, statement.first, statement.last)
            step.is_optional = self.is_comprehension
        self.statement, self.line, self.offset = statement, line, frame.f_lasti
        self.is_raising = False
        if len(self.tracer.recorder.steps) > MOST_STEPS:
            raise Stop("endless")

    def resume(self) -> None:
        if self.call.step is not None:
            self.tracer.recorder.resume(self.call.step)

    def leave(self, frame: FrameType, value: Any) -> None:
        self.note_values(frame, not self.is_raising)
        if self.call.step is not None and not self.is_raising and not self.is_comprehension:
            if not frame.f_code.co_flags & inspect.CO_GENERATOR:
                self.call.step.values["return"] = shown(value)
            elif value is not None:  # or else the generator has ended
                self.call.step.values["yield"] = shown(value)
        self.tracer.stack.pop()
        if self.tracer.stack:
            self.tracer.stack[-1].resume()

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Watch:
        if event == "line":
            self.reach_line(frame)
        elif event == "return":
            self.leave(frame, argument)
        elif event == "exception" and argument[0] is not StopIteration:
            self.is_raising = True
            self.tracer.note_error(argument[1])
        return self


class Tracer(Program):
    def __init__(self, *arguments: Any) -> None:
        self.links: list[tuple[str, type]] = []
        self.statements: dict[str, dict[int, Statement]] = {}
        # Each function's def and last line, by the line where its decorators begin.
        self.spans: dict[tuple[str, int], tuple[int, int]] = {}
        self.modules: dict[str, tuple[Cell, str]] = {}  # each with its file's name
        self.functions: dict[CodeType, Function] = {}
        self.watches: dict[FrameType, Watch] = {}
        self.stack: list[Watch] = []
        self.recorder = Recorder()
        self.right_operand: Any = None
        self.error: BaseException | None = None
        vars(builtins).update(__compare__=self.compare, __compared__=lambda: self.right_operand)
        self.follow_imports()
        super().__init__(*arguments)
        for name in self.exercises:
            if callable(self.names.get(name)):
                self.names[name] = self.traced(self.names[name])

    def rewritten(self, cell: Cell, statement: ast.stmt) -> ast.stmt:
        by_line = self.statements.setdefault(cell.name, {})
        for node in ast.walk(statement):
            if isinstance(node, ast.FunctionDef):
                first = min(part.lineno for part in (node, *node.decorator_list))
                self.spans[cell.name, first] = node.lineno, node.end_lineno or node.lineno
            if isinstance(node, (ast.stmt, ast.ExceptHandler)):
                found = statement_of(node)
                for line in range(found.first, found.last + 1):
                    by_line.setdefault(line, found).mentions.update(found.mentions)
        Rewriter(self.links).visit(statement)
        return statement

    def run(self, cell: Cell, statement: ast.stmt) -> Message | None:
        return super().run(cell, self.rewritten(cell, statement))

    def follow_imports(self) -> None:
        """The modules that lie beside the student's file are theirs too."""
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            folder, file = os.path.split(loader.path)
            if folder != os.path.normpath(sys.argv[2]):
                return usual(loader, name)
            text = loader.get_source(name) or ""
            cell = Cell(0, text)
            self.modules[cell.name] = cell, file
            body = [self.rewritten(cell, statement) for statement in ast.parse(text).body]
            code: CodeType = compile(ast.Module(body, []), cell.name, "exec", dont_inherit=True)
            return code
        setattr(SourceFileLoader, "get_code", get_code)

    def compare(self, link: int, left: Any, right: Any) -> Any:
        code, kind = self.links[link]
        sign, function = OPERATORS[kind]
        result = function(left, right)
        self.right_operand = right
        step = self.stack[-1].call.step if self.stack else None
        # An array's comparison is neither true nor false. numpy calls its own truth bool or bool_.
        if step is not None and type(result).__name__ in ("bool", "bool_"):
            step.tests.append({"text": f"{shown(left)[:80]} {sign} {shown(right)[:80]}",
                               "holds": bool(result), "code": code})
        return result

    def function_of(self, code: CodeType) -> Function:
        if code not in self.functions:
            cell, file = self.modules.get(code.co_filename) or (self.cells[code.co_filename], "")
            line = code.co_firstlineno
            span = self.spans.get((cell.name, line), (line, line))
            self.functions[code] = Function(code.co_name, cell.number, cell.lines, *span, file)
        return self.functions[code]

    def enter(self, frame: FrameType, event: str, argument: Any) -> Watch | None:
        code = frame.f_code
        if code.co_filename not in self.statements:
            return None
        if len(self.stack) > MOST_DEPTH:
            raise RecursionError("maximum recursion depth exceeded")
        caller = self.stack[-1].call if self.stack else None
        if caller is not None and self.stack[-1].is_inner:
            self.stack[-1].note_values(self.stack[-1].frame)  # what it calls its helper with
        watch = self.watches.get(frame)
        if watch is not None:
            watch.resume()  # a generator goes on
        elif caller is not None and code.co_name in COMPREHENSIONS:
            watch = Watch(self, Call(caller.function, caller.depth), frame)
            watch.call.known = caller.known
            if caller.step is not None:
                caller.step.is_optional = True  # its rounds show the line
        elif caller is not None and code.co_name == "<lambda>" \
                and caller.function.holds(self.function_of(code)):
            watch = Watch(self, Call(caller.function, caller.depth + 1), frame)
        else:
            call = Call(self.function_of(code), caller.depth + 1 if caller else 0)
            watch = Watch(self, call, frame)
            heading = watch.statements.get(call.function.first)
            self.recorder.enter(call, heading.last if heading else call.function.first)
            watch.note_values(frame)
        self.watches[frame] = watch
        self.stack.append(watch)
        return watch

    def note_error(self, error: BaseException) -> None:
        """On the line that raised it, and not on those that it passes through."""
        if isinstance(error, Stop) and error.args == ("endless",):
            self.recorder.was_stopped = True
        elif error is not self.error and self.recorder.steps \
                and not isinstance(error, (Stop, GeneratorExit)):
            self.recorder.steps[-1].values["raise"] = f"{type(error).__name__}: {error}"
        self.error = error

    def traced(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def trace(*arguments: Any, **named: Any) -> Any:
            if self.stack:
                return function(*arguments, **named)
            try:
                limit_time(TRACE_SECONDS)
                signal.setitimer(signal.ITIMER_PROF, TRACE_SECONDS * 1.5)
                sys.setrecursionlimit(4 * MOST_DEPTH)
                sys.settrace(self.enter)
                return function(*arguments, **named)
            except BaseException as error:
                self.note_error(error)
                raise
            finally:
                sys.settrace(None)
                limit_time(0)
                for message in self.recorder.messages():
                    tr_driver.send(message)
        return trace


if __name__ == "__main__":
    tr_driver.main(Tracer)
