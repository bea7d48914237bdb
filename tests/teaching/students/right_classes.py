# right: a dataclass, complex numbers, a true overlap test, and the point of impact included
from __future__ import annotations

import cmath
import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Rect:
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def of_tank(cls, tank: dict, x: float, y: float) -> Rect:
        return cls(x, round(x + tank["tank_width"], 9), y, round(y + tank["tank_height"], 9))

    def __contains__(self, p: complex) -> bool:
        return self.left < p.real < self.right and self.bottom < p.imag < self.top

    def overlaps(self, other: Rect) -> bool:
        return (self.left < other.right and other.left < self.right
                and self.bottom < other.top and other.bottom < self.top)


def _walls(obstacles_x, obstacles_y):
    return [Rect(*xs, *ys) for xs, ys in zip(obstacles_x, obstacles_y)]


def format_coord(obstacles_x, obstacles_y):
    return [(r.left, r.bottom, r.right - r.left, r.top - r.bottom)
            for r in _walls(obstacles_x, obstacles_y)]


def move_tank(x, y, units, direction):
    p = complex(x, y) + units * {"w": 1j, "a": -1, "s": -1j, "d": 1}[direction]
    return round(p.real, 2), round(p.imag, 2)


def shoot_rays(x, y, angle):
    step = 1j * cmath.rect(0.01, math.radians(angle))
    points = [complex(x, y) + n * step for n in range(201)]
    return [p.real for p in points], [p.imag for p in points]


def impact_found(x, y, obstacles_x, obstacles_y):
    return any(complex(x, y) in wall for wall in _walls(obstacles_x, obstacles_y))


def out_of_bounds(x, y):
    return min(x, y) < 0 or max(x, y) > 1


def validate_coord(x, y, obstacles_x, obstacles_y):
    return not (out_of_bounds(x, y) or impact_found(x, y, obstacles_x, obstacles_y))


def validate_mov(new_x, new_y, player, tank_parameters, obstacles_x, obstacles_y):
    hull = Rect.of_tank(tank_parameters[player], new_x, new_y)
    if out_of_bounds(hull.left, hull.bottom) or out_of_bounds(hull.right, hull.top):
        return False
    return not any(hull.overlaps(wall) for wall in _walls(obstacles_x, obstacles_y))


def shoot(player, tank_parameters, angle, obstacles_x, obstacles_y):
    tank_parameters[player]["tank_angle"] = angle
    hulls = {n: Rect.of_tank(t, t["tank_coord_x"], t["tank_coord_y"])
             for n, t in tank_parameters.items()}
    mine, enemy = hulls[player], hulls[3 - player]
    xs, ys = [], []
    for x, y in zip(*shoot_rays((mine.left + mine.right) / 2, mine.top, angle)):
        xs.append(x)  # the point of impact is part of the path
        ys.append(y)
        if not validate_coord(x, y, obstacles_x, obstacles_y):
            break
        if complex(x, y) in enemy:
            return True, xs, ys
    return False, xs, ys
