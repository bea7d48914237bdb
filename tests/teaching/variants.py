"""Makes one-change variants of the right files, and keeps those that it can prove wrong.

Usage: variants.py SEED FOLDER
It writes them as 0.py, 1.py and so on, with each unchanged function too as a control. For each it
prints "wrong" or "right", and the function's name.

The proof is an input on which the variant and the right file differ by more than the exercise
allows. It owes nothing to `check` or its cases: inputs are exact in binary, or in general position.
"""
import ast
import copy
import importlib
import math
import os
import random
import signal
import sys

STUDENTS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "students")
ORIGINALS = ["right", "right_plain", "right_geometry", "right_comprehensions"]
SWAPS = {ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt], ast.Gt: [ast.GtE, ast.Lt],
         ast.GtE: [ast.Gt], ast.Eq: [ast.NotEq, ast.LtE], ast.Add: [ast.Sub], ast.Sub: [ast.Add],
         ast.Mult: [ast.Div], ast.Div: [ast.Mult, ast.FloorDiv], ast.And: [ast.Or],
         ast.Or: [ast.And]}
PAIRS = [("min", "max"), ("any", "all"), ("sin", "cos"), ("floor", "ceil"), ("sorted", "tuple"),
         ("tank_width", "tank_height"), ("tank_coord_x", "tank_coord_y")]
TWINS = {**dict(PAIRS), **{b: a for a, b in PAIRS}}


def code(form, node):
    return ast.parse(form.format(ast.unparse(node)), mode="eval").body


def but(node, **fields):
    return type(node)(**{**vars(node), **fields})


