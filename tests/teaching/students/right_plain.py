# right: plain loops over indexes, and a branch for each key
import math


def format_coord(obstacles_x, obstacles_y):
    walls = []
    for i in range(len(obstacles_x)):
        width = obstacles_x[i][1] - obstacles_x[i][0]
        height = obstacles_y[i][1] - obstacles_y[i][0]
        walls.append([(obstacles_x[i][0], obstacles_y[i][0]), width, height])
    return walls


def move_tank(x, y, units, direction):
    if direction == "w":
        return round(x, 2), round(y + units, 2)
    if direction == "s":
        return round(x, 2), round(y - units, 2)
    if direction == "a":
        return round(x - units, 2), round(y, 2)
    return round(x + units, 2), round(y, 2)


def shoot_rays(x, y, angle):
    dx = -math.sin(math.radians(angle)) * 0.01
    dy = math.cos(math.radians(angle)) * 0.01
    xs = [x]
    ys = [y]
    for _ in range(200):
        xs.append(xs[-1] + dx)
        ys.append(ys[-1] + dy)
    return xs, ys


def impact_found(x, y, obstacles_x, obstacles_y):
    for i in range(len(obstacles_x)):
        if obstacles_x[i][0] < x < obstacles_x[i][1]:
            if obstacles_y[i][0] < y < obstacles_y[i][1]:
                return True
    return False


def out_of_bounds(x, y):
    return x < 0 or x > 1 or y < 0 or y > 1


def validate_coord(x, y, obstacles_x, obstacles_y):
    if out_of_bounds(x, y):
        return False
    return not impact_found(x, y, obstacles_x, obstacles_y)


def validate_mov(new_x, new_y, player, tank_parameters, obstacles_x, obstacles_y):
    w = tank_parameters[player]["tank_width"]
    h = tank_parameters[player]["tank_height"]
    corners = [(new_x, new_y), (new_x + w, new_y), (new_x, new_y + h), (new_x + w, new_y + h)]
    for x, y in corners:
        if not validate_coord(x, y, obstacles_x, obstacles_y):
            return False
    return True


def change_player(player):
    return 2 if player == 1 else 1


def shoot(player, tank_parameters, angle, obstacles_x, obstacles_y):
    me = tank_parameters[player]
    enemy = tank_parameters[change_player(player)]
    me["tank_angle"] = angle
    start_x = me["tank_coord_x"] + me["tank_width"] / 2
    start_y = me["tank_coord_y"] + me["tank_height"]
    ex, ey = enemy["tank_coord_x"], enemy["tank_coord_y"]
    xs, ys = shoot_rays(start_x, start_y, angle)
    for i in range(len(xs)):
        if not validate_coord(xs[i], ys[i], obstacles_x, obstacles_y):
            return False, xs[:i], ys[:i]
        if ex < xs[i] < ex + enemy["tank_width"] and ey < ys[i] < ey + enemy["tank_height"]:
            return True, xs[:i], ys[:i]
    return False, xs, ys
