"""Reads a script or a notebook, and picks out the statements that some functions need.

Files are handed in with tests, plots and whole games at the top level. None of that is run unless
an exercise depends on it, and a statement that does not parse costs only itself.
"""
from __future__ import annotations

import ast
import itertools
import json
import os
import re
import sys
import textwrap
from collections import defaultdict
from typing import Iterable, Iterator

# IPython's own lines, and the Python that takes the place of each.
MAGICS = [(re.compile(pattern), python) for pattern, python in (
    (r"^(\s*(?:[\w, ]+=\s*)?)%time\s+(?=\S)", r"\1"),
    (r"^(\s*)%pylab\b.*", r"\1from pylab import *"),
    (r"^(\s*)(?:[\w, ]+=\s*)?(?:%%?[A-Za-z]|![^=]|\?\??\w|[\w.]+\?\??$).*", r"\1pass"))]
RUN = re.compile(r"""^%run +(?:-\w +)*(?:["'](.+?)["']|(\S+))""", re.MULTILINE)
PROMPT = re.compile(r"^(?:>>>|\.\.\.|In \[\d+\]:| +\.\.\.+:)(?: |$)", re.MULTILINE)
PASTED_SESSION = re.compile(r"\s*(?:#.*\n\s*)?(?:>>>|In \[\d+\]:)")
NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|writefile|file|prun)")
CONTINUATION = re.compile(r"[\s#)\]}]|$|(else|elif|except|finally)\b")
UNFINISHED = re.compile(r"EOF|never closed|triple-quoted")
MOST_PIECES_JOINED = 300
MOST_JOINS = 3000  # in all, since each reads the pieces before it again

Functions = (ast.FunctionDef, ast.AsyncFunctionDef)
serial_numbers = itertools.count()
joins = itertools.count()


def without_main_guard(statement: ast.stmt) -> list[ast.stmt]:
    """What is under "if __name__ == '__main__':" may set up something that an exercise needs."""
    if isinstance(statement, ast.If) and re.search(r"__name__.*\[Eq.*__main__",
                                                   ast.dump(statement.test)):
        return statement.body
    return [statement]


def without_magic(line: str) -> str:
    for pattern, python in MAGICS:
        line = pattern.sub(python, line)
    return line


class Cell:
    """A notebook's cell, numbered from 1, or a whole script as cell 0."""

    def __init__(self, number: int, text: str, kind: str = "code") -> None:
        self.number = number
        self.name = f"<student {next(serial_numbers)}>"
        self.is_code = kind == "code"
        self.is_python = self.is_code and not (number > 0 and NOT_PYTHON.match(text))
        text = text.replace("\r\n", "\n").replace("\xa0", " ")
        self.lines = (PROMPT.sub("", text) if PASTED_SESSION.match(text) else text).split("\n")
        self.statements: list[ast.stmt] = []
        # Each piece that does not parse: its first line, the line at fault, and why.
        self.broken: list[tuple[int, int, str]] = []
        if self.is_python and self.parse(self.lines, 0):
            self.parse_in_pieces()

    def parse(self, lines: list[str], skipped: int) -> tuple[int, str] | None:
        """Adds their statements, or else returns the line at fault, and why."""
        text = "\n".join(lines) + "\n"
        try:
            # Only compiling finds such errors as a return outside a function.
            compile(text, self.name, "exec", dont_inherit=True)
            tree = ast.increment_lineno(ast.parse(text, self.name), skipped)
        except SyntaxError as error:
            why = re.sub(r"(?<=line )\d+", lambda line: str(int(line[0]) + skipped), error.msg)
            # A newer Python may accept it.
            return skipped + (error.lineno or 1), "%.160s (Python %d.%d)" % (
                why, *sys.version_info[:2])
        except (ValueError, RecursionError, MemoryError) as error:
            return skipped + 1, str(error)
        self.statements += [part for whole in tree.body for part in without_main_guard(whole)]
        return None

    def parse_in_pieces(self) -> None:
        lines = textwrap.dedent("\n".join(self.lines)).split("\n")
        starts = [at for at, line in enumerate(lines)
                  if at == 0 or not (CONTINUATION.match(line) or lines[at - 1].startswith("@"))]
        starts.append(len(lines))
        piece = 0
        while piece < len(starts) - 1:
            ends = starts[piece + 1:piece + 1 + MOST_PIECES_JOINED]
            piece += self.parse_piece(lines, starts[piece], ends)

    def parse_piece(self, lines: list[str], start: int, ends: list[int]) -> int:
        """Returns how many pieces it took: a string or a bracket may run on into the next."""
        errors = []
        for taken, end in enumerate(ends, 1):
            error = self.parse(lines[start:end], start) \
                and self.parse([*map(without_magic, lines[start:end])], start)
            if not error:
                return taken
            errors.append(error)
            if not UNFINISHED.search(error[1]) or next(joins) > MOST_JOINS:
                break
        self.broken.append((start + 1, *errors[0]))
        return 1


