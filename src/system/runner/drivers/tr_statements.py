"""Reads a script or a notebook, and picks out the statements that some functions need.

Files are handed in with tests, plots and whole games at the top level. None of that is run unless
an exercise depends on it, and a statement that does not parse costs only itself.
"""
from __future__ import annotations

import ast
import json
import re
import textwrap
from typing import Iterable, Iterator

MAGIC = re.compile(r"^(\s*)(?:[\w, ]+=\s*)?(?:%%?[A-Za-z]|![^=]|\?\??\w|[\w.]+\?\??$).*$")
NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|writefile|file|prun)")
CONTINUATION = re.compile(r"[\s#)\]}]|$|(else|elif|except|finally)\b")
UNFINISHED = re.compile(r"EOF|never closed|triple-quoted")
MOST_PIECES_JOINED = 300

Functions = (ast.FunctionDef, ast.AsyncFunctionDef)


def without_main_guard(statement: ast.stmt) -> list[ast.stmt]:
    """What is under "if __name__ == '__main__':" may set up something that an exercise needs."""
    if isinstance(statement, ast.If) and re.search(r"__name__.*\[Eq.*__main__",
                                                   ast.dump(statement.test)):
        return statement.body
    return [statement]


class Cell:
    """A notebook's cell, numbered from 1, or a whole script as cell 0."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.name = f"<student {number}>"
        self.lines = text.replace("\r\n", "\n").replace("\xa0", " ").split("\n")
        self.statements: list[ast.stmt] = []
        # Each piece that does not parse: its first line's number, and why not.
        self.broken: list[tuple[int, SyntaxError]] = []
        try:
            self.statements = self.parse(self.lines, 0)
        except SyntaxError:
            self.parse_in_pieces()

    def parse(self, lines: list[str], skipped: int) -> list[ast.stmt]:
        text = "\n" * skipped + "\n".join(lines) + "\n"
        try:
            # Only compiling finds such errors as a return outside a function.
            compile(text, self.name, "exec", dont_inherit=True)
            return [part for statement in ast.parse(text, self.name).body
                    for part in without_main_guard(statement)]
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(str(error), (self.name, skipped + 1, 0, "")) from None

    def parse_in_pieces(self) -> None:
        lines = textwrap.dedent("\n".join(self.lines)).split("\n")
        starts = [at for at, line in enumerate(lines)
                  if at == 0 or not (CONTINUATION.match(line) or lines[at - 1].startswith("@"))]
        starts.append(len(lines))
        piece = 0
        while piece < len(starts) - 1:
            piece += self.parse_piece(lines, starts[piece], starts[piece + 1:])

    def parse_piece(self, lines: list[str], start: int, ends: list[int]) -> int:
        """Returns how many pieces it took: a string or a bracket may run on into the next."""
        errors = []
        for taken, end in enumerate(ends[:MOST_PIECES_JOINED], 1):
            for attempt in (lines[start:end],
                            [MAGIC.sub(r"\1pass", line) for line in lines[start:end]]):
                try:
                    self.statements += self.parse(attempt, start)
                    return taken
                except SyntaxError as error:
                    latest = error
            errors.append(latest)
            if not UNFINISHED.search(latest.msg):
                break
        self.broken.append((start + 1, errors[0]))
        return 1


def read_cells(text: str, is_notebook: bool) -> list[Cell]:
    if not is_notebook:
        return [Cell(0, text)]
    cells = []
    for number, cell in enumerate(json.loads(text)["cells"], 1):
        source = "".join(cell.get("source", ""))
        if cell.get("cell_type") == "code" and not NOT_PYTHON.match(source):
            cells.append(Cell(number, source))
    return cells


def is_stub(function: ast.FunctionDef) -> bool:
    """Whether its body is as a starter leaves it."""
    return all(isinstance(part, ast.Pass)
               or (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))
               or (isinstance(part, ast.Return) and part.value is None)
               or (isinstance(part, ast.Raise) and "NotImplementedError" in ast.dump(part))
               for part in function.body)


def root_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The a of each a.b[c]."""
    for node in nodes:
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            node = node.value
        if isinstance(node, ast.Name):
            yield node.id


class Names:
    """The global names that a statement reads, binds and may change in place."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        self.reads: set[str] = set()
        self.binds: set[str] = set()
        self.changes: set[str] = set()
        self.changes_when_called: set[str] = set()
        self.declared_global: set[str] = set()
        waiting = list(nodes)
        while waiting:
            node = waiting.pop()
            self.note(node)
            if isinstance(node, Functions):
                self.note_function(node)
                waiting += [part for part in ast.iter_child_nodes(node) if part not in node.body]
            else:
                waiting += ast.iter_child_nodes(node)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            (self.reads if isinstance(node.ctx, ast.Load) else self.binds).add(node.id)
        elif isinstance(node, (*Functions, ast.ClassDef)):
            self.binds.add(node.name)
        elif isinstance(node, ast.alias):
            self.binds.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.Global):
            self.declared_global.update(node.names)
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            self.changes.update(root_names([node]))
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            call = node.value
            if isinstance(call.func, ast.Attribute):
                self.changes.update(root_names([call.func]))
            elif "print" not in root_names([call.func]):
                self.changes.update(root_names(call.args))

    def note_function(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        inner = Names(function.body)
        parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
        own = (inner.binds | parameters) - inner.declared_global
        self.reads |= inner.reads - own
        self.changes_when_called |= (inner.binds | inner.changes | inner.changes_when_called) - own


def effects_of(statements: list[ast.stmt], names: list[Names]) -> list[set[str]]:
    """For each statement, the names whose values it may bind or change."""
    defined = {statement.name: used for statement, used in zip(statements, names)
               if isinstance(statement, (*Functions, ast.ClassDef))}
    modules = {name for statement, used in zip(statements, names) for name in used.binds
               if isinstance(statement, ast.Import)}
    effects = []
    for statement, used in zip(statements, names):
        changed = set(used.changes)
        called = [] if isinstance(statement, Functions) else list(used.reads & defined.keys())
        for name in called:
            changed |= defined[name].changes_when_called
            called += (defined[name].reads & defined.keys()).difference(called)
        effects.append(used.binds | (changed - defined.keys() - modules))
    return effects


def needed(effects: list[set[str]], names: list[Names], wanted: Iterable[str]) -> set[int]:
    """The indexes of the statements on which the wanted names depend."""
    chosen: set[int] = set()
    waiting = {"*", *wanted}
    while waiting:
        more = {index for index, effect in enumerate(effects) if effect & waiting} - chosen
        chosen |= more
        waiting = {name for index in more for name in names[index].reads}
    return chosen
