"""A worked bot for brawl. It tries every short drive, and takes the one with the best shots."""
from __future__ import annotations

import json
import math
import sys
from collections.abc import Iterator
from typing import Any, Dict, List, Tuple

Box = List[float]
Game = Dict[str, Any]
Drive = Tuple[Box, List[str]]
Plan = Tuple[float, List[str]]

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
TINY = 1e-6


def ray_box(x: float, y: float, dx: float, dy: float, box: Box) -> float:
    """The slab test: how far the ray goes before it enters the box; infinity for a miss."""
    enter, leave = 0.0, math.inf
    for start, change, low, high in ((x, dx, box[0], box[2]), (y, dy, box[1], box[3])):
        if abs(change) > TINY:
            near, far = sorted(((low - start) / change, (high - start) / change))
            enter, leave = max(enter, near), min(leave, far)
        elif not low <= start <= high:
            return math.inf
    return enter if enter < leave + TINY and leave > TINY else math.inf


def overlap(a: Box, b: Box) -> bool:
    return min(a[2], b[2]) - max(a[0], b[0]) > TINY and min(a[3], b[3]) - max(a[1], b[1]) > TINY


def box_of(item: dict[str, Any]) -> Box:
    return [item["x"], item["y"], item["x"] + item["width"], item["y"] + item["height"]]


def centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def gap(point: tuple[float, float], box: Box) -> float:
    x, y = point
    return math.hypot(max(box[0] - x, 0, x - box[2]), max(box[1] - y, 0, y - box[3]))


def aims(hull: Box, x: float, y: float) -> Iterator[tuple[float, float, float]]:
    """Each muzzle and angle that points at (x, y). A shot leaves the side that its angle faces."""
    cx, cy = centre(hull)
    for facing, mx, my in ((0, cx, hull[3]), (90, hull[0], cy), (180, cx, hull[1]),
                           (270, hull[2], cy)):
        angle = math.degrees(math.atan2(mx - x, y - my))
        if abs((angle - facing + 180) % 360 - 180) < 44.9:
            yield mx, my, angle


def find_shot(game: Game, hull: Box, target: Box, reach: float) -> str | None:
    """A straight shot at the target's middle, or just inside one of its corners."""
    cx, cy = centre(target)
    if gap((cx, cy), hull) > reach + target[2] - target[0]:
        return None
    between = [min(hull[0], target[0]), min(hull[1], target[1]),
               max(hull[2], target[2]), max(hull[3], target[3])]
    blockers = [b for b in game["walls"] + game["barrels"] if b != target and overlap(b, between)]
    corners = [(x * 0.9 + cx * 0.1, y * 0.9 + cy * 0.1) for x in target[::2] for y in target[1::2]]
    for x, y in [(cx, cy), *corners]:
        for mx, my, angle in aims(hull, x, y):
            ray = mx, my, -math.sin(math.radians(angle)), math.cos(math.radians(angle))
            distance = ray_box(*ray, target)
            if distance < reach - 0.002 and all(ray_box(*ray, b) > distance for b in blockers):
                return f"fire {angle:.2f}"
    return None


def drives(game: Game, hull: Box, step: float, other: Box, most: int) -> list[Drive]:
    """Breadth-first search: every place within `most` steps, with the steps that lead there."""
    near = [hull[0] - most * step, hull[1] - most * step, hull[2] + most * step,
            hull[3] + most * step]
    blockers = [b for b in game["walls"] + game["barrels"] + [other] if overlap(b, near)]
    found: list[Drive] = [(hull, [])]
    seen = {(round(hull[0], 3), round(hull[1], 3))}
    for at, path in found:
        for name, (dx, dy) in STEPS.items():
            to = [round(v + step * d, 3) for v, d in zip(at, (dx, dy, dx, dy))]
            inside = min(to) >= 0 and to[2] <= game["width"] and to[3] <= game["height"]
            if len(path) < most and inside and (to[0], to[1]) not in seen:
                seen.add((to[0], to[1]))
                if not any(overlap(to, b) for b in blockers):
                    found.append((to, path + [name]))
    return found


