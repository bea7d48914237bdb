# right: comprehensions, no slab test, and -1 for none
from math import dist


def point_in_box(x, y, box):
    return all(box[k] < v < box[k + 2] for k, v in enumerate((x, y)))


def boxes_overlap(a, b):
    return all(max(a[k], b[k]) < min(a[k + 2], b[k + 2]) for k in (0, 1))


def circle_box(x, y, radius, box):
    nearest = [sorted((box[k], v, box[k + 2]))[1] for k, v in enumerate((x, y))]
    return dist((x, y), nearest) < radius


def ray_box(x, y, dx, dy, box):
    # Cut the ray wherever it crosses an edge's line; find the first piece whose middle is inside.
    times = [(edge - p) / d for edge, p, d in zip(box, (x, y) * 2, (dx, dy) * 2) if d]
    cuts = sorted({0, *(t for t in times if t > 0)})
    middles = [(a + b) / 2 for a, b in zip(cuts, cuts[1:] + [cuts[-1] + 1])]
    return next((t for t, m in zip(cuts, middles) if point_in_box(x + m * dx, y + m * dy, box)), -1)


def sweep_box(moving, dx, dy, box):
    t = ray_box(0, 0, dx, dy, [box[k] - moving[(k + 2) % 4] for k in range(4)])
    return t if 0 <= t < 1 else -1