def sources_in(text: str, is_notebook: bool) -> Iterator[tuple[int, str, str]]:
    """Each cell's number, text and kind. Format 3 has worksheets, and calls code its input."""
    if not is_notebook:
        yield 0, text, "code"
        return
    notebook = json.loads(text)
    cells = [cell for sheet in notebook.get("worksheets", [notebook]) for cell in sheet["cells"]]
    for number, cell in enumerate(cells, 1):
        yield number, "".join(cell.get("source", cell.get("input", ""))), cell.get("cell_type")


def read_cells(text: str, is_notebook: bool, folder: str, seen: set[str]) -> list[Cell]:
    """The cells of a file in `folder` that %run names come before the cell that names it."""
    cells = []
    for number, source, kind in sources_in(text, is_notebook):
        for quoted, bare in RUN.findall(source) if kind == "code" else []:
            path = os.path.normpath(os.path.join(folder, quoted or bare))
            path += "" if os.path.isfile(path) else ".py"
            if path not in seen and os.path.isfile(path):
                seen.add(path)
                with open(path, encoding="utf-8-sig", errors="replace") as file:
                    cells += read_cells(file.read(), path.endswith(".ipynb"), folder, seen)
        cells.append(Cell(number, source, kind))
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
                waiting += [node.args, *node.decorator_list, *filter(None, [node.returns])]
            else:
                waiting += ast.iter_child_nodes(node)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            (self.reads if isinstance(node.ctx, ast.Load) else self.binds).add(node.id)
        elif isinstance(node, ast.AugAssign):
            self.reads.update(root_names([node.target]))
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


class Dependencies:
    """Which statements a name's value depends on, found in one pass over them."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self.statements = statements
        self.names = [Names([statement]) for statement in statements]
        # By name: the statements that read it, that set it, and that set it when they are called.
        self.readers: dict[str, list[int]] = defaultdict(list)
        self.setters: dict[str, list[int]] = defaultdict(list)
        self.setters_when_called: dict[str, list[int]] = defaultdict(list)
        fixed = {name for statement, used in zip(statements, self.names) for name in used.binds
                 if isinstance(statement, (*Functions, ast.Import))}
        fixed |= {statement.name for statement in statements if isinstance(statement, ast.ClassDef)}
        for index, used in enumerate(self.names):
            for table, names in ((self.readers, used.reads),
                                 (self.setters, used.binds | (used.changes - fixed)),
                                 (self.setters_when_called, used.changes_when_called - fixed)):
                for name in names:
                    table[name].append(index)

    def callers(self, definitions: list[int], followed: set[str]) -> Iterator[int]:
        """The statements that may call these, even through others. It adds to `followed`."""
        waiting = list(definitions)
        while waiting:
            statement = self.statements[waiting.pop()]
            if isinstance(statement, (*Functions, ast.ClassDef)) and statement.name not in followed:
                followed.add(statement.name)
                waiting += self.readers[statement.name]
                yield from (index for index in self.readers[statement.name]
                            if not isinstance(self.statements[index], Functions))

    def needed(self, wanted: Iterable[str]) -> set[int]:
        """The indexes of the statements on which the wanted names depend."""
        chosen: set[int] = set()
        followed: set[str] = set()
        seen = {"*", *wanted}
        waiting = list(seen)
        for name in waiting:
            for index in {*self.setters[name],
                          *self.callers(self.setters_when_called[name], followed)} - chosen:
                chosen.add(index)
                waiting += self.names[index].reads - seen
                seen |= self.names[index].reads
        return chosen
