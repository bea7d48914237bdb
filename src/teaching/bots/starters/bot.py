# A Tank Royale bot. Try it with: tank-royale play --rules brawl --p2 bot:THIS_FILE
from __future__ import annotations

import json
import math
import random
import sys
from typing import Any


def is_in_sight(x: float, y: float, dx: float, dy: float, walls: list[list[float]]) -> bool:
    # Your ray_box goes here. Until you write it, this bot only guesses.
    # A wall is in the way if t = ray_box(x, y, dx, dy, wall) is a hit, and t is below 1.
    return random.random() < 0.5


def choose(game: dict[str, Any]) -> str:
    mine = [t for t in game["tanks"] if t["player"] == game["player"]]
    me = next(t for t in mine if t["tank"] == game["tank"])
    enemy = next(t for t in game["tanks"] if t["player"] != game["player"])
    x, y = me["x"] + me["width"] / 2, me["y"] + me["height"] / 2
    dx, dy = enemy["x"] + enemy["width"] / 2 - x, enemy["y"] + enemy["height"] / 2 - y
    # A shot leaves from the middle of the side that faces the enemy.
    side_x = math.copysign(me["width"] / 2, dx) if abs(dx) > abs(dy) else 0
    side_y = 0 if side_x else math.copysign(me["height"] / 2, dy)
    x, y, dx, dy = x + side_x, y + side_y, dx - side_x, dy - side_y
    in_range = me["range"] is None or math.hypot(dx, dy) < me["range"]
    if "fire" in game["actions"] and in_range and is_in_sight(x, y, dx, dy, game["walls"]):
        # Angles are in degrees: 0 is up, 90 is left.
        return f"fire {math.degrees(math.atan2(-dx, dy)):.2f}"
    # Drive toward the enemy, or any way at all if the last step was blocked.
    steps = ["right" if dx > 0 else "left", "up" if dy > 0 else "down"]
    if game["events"] and game["events"][-1]["result"] == "blocked":
        steps = ["up", "down", "left", "right"]
    return random.choice([step for step in steps if step in game["actions"]] or ["end"])


# Each message is one line of JSON. Merged together, they are all that there is to know.
game: dict[str, Any] = {}
for line in sys.stdin:
    game.update(json.loads(line))
    if game["type"] == "start":
        random.seed(game["seed"])
    elif game["type"] == "turn":
        # Answer with one action. Anything else that you print goes to the bot's log.
        print(choose(game), flush=True)
