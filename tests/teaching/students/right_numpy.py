"""No mistake: the course set in numpy's manner, with rays that stop outside and flat shapes."""
import numpy as np

STEP = 0.01
MOVES = {}
for key, way in zip("wasd", [(0, 1), (-1, 0), (0, -1), (1, 0)]):
    MOVES[key] = np.array(way)


def format_coord(obstacles_x, obstacles_y):
    x, y = np.array(obstacles_x), np.array(obstacles_y)
    if len(x) == 0:
        return []
    return np.column_stack([x[:, 0], y[:, 0], x[:, 1] - x[:, 0], y[:, 1] - y[:, 0]])


def move_tank(x, y, units, direction):
    return np.round(np.array([x, y]) + units * MOVES[direction], 2)


def shoot_rays(x, y, angle):
    t = np.arange(201) * STEP
    xs, ys = x - t * np.sin(np.deg2rad(angle)), y + t * np.cos(np.deg2rad(angle))
    n = np.argmax((xs < 0) | (xs > 1) | (ys < 0) | (ys > 1))
    return xs[:n + 1], ys[:n + 1]


def impact_found(x, y, obstacles_x, obstacles_y):
    a, b = np.asarray(obstacles_x), np.asarray(obstacles_y)
    return len(a) > 0 and np.any((a[:, 0] < x) & (x < a[:, 1]) & (b[:, 0] < y) & (y < b[:, 1]))


def out_of_bounds(x, y):
    return int(min(x, y) < 0 or max(x, y) > 1)


def validate_coord(x, y, obstacles_x, obstacles_y):
    return not out_of_bounds(x, y) and not impact_found(x, y, obstacles_x, obstacles_y)


def validate_mov(new_x, new_y, player, tank_parameters, obstacles_x, obstacles_y):
    tank = tank_parameters[player]
    return all(validate_coord(round(new_x + a, 2), round(new_y + b, 2), obstacles_x, obstacles_y)
               for a in (0, tank["tank_width"]) for b in (0, tank["tank_height"]))


def shoot(player, tank_parameters, angle, obstacles_x, obstacles_y):
    """It starts at the cannon's base, and includes the point of impact."""
    tank_parameters[player]["tank_angle"] = angle % 360
    x, y, w, h = list(tank_parameters[player].values())[:4]
    ex, ey, ew, eh = list(tank_parameters[change_player(player)].values())[:4]
    a = angle % 360
    side = 0 if a <= 45 or a >= 315 else 1 if a <= 135 else 2 if a <= 225 else 3
    start = [(x + w / 2, y + h), (x, y + h / 2), (x + w / 2, y), (x + w, y + h / 2)][side]
    xs, ys = shoot_rays(*start, angle)
    for n, (px, py) in enumerate(zip(xs, ys)):
        if any(c < px < d and e < py < f for (c, d), (e, f) in zip(obstacles_x, obstacles_y)):
            return False, xs[:n + 1], ys[:n + 1]
        if ex < px < ex + ew and ey < py < ey + eh:
            return True, xs[:n + 1], ys[:n + 1]
    return False, xs, ys
