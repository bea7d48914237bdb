/* Seeded random play among cluttered walls, judged by geometry that the game does not share. */
#include <math.h>

#include "core/game/shot.h"
#include "core/game/sight.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/testing.h"

static const double hair = 1e-9;

/* By separating axes: the box's two, and the segment's normal. */
static bool passes_through(tr_real_point from, tr_real_point to, tr_real_box box)
{
    if (fmax(from.x, to.x) <= box.x0 + hair || fmin(from.x, to.x) >= box.x1 - hair ||
        fmax(from.y, to.y) <= box.y0 + hair || fmin(from.y, to.y) >= box.y1 - hair) {
        return false;
    }
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (int corner = 0; corner < 4; corner++) {
        const double side = (to.x - from.x) * ((corner < 2 ? box.y0 : box.y1) - from.y) -
                            (to.y - from.y) * ((corner % 2 == 0 ? box.x0 : box.x1) - from.x);
        least = fmin(least, side);
        most = fmax(most, side);
    }
    return least < -hair && most > hair;
}

static bool is_solid(const tr_map *map, double x, double y)
{
    bool solid = x < 0 || y < 0 || x > 1 || y > 1;
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        const tr_real_box box = tr_real_box_of(map->walls[wall]);
        solid = solid || (box.x0 <= x && x <= box.x1 && box.y0 <= y && y <= box.y1);
    }
    return solid;
}

static bool is_beside_solid(const tr_map *map, tr_real_point at)
{
    return is_solid(map, at.x - hair, at.y - hair) || is_solid(map, at.x + hair, at.y - hair) ||
           is_solid(map, at.x - hair, at.y + hair) || is_solid(map, at.x + hair, at.y + hair);
}

static void judge_leg(const tr_map *map, tr_real_point from, tr_real_point to)
{
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        assert_false(passes_through(from, to, tr_real_box_of(map->walls[wall])));
    }
    /* Nor did it run along a seam, with wall close on both hands. */
    const tr_real_point aside = {(to.y - from.y) * 1e-6, (from.x - to.x) * 1e-6};
    for (int eighth = 1; eighth < 8 && hypot(aside.x, aside.y) > hair; eighth++) {
        const double x = from.x + (to.x - from.x) * eighth / 8;
        const double y = from.y + (to.y - from.y) * eighth / 8;
        assert_false(is_solid(map, x + aside.x, y + aside.y) &&
                     is_solid(map, x - aside.x, y - aside.y));
    }
}

static void judge_shot(const tr_state *before, const tr_outcome *outcome)
{
    const tr_map *map = before->setup->map;
    const tr_real_box enemy = tr_real_box_of(before->tanks[1 - outcome->tank].hull);
    for (int32_t leg = 1; leg < outcome->path_count; leg++) {
        judge_leg(map, outcome->path[leg - 1], outcome->path[leg]);
        assert_false(passes_through(outcome->path[leg - 1], outcome->path[leg], enemy));
    }
    if (outcome->result == TR_MISS) {
        assert_true(is_beside_solid(map, outcome->end));
        return;
    }
    const tr_real_box hull = tr_real_box_of(before->tanks[outcome->met.index].hull);
    assert_near(outcome->end.x, (hull.x0 + hull.x1) / 2, (hull.x1 - hull.x0) / 2 + hair);
    assert_near(outcome->end.y, (hull.y0 + hull.y1) / 2, (hull.y1 - hull.y0) / 2 + hair);
}

static bool has_room(const tr_map *map, tr_box box)
{
    bool room = box.x0 >= 0 && box.y0 >= 0 && box.x1 <= map->width && box.y1 <= map->height;
    for (int32_t i = 0; i < map->wall_count; i++) {
        const tr_box wall = map->walls[i];
        room = room && (tr_min(box.x1, wall.x1) <= tr_max(box.x0, wall.x0) ||
                        tr_min(box.y1, wall.y1) <= tr_max(box.y0, wall.y0));
    }
    return room;
}

