# right: walls as corners and sizes, a tolerance, pi to four decimals, and a shot found exactly
import math

EPS = 1e-9


def format_coord(obstacles_x, obstacles_y):
    return [((a, c), round(b - a, 10), round(d - c, 10)) for (a, b), (c, d) in zip(obstacles_x, obstacles_y)]


def move_tank(x, y, units, direction):
    if direction in "ad":
        return [math.floor((x + (units if direction == "d" else -units)) * 100 + 0.5) / 100, y]
    return [x, float("%.2f" % (y + (units if direction == "w" else -units)))]


def heading(angle):
    return math.cos((angle + 90) * 3.1416 / 180), math.sin((angle + 90) * 3.1416 / 180)


def shoot_rays(x, y, angle):
    dx, dy = heading(angle)
    return [round(x + dx * n / 100, 6) for n in range(201)], [round(y + dy * n / 100, 6) for n in range(201)]


def impact_found(x, y, obstacles_x, obstacles_y):
    return any(0 < x - a < w and 0 < y - b < h for (a, b), w, h in format_coord(obstacles_x, obstacles_y))


def out_of_bounds(x, y):
    return max(abs(x - 0.5), abs(y - 0.5)) > 0.5 + EPS


def validate_coord(x, y, obstacles_x, obstacles_y):
    return not (out_of_bounds(x, y) or impact_found(x, y, obstacles_x, obstacles_y))


def validate_mov(new_x, new_y, player, tank_parameters, obstacles_x, obstacles_y):
    right = new_x + tank_parameters[player]["tank_width"]
    top = new_y + tank_parameters[player]["tank_height"]
    return not out_of_bounds(new_x, new_y) and not out_of_bounds(right, top) and not any(
        min(right, b) - max(new_x, a) > EPS and min(top, d) - max(new_y, c) > EPS
        for (a, b), (c, d) in zip(obstacles_x, obstacles_y))


def span(start, way, ranges):
    enter, leave = 0, math.inf
    for p, d, (low, high) in zip(start, way, ranges):
        if abs(d) > EPS:
            near, far = sorted(((low - p) / d, (high - p) / d))
            enter, leave = max(enter, near), min(leave, far)
        elif not low < p < high:
            return math.inf, math.inf
    return (enter, leave) if enter < leave else (math.inf, math.inf)


def shoot(player, tank_parameters, angle, obstacles_x, obstacles_y):
    me, foe = tank_parameters[player], tank_parameters[3 - player]
    me["tank_angle"] = angle
    start = me["tank_coord_x"] + me["tank_width"] / 2, me["tank_coord_y"] + me["tank_height"]
    way = -math.sin(math.radians(angle)), math.cos(math.radians(angle))
    stop = min([span(start, way, [(0, 1), (0, 1)])[1]]
               + [span(start, way, wall)[0] for wall in zip(obstacles_x, obstacles_y)])
    to_foe = span(start, way, [(foe["tank_coord_x"], foe["tank_coord_x"] + foe["tank_width"]),
                               (foe["tank_coord_y"], foe["tank_coord_y"] + foe["tank_height"])])[0]
    return (to_foe < stop, *([p, p + d * min(stop, to_foe)] for p, d in zip(start, way)))
