"""No mistake: the geometry set and its extras."""
import math


def point_in_box(x, y, box):
    x0, y0, x1, y1 = box
    return x0 < x < x1 and y0 < y < y1


def boxes_overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def circle_box(x, y, radius, box):
    if point_in_box(x, y, box):
        return True
    near_x = max(box[0], min(x, box[2]))
    near_y = max(box[1], min(y, box[3]))
    return math.hypot(x - near_x, y - near_y) < radius


def ray_box(x, y, dx, dy, box):
    enter, leave = 0, math.inf
    for start, speed, low, high in ((x, dx, box[0], box[2]), (y, dy, box[1], box[3])):
        if speed == 0:
            if not low < start < high:
                return None
            continue
        a, b = sorted(((low - start) / speed, (high - start) / speed))
        enter, leave = max(enter, a), min(leave, b)
    return enter if enter < leave else None


def sweep_box(moving, dx, dy, box):
    width, height = moving[2] - moving[0], moving[3] - moving[1]
    t = ray_box(moving[0], moving[1], dx, dy, (box[0] - width, box[1] - height, box[2], box[3]))
    return t if t is not None and t < 1 else None


def grid_walk(x, y, dx, dy, steps):
    column, row = math.floor(x), math.floor(y)
    for _ in range(steps):
        to_x = (column + (dx > 0) - x) / dx if dx else math.inf
        to_y = (row + (dy > 0) - y) / dy if dy else math.inf
        if to_x < to_y:
            column += 1 if dx > 0 else -1
        else:
            row += 1 if dy > 0 else -1
    return column, row


def rebound(dx, dy, nx, ny):
    along = dx * nx + dy * ny
    return dx - 2 * along * nx, dy - 2 * along * ny


def push_out(moving, box):
    if not boxes_overlap(moving, box):
        return 0, 0
    ways = [(box[0] - moving[2], 0), (box[2] - moving[0], 0),
            (0, box[1] - moving[3]), (0, box[3] - moving[1])]
    return min(ways, key=lambda way: abs(way[0] + way[1]))


def turned_box(x, y, width, height, angle, box):
    c, s = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    turned = [(x + u * c - v * s, y + u * s + v * c)
              for u in (-width / 2, width / 2) for v in (-height / 2, height / 2)]
    upright = [(u, v) for u in box[0::2] for v in box[1::2]]
    for ax, ay in [(1, 0), (0, 1), (c, s), (-s, c)]:
        one = [u * ax + v * ay for u, v in turned]
        other = [u * ax + v * ay for u, v in upright]
        if max(one) <= min(other) or max(other) <= min(one):
            return False
    return True


def cells_covered(box):
    return (math.ceil(box[2]) - math.floor(box[0])) * (math.ceil(box[3]) - math.floor(box[1]))