def changes(node, variables):
    """What a slip could turn this node into."""
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            for other in SWAPS.get(type(op), []):
                yield but(node, ops=[*node.ops[:i], other(), *node.ops[i + 1:]])
        for form in ("({}) + 0.001", "({}) - 0.001"):
            yield but(node, left=code(form, node.left))
            yield but(node, comparators=[*node.comparators[:-1], code(form, node.comparators[-1])])
        if isinstance(node.ops[0], ast.Eq):
            yield code("abs({}) < 0.001", node.left)
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (but(node, op=other()) for other in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield from (code(form, node) for form in ("int({})", "abs({})", "round({}, 2)"))
        yield from (node.left, node.right)
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield from (ast.Constant(node.value + by) for by in (1, -1))
    if isinstance(node, ast.Constant) and node.value in TWINS:
        yield ast.Constant(TWINS[node.value])
    if isinstance(node, ast.Attribute) and node.attr in (*TWINS, "inf"):
        yield but(node, attr=TWINS[node.attr]) if node.attr in TWINS else ast.Constant(1000)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        if node.id in TWINS or node.id in variables:
            yield but(node, id=TWINS.get(node.id) or random.choice(variables))
    if isinstance(node, (ast.Assign, ast.If, ast.Continue)):
        yield ast.Pass()


def variants_of(function):
    """Each as source. A node is changed in place, and then put back."""
    variables = [parameter.arg for parameter in function.args.args]
    variables += [node.id for node in ast.walk(function)
                  if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    for parent in list(ast.walk(function)):
        for field, value in ast.iter_fields(parent):
            places = [(value, i) for i in range(len(value))] if isinstance(value, list) \
                else [(vars(parent), field)]
            for holder, key in places:
                node = holder[key]
                for changed in list(changes(node, variables)):
                    holder[key] = changed
                    yield ast.unparse(function)
                holder[key] = node


def exact(low, high):
    """Quarters, which often tie; and sometimes a sliver more or less."""
    return random.randint(4 * low, 4 * high) / 4 + random.choice([0] * 6 + [2 ** -11, -2 ** -11])


def box():
    x, y = exact(-2, 1), exact(-2, 1)
    return x, y, x + 0.25 + abs(exact(0, 2)), y + 0.25 + abs(exact(0, 2))


def motion():
    scale = random.choice([1, 1, 1, 4, 2 ** -12, 2 ** 10])
    return random.randint(-2, 2) * scale, random.randint(-2, 2) * scale


def walls(place, least):
    ranges = [[[low, low + least + abs(place()) / 2] for low in (place(), place(), place())]
              for _ in "xy"]
    count = random.randint(0, 3)
    return ranges[0][:count], ranges[1][:count]


def tanks(size, xs):
    return {player: {"tank_coord_x": x, "tank_coord_y": random.randint(5, 70) / 100,
                     "tank_width": size(), "tank_height": size(), "tank_angle": 1}
            for player, x in zip((1, 2), random.sample(xs, 2))}


def move():
    """Walls are larger than tanks, so that none slips between the corners."""
    if random.random() < 0.5:
        return (random.randint(-1, 4) / 4, random.randint(-1, 4) / 4, random.randint(1, 2),
                tanks(lambda: random.choice([0.25, 0.5]), [0, 0.5]),
                *walls(lambda: exact(-1, 1), 0.75))
    return (random.randint(-2, 50) / 50, random.randint(-2, 50) / 50, random.randint(1, 2),
            tanks(lambda: random.randrange(5, 20, 2) / 100, [0, 0.5]), *walls(random.random, 0.2))


def shot():
    """Any wall stands between the tanks."""
    ys = walls(random.random, 0.1)[1]
    return (random.randint(1, 2), tanks(lambda: random.randint(2, 10) / 50, [0.1, 0.7]),
            random.uniform(-180, 360), [[0.4, random.uniform(0.45, 0.6)] for _ in ys], ys)


def point():
    return exact(-1, 2), exact(-1, 2)


def anywhere():
    return random.uniform(-3, 3), random.uniform(-3, 3)


INPUTS = {
    "format_coord": lambda: walls(random.random, 0.1),
    "move_tank": lambda: (random.randint(0, 100) / 100, random.randint(0, 100) / 100,
                          random.random(), random.choice("wasd")),
    "shoot_rays": lambda: (random.random(), random.random(), random.uniform(-360, 360)),
    "impact_found": lambda: (exact(0, 1), exact(0, 1), *walls(lambda: exact(0, 1), 0.25)),
    "out_of_bounds": point,
    "validate_coord": lambda: (*point(), *walls(lambda: exact(0, 1), 0.25)),
    "validate_mov": move,
    "shoot": shot,
    "point_in_box": lambda: (*point(), box()),
    "boxes_overlap": lambda: (box(), box()),
    "circle_box": lambda: (*point(), 0.25 + abs(exact(0, 2)), box()),
    "ray_box": lambda: (*point(), *motion(), box()),
    "sweep_box": lambda: (box(), *motion(), box()),
    "grid_walk": lambda: (*anywhere(), *random.choice([anywhere(), (0, -1), (2 ** -12, 0)]),
                          random.randint(0, 6)),
    "rebound": lambda: (*random.choice([(-3, 1), (-0.125, -2 ** -6)]),
                        *random.choice([(1, 0), (0.6, 0.8), (0.8, -0.6)])),
    "push_out": lambda: (box(), box()),
    "turned_box": lambda: (*point(), 1 + exact(0, 1), 1 + exact(0, 2),
                           random.choice([0, random.uniform(0, 360)]), box()),
    "cells_covered": lambda: (box(),),
}


def alike(a, b, tolerance):
    if isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(alike(p, q, tolerance) for p, q in zip(a, b))
    a, b = (-1 if value is None else value for value in (a, b))
    return abs(a - b) <= tolerance * max(1, abs(b))


def is_allowed(name, arguments, got, right):
    """By docs/reference/exercises.md, or more leniently."""
    if name == "shoot_rays":
        return len(got[0]) == len(got[1]) and alike([v[:200] for v in got],
                                                    [v[:200] for v in right], 2e-4)
    if name == "shoot":
        player, both, angle = arguments[:3]
        return got[0] == right[0] and both[player]["tank_angle"] == angle and \
            alike([(v[0], v[-1]) for v in got[1:]], [(v[0], v[-1]) for v in right[1:]], 0.025)
    if name == "push_out":  # any of the shortest will do
        return math.isclose(abs(got[0]) + abs(got[1]), abs(sum(right)), abs_tol=1e-5)
    return alike(got, right, 0 if name == "move_tank" else 1e-5)


def is_proved_wrong(name, function, samples):
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
        for arguments, right in samples:
            given = copy.deepcopy(arguments) if name == "shoot" else arguments
            if not is_allowed(name, given, function(*given), right):
                return True
        return False
    except (TimeoutError, MemoryError):  # left out, since `check` would wait for it too
        return False
    except Exception:
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def give_up(number, frame):
    raise TimeoutError


def main():
    random.seed(int(sys.argv[1]))
    signal.signal(signal.SIGVTALRM, give_up)
    sys.path.append(STUDENTS)
    count = 0
    for original in ORIGINALS:
        names = vars(importlib.import_module(original))
        with open(names["__file__"], encoding="utf-8") as file:
            functions = [node for node in ast.parse(file.read()).body
                         if isinstance(node, ast.FunctionDef) and node.name in INPUTS]
        for function in functions:
            name = function.name
            drawn = [INPUTS[name]() for _ in range(
                10 if name == "shoot_rays" else 80 if name == "shoot" else 1500)]
            samples = [(given, names[name](*copy.deepcopy(given))) for given in drawn]
            unchanged = ast.unparse(function)
            for source in dict.fromkeys([unchanged, *variants_of(function)]):
                changed = dict(names)
                exec(source, changed)
                is_wrong = is_proved_wrong(name, changed[name], samples)
                if is_wrong or source == unchanged:
                    with open(f"{sys.argv[2]}/{count}.py", "w", encoding="utf-8") as file:
                        file.write(f"from {original} import *\n{source}\n")
                    print("wrong" if is_wrong else "right", name)
                    count += 1


if __name__ == "__main__":
    main()
