"""What students' code finds in place of a screen, and of modules that need not be installed."""
from __future__ import annotations

import importlib
import io
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Iterator

# No answer depends on these, so they are replaced even if they are there: they are slow to load.
ONLY_FOR_SHOW = {"matplotlib", "mpl_toolkits", "IPython", "ipywidgets", "seaborn", "turtle",
                 "pylab"}
PYLAB_PLOTS = ("plt pyplot matplotlib plot scatter figure subplot subplots show axis axes gca grid "
               "xlim ylim xlabel ylabel title legend Rectangle Circle").split()

# What of the stand-in for numpy has been used: "functions", "arrays", both or neither.
numpy_used: set[str] = set()


class Sink(io.FileIO):
    """Becomes a real standard output, and notes whether anything was written to it."""
    used = False

    def __init__(self) -> None:
        super().__init__(1, "w", closefd=False)
        self.text = sys.stdout = io.TextIOWrapper(self, "utf-8", write_through=True)

    def write(self, data: Any) -> int:
        self.used = True
        return memoryview(data).nbytes


class Nothing:
    """Takes any call, and does nothing."""

    def __getattr__(self, name: str) -> Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **named: Any) -> Nothing:
        return self

    def __getitem__(self, key: Any) -> Nothing:
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Nothing]:
        # As in: figure, axes = plt.subplots()
        return iter((self, self))

    def __enter__(self) -> Nothing:
        return self

    def __exit__(self, *details: Any) -> None:
        pass


class Finder:
    def __init__(self, packages: set[str]) -> None:
        self.packages = packages

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package = name.split(".")[0]
        if package not in self.packages:
            return None
        # Of a real numpy, a missing part stays missing.
        if package == "numpy" and name != package and not uses_small_numpy():
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        contents = vars(module)
        if module.__name__.split(".")[0] == "numpy":
            small = vars(importlib.import_module("tr_small_numpy"))
            contents.update(small["contents_of"](module.__name__))
            contents["__getattr__"] = small["refuse"]
            return
        contents["__getattr__"] = Nothing().__getattr__
        if module.__name__ == "pylab":
            numpy = importlib.import_module("numpy")
            contents.update({name: value for name, value in vars(numpy).items() if name[0] != "_"
                             and name not in ("abs", "bool", "max", "min", "pow", "round")},
                            np=numpy, numpy=numpy, norm=numpy.linalg.norm)
            contents.update(dict.fromkeys(PYLAB_PLOTS, Nothing()))


def uses_small_numpy() -> bool:
    return "tr_small_numpy" in sys.modules


def install() -> None:
    first: Any = Finder(ONLY_FOR_SHOW)
    last: Any = Finder({"numpy"})
    sys.meta_path = [first, *sys.meta_path, last]