def best_attack(game: Game, hull: Box, me: Game, enemy: Box, credits: int) -> Plan:
    """The damage that can be done from here, and the action that does it."""
    rules, side = game["rules"], max(game["width"], game["height"])
    reach = me["range"] or math.inf
    if "fire" in game["actions"] and credits >= rules["shot-cost"] + game["shots"]:
        radius = rules["barrel-radius"] * side
        for barrel in game["barrels"]:
            if gap(centre(barrel), enemy) < radius < gap(centre(barrel), hull):
                shot = find_shot(game, hull, barrel, reach)
                if shot and find_shot(game, barrel, enemy, math.inf):
                    return rules["barrel-damage"], [shot]
        shot = find_shot(game, hull, enemy, reach)
        if shot:
            return 1, [shot]
    if "lob" in game["actions"] and credits >= rules["lob-cost"] + game["shots"]:
        for mx, my, angle in aims(hull, *centre(enemy)):
            distance = math.dist((mx, my), centre(enemy))
            ray = mx, my, -math.sin(math.radians(angle)), math.cos(math.radians(angle))
            # After d of its flight, a shell is d * (distance - d) / distance high.
            backwards = *centre(enemy), -ray[2], -ray[3]
            clear = all(d * (distance - d) / distance > height
                        for wall, height in zip(game["walls"], game["heights"])
                        for d in (ray_box(*ray, wall), ray_box(*backwards, wall)) if d < distance)
            if clear and 0.2 * side < distance < reach:
                return 0.9, [f"lob {angle:.2f} {distance:.3f}"]
    return 0, []


def choose(game: Game) -> str:
    me = next(t for t in game["tanks"] if t["player"] == game["player"])
    foe = next(t for t in game["tanks"] if t["player"] != game["player"])
    rules, enemy = game["rules"], box_of(foe)
    credits = game["credits"][game["player"] - 1]
    can_move = any(step in game["actions"] for step in STEPS)
    cost = rules["retreat-cost"] if game["shots"] else rules["move-cost"]
    moves = min(credits // cost, 1 if game["shots"] else 4)
    most = game["steps_left"] + moves * me["speed"] if can_move else 0
    enemy_places = drives(game, enemy, foe["step"], box_of(me), foe["speed"])
    plans: list[Plan] = []
    for hull, path in drives(game, box_of(me), me["step"], enemy, most):
        left = credits - cost * math.ceil(max(0, len(path) - game["steps_left"]) / me["speed"])
        damage = 0.0
        attack: list[str] = []
        if not (path and game["shots"]):
            damage, attack = best_attack(game, hull, me, enemy, left)
        exposed = sum(find_shot(game, place, hull, foe["range"] or math.inf) is not None
                      for place, _ in enemy_places) / len(enemy_places)
        score = 10 * damage + 1.2 * min(left, 4 + 3 * damage) - 4 * exposed - 0.05 * len(path)
        score -= 4 * math.dist(centre(hull), centre(game["next_ring"])) / game["width"]
        score -= 0 if overlap(hull, game["ring"]) else 15
        score -= 0 if overlap(hull, game["next_ring"]) else 4
        score += 3 * any(overlap(hull, box_of(crate)) for crate in game["crates"])
        radius = rules["barrel-radius"] * max(game["width"], game["height"])
        score -= 6 * any(gap(centre(barrel), hull) < radius for barrel in game["barrels"])
        plans.append((score, path + attack + ["end"]))
    return max(plans)[1][0]


game: Game = {}
for line in sys.stdin:
    turn = game.get("turn")
    game.update(json.loads(line))
    if game["type"] == "turn":
        game["shots"] = game["shots"] if game["turn"] == turn else 0
        action = choose(game)
        game["shots"] += action.startswith(("fire", "lob"))
        print(action, flush=True)
