/*
 * What a shot hits changes only where it passes a corner. So turn the cannon anticlockwise, and
 * jump: to the target's first corner, and then past the last corner of whatever is in the way.
 */
#include "core/game/sight.h"

#include "core/game/shot.h"

/* How far to turn to the first, or the last, of the corners that are still to come. */
static tr_angle turn_to_corner(const tr_ray *ray, tr_angle angle, tr_box box, bool last)
{
    tr_vector best = {0, 0};
    for (int number = 0; number < 4; number++) {
        const tr_vector to = tr_vector_between(ray->origin, tr_corner(box, number));
        const int64_t side = tr_cross(ray->direction, to);
        const bool ahead = (int64_t)ray->direction.x * to.x + (int64_t)ray->direction.y * to.y > 0;
        if ((side > 0 || (side == 0 && ahead)) &&
            ((best.x == 0 && best.y == 0) || (tr_cross(best, to) > 0) == last)) {
            best = to;
        }
    }
    if (best.x == 0 && best.y == 0) {
        return TR_FULL_TURN;
    }
    return tr_max(1, tr_reduced(tr_bearing(best) - angle));
}

/* 0 if the shot hits; else how far the cannon can turn without passing a hit. */
static tr_angle turn_needed(const tr_sight *sight, tr_angle angle, int64_t *casts_left)
{
    const tr_ray ray = tr_aim_ray(sight->hull, angle, NULL);
    const tr_crossing target = tr_slab_test(&ray, sight->target);
    if (target.contact != TR_PIERCES) {
        return turn_to_corner(&ray, angle, sight->target, false);
    }
    if (--*casts_left < 0) {
        return TR_FULL_TURN;
    }
    tr_hit hit = tr_cast(sight->arena, &ray, NULL);
    for (int32_t i = 0; i < sight->other_count; i++) {
        tr_try_hull(&ray, sight->others[i], i, &hit, NULL);
    }
    if (target.enter < hit.time) {
        return 0;
    }
    if (hit.seam || hit.obstacle.kind == TR_EDGE) {
        return 1;
    }
    const tr_box *boxes = hit.obstacle.kind == TR_WALL ? sight->arena->walls : sight->others;
    return turn_to_corner(&ray, angle, boxes[hit.obstacle.index], true);
}

bool tr_find_shot_within(const tr_sight *sight, int64_t *casts_left, tr_angle *angle)
{
    /* The shot starts from another side of the hull in each of these ranges. */
    static const tr_angle firsts[] = {-4500, 4501, 13501, 22501, 31500};
    for (int side = 0; side < 4; side++) {
        for (tr_angle tried = firsts[side]; tried < firsts[side + 1];) {
            const tr_angle turn = turn_needed(sight, tried, casts_left);
            if (turn == 0) {
                *angle = tr_reduced(tried);
                return true;
            }
            tried += turn;
        }
    }
    return false;
}

bool tr_find_shot(const tr_sight *sight, tr_angle *angle)
{
    int64_t casts_left = TR_FULL_TURN;
    return tr_find_shot_within(sight, &casts_left, angle);
}
