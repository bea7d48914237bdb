# right: a tolerance everywhere, centres and half sizes, and a ray tried against each face
import math

EPS = 1e-9


def halves(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, (box[2] - box[0]) / 2, (box[3] - box[1]) / 2


def point_in_box(x, y, box):
    cx, cy, w, h = halves(box)
    return abs(x - cx) < w - EPS and abs(y - cy) < h - EPS


def boxes_overlap(a, b):
    across = max(0, min(a[2], b[2]) - max(a[0], b[0]))
    return across * max(0, min(a[3], b[3]) - max(a[1], b[1])) > EPS


def circle_box(x, y, radius, box):
    cx, cy, w, h = halves(box)
    return max(abs(x - cx) - w, 0) ** 2 + max(abs(y - cy) - h, 0) ** 2 < radius ** 2 - EPS


def ray_box(x, y, dx, dy, box):
    if point_in_box(x, y, box):
        return 0
    length = math.hypot(dx, dy)
    if length < EPS:
        return None
    ux, uy = dx / length, dy / length
    faces = [(edge - p) / u for edge, p, u in zip(box, (x, y) * 2, (ux, uy) * 2) if abs(u) > EPS]
    faces = sorted(d for d in faces if d > -EPS)
    for near, far in zip(faces, faces[1:]):
        if point_in_box(x + ux * (near + far) / 2, y + uy * (near + far) / 2, box):
            return round(max(near, 0) / length, 9)
    return None


def sweep_box(moving, dx, dy, box):
    cx, cy, w, h = halves(moving)
    t = ray_box(cx, cy, dx, dy, (box[0] - w, box[1] - h, box[2] + w, box[3] + h))
    return None if t is None or t > 1 - EPS else t


def grid_walk(x, y, dx, dy, steps):
    cell = [math.floor(x), math.floor(y)]
    gap = [abs(1 / d) if abs(d) > EPS else 1e30 for d in (dx, dy)]
    due = [(1 - p % 1 if d > 0 else p % 1) * g if abs(d) > EPS else 1e30
           for p, d, g in zip((x, y), (dx, dy), gap)]
    for _ in range(steps):
        axis = int(due[1] < due[0] + EPS)
        cell[axis] += math.copysign(1, (dx, dy)[axis])
        due[axis] += gap[axis]
    return cell


def rebound(dx, dy, nx, ny):
    turn = 2 * math.atan2(ny, nx) + math.pi - math.atan2(dy, dx)
    return math.hypot(dx, dy) * math.cos(turn), math.hypot(dx, dy) * math.sin(turn)


def push_out(moving, box):
    (ax, ay, aw, ah), (bx, by, bw, bh) = halves(moving), halves(box)
    across, up = aw + bw - abs(ax - bx), ah + bh - abs(ay - by)
    if min(across, up) < EPS:
        return 0, 0
    return (math.copysign(across, ax - bx), 0) if across < up else (0, math.copysign(up, ay - by))


def turned_box(x, y, width, height, angle, box):
    # Clip the turned box to the other, and see whether any area is left.
    turn = complex(math.cos(angle * 3.1416 / 180), math.sin(angle * 3.1416 / 180))
    shape = [complex(u * width, v * height) / 2 * turn for u, v in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
    for depth in (lambda p: p.real + x - box[0], lambda p: box[2] - x - p.real,
                  lambda p: p.imag + y - box[1], lambda p: box[3] - y - p.imag):
        kept = []
        for p, q in zip(shape, shape[1:] + shape[:1]):
            if depth(p) >= 0:
                kept.append(p)
            if depth(p) * depth(q) < 0:
                kept.append(p + (q - p) * depth(p) / (depth(p) - depth(q)))
        shape = kept
    return sum(((p - shape[0]).conjugate() * (q - shape[0])).imag
               for p, q in zip(shape, shape[1:])) > EPS


def cells_covered(box):
    return sum(boxes_overlap((i, j, i + 1, j + 1), box)
               for i in range(int(box[0]) - 1, int(box[2]) + 1)
               for j in range(int(box[1]) - 1, int(box[3]) + 1))