static void judge_step(const tr_state *before, const tr_state *after, const tr_outcome *outcome)
{
    const tr_map *map = before->setup->map;
    const tr_box from = before->tanks[outcome->tank].hull;
    const tr_box swept =
        tr_bounding_box(from, tr_shifted(from, tr_step_shift(outcome->action.kind, 50)));
    assert_int_equal(outcome->result == TR_BLOCKED, !has_room(map, swept));
    assert_true(has_room(map, after->tanks[outcome->tank].hull));
    assert_false(tr_overlap(after->tanks[0].hull, after->tanks[1].hull));
}

/* Counts each kind of result into `results`. */
static void play_at_random(uint64_t seed, const char *rules, int *results)
{
    tr_random random = tr_random_stream(seed, 0);
    tr_map map = make_cluttered_map(&random, 4 + (int32_t)(seed % 40));
    const tr_options options = make_options(rules);
    tr_error error;
    tr_match *match = tr_match_new(&map, &options, &error);
    tr_state state = match->history.now;
    for (int count = 0; count < 100; count++) {
        if (state.winner != TR_STILL_PLAYING) {
            state = match->history.now;
        }
        tr_action action = {.kind = (tr_action_kind)tr_random_below(&random, TR_END + 1)};
        action.angle = draw_angle(&random);
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, action, &outcome, NULL);
        results[outcome.result]++;
        if (tr_changed_nothing(outcome.result)) {
            assert_int_equal(tr_state_hash(&state), tr_state_hash(&before));
            assert_memory_equal(state.tanks, before.tanks, sizeof state.tanks);
        }
        if (options.physics == TR_EXACT && action.kind == TR_FIRE) {
            judge_shot(&before, &outcome);
        } else if (options.physics == TR_EXACT && tr_is_step(action.kind)) {
            judge_step(&before, &state, &outcome);
        }
    }
    tr_match_free(match);
    tr_map_free(&map);
}

static void play_many(const char *rules)
{
    int results[TR_RESULT_COUNT] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        play_at_random(seed, rules, results);
    }
    assert_true(results[TR_MOVED] > 1000 && results[TR_BLOCKED] > 1000 && results[TR_MISS] > 1000);
    assert_true(results[TR_REFUSED] > 1000 && results[TR_HIT] > 10 && results[TR_RAMMED] > 0);
}

TEST(nothing_passes_through_a_wall_in_exact_physics)
{
    play_many(NULL);
}

TEST(nor_after_rebounds)
{
    play_many("ricochet=3");
}

TEST(a_refused_action_changes_nothing_in_textbook_physics_either)
{
    play_many("textbook");
}

static bool shot_hits(const tr_sight *sight, tr_angle angle)
{
    const tr_ray ray = tr_aim_ray(sight->hull, angle, NULL);
    if (tr_slab_test(&ray, sight->target).contact != TR_PIERCES) {
        return false;
    }
    tr_hit hit = tr_cast_at_every_wall(sight->arena, &ray, NULL);
    for (int32_t i = 0; i < sight->other_count; i++) {
        tr_try_hull(&ray, sight->others[i], 1, &hit, NULL);
    }
    tr_try_hull(&ray, sight->target, 0, &hit, NULL);
    return hit.obstacle.kind == TR_HULL && hit.obstacle.index == 0;
}

TEST(finding_a_shot_equals_trying_every_angle)
{
    int seen = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        tr_random random = tr_random_stream(seed, 1);
        tr_map map = make_cluttered_map(&random, 10 + (int32_t)(seed % 30));
        const tr_box other = {450, 450, 550, 500};
        tr_sight sight = {&map.arena, map.tanks[0].hull, map.tanks[1].hull, &other, 0};
        sight.other_count = !tr_overlap(other, sight.hull) && !tr_overlap(other, sight.target);
        bool any = false;
        for (tr_angle angle = 0; !any && angle < TR_FULL_TURN; angle++) {
            any = shot_hits(&sight, angle);
        }
        tr_angle found = 0;
        assert_int_equal(tr_find_shot(&sight, &found), any);
        assert_true(!any || shot_hits(&sight, found));
        seen += any ? 1 : 0;
        tr_map_free(&map);
    }
    assert_in_range(seen, 50, 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_passes_through_a_wall_in_exact_physics),
        cmocka_unit_test(nor_after_rebounds),
        cmocka_unit_test(a_refused_action_changes_nothing_in_textbook_physics_either),
        cmocka_unit_test(finding_a_shot_equals_trying_every_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
