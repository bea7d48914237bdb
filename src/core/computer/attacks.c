/* Suggesting attacks. What each would really do is found by playing it, in manoeuvre.c. */
#include "core/computer/attacks.h"

#include <stdlib.h>

#include "core/computer/aim.h"
#include "core/game/move.h"
#include "core/game/rules/burst.h"
#include "core/game/shot.h"

enum {
    STRIKE_ON_COVER_WORTH = 45,
    STRIKE_TO_GET_OUT_WORTH = 70,
    CASTS_TO_AIM_ROUND_HULLS = 32,
};

typedef struct {
    tr_attacks *attacks;
    tr_evaluator *evaluator;
    const tr_unit *unit;
    const tr_state *state;
    const tr_tank *tank;
    bool can_fire, can_lob, banks;
} lister;

static void add(const lister *list, tr_action action, int32_t target, int32_t strike_worth)
{
    if (list->attacks->count < TR_MOST_ATTACKS) {
        list->attacks->at[list->attacks->count++] = (tr_attack){action, target, strike_worth};
    }
}

/* In whole degrees, as a person would type it. */
static tr_action shot_towards(tr_box hull, tr_point point)
{
    const tr_angle angle = tr_angle_to_point(hull, point) + TR_DEGREE / 2;
    return (tr_action){.kind = TR_FIRE, .angle = tr_reduced(angle - angle % TR_DEGREE)};
}

static tr_line add_line(const lister *list, tr_flight flight, tr_box box, int32_t target)
{
    const bool is_lob = flight == TR_LOBBED;
    if (!(is_lob ? list->can_lob : list->can_fire)) {
        return (tr_line){0};
    }
    const tr_line line =
        tr_line_of_fire(list->evaluator->lines, flight, list->tank, list->tank->hull, box);
    if (line.exists) {
        add(list, (tr_action){is_lob ? TR_LOB : TR_FIRE, line.angle, is_lob ? line.length : 0, 0},
            target, 0);
    }
    return line;
}

/* A hit to one side of the middle throws the tank the other way, so a good shot can choose. */
static void add_throws(const lister *list, int32_t enemy)
{
    const tr_box hull = list->tank->hull;
    const tr_box target = list->state->tanks[enemy].hull;
    const tr_point middle = tr_centre(target);
    const tr_vector to = tr_vector_between(tr_centre(hull), middle);
    const bool is_sideways = abs(to.x) > abs(to.y);
    const tr_point aside = {is_sideways ? 0 : (target.x1 - target.x0) / 4,
                            is_sideways ? (target.y1 - target.y0) / 4 : 0};
    add(list, shot_towards(hull, (tr_point){middle.x + aside.x, middle.y + aside.y}), enemy, 0);
    add(list, shot_towards(hull, (tr_point){middle.x - aside.x, middle.y - aside.y}), enemy, 0);
}

/* Lines of fire ignore the other hulls, so if one lies along the line, look for a way past. */
static void add_shot_round_hulls(const lister *list, int32_t enemy, tr_angle angle)
{
    tr_box others[TR_MAX_TANKS];
    const tr_sight sight = tr_sight_of(list->state, enemy, others);
    const tr_ray ray = tr_aim_ray(sight.hull, angle, NULL);
    bool is_crossed = false;
    for (int32_t i = 0; i < sight.other_count; i++) {
        is_crossed |= tr_slab_test(&ray, others[i]).contact == TR_PIERCES;
    }
    int64_t casts_left = CASTS_TO_AIM_ROUND_HULLS;
    if (is_crossed && tr_find_shot_within(&sight, &casts_left, &angle)) {
        add(list, (tr_action){.kind = TR_FIRE, .angle = angle}, enemy, 0);
    }
}

static void add_barrels_beside(const lister *list, tr_box target)
{
    for (int32_t barrel = 0; barrel < list->state->barrel_count; barrel++) {
        const tr_box box = tr_barrel_box(list->state, barrel);
        if (tr_barrel_reaches(list->state, barrel, target) &&
            !add_line(list, TR_STRAIGHT, box, -1).exists &&
            !(list->banks && add_line(list, TR_BANKED, box, -1).exists)) {
            (void)add_line(list, TR_LOBBED, box, -1);
        }
    }
}

static void add_ram(const lister *list, int32_t enemy)
{
    const tr_step_graph *graph = list->unit->graph;
    const int32_t place = tr_place_of(graph, list->tank->hull);
    const int direction = tr_ram_direction(graph, place, list->state->tanks[enemy].hull);
    if (direction >= 0 && list->tank->shots_this_turn == 0) {
        add(list, (tr_action){.kind = (tr_action_kind)direction}, enemy, 0);
    }
}

static bool is_in_range(const lister *list, tr_box box)
{
    return list->tank->range == TR_UNLIMITED_RANGE ||
           tr_gap_between(list->tank->hull, box) < list->tank->range;
}

/* A level that aims badly drives nowhere for a narrow shot, and would rather break the cover. */
static bool tries_narrow_shots(const lister *list)
{
    const tr_setup *setup = list->state->setup;
    const tr_box start = list->evaluator->state.tanks[list->unit->tank].hull;
    const bool has_driven = start.x0 != list->tank->hull.x0 || start.y0 != list->tank->hull.y0;
    return list->evaluator->difficulty.aim_error == 0 || setup->rules.physics != TR_EXACT ||
           (!has_driven && tr_rule_value(setup, TR_RULE_COVER) == 0);
}

static void add_attacks_on(const lister *list, int32_t enemy)
{
    const tr_setup *setup = list->state->setup;
    const tr_box target = list->state->tanks[enemy].hull;
    const bool aims_well = list->evaluator->difficulty.aim_error == 0;
    const tr_line line =
        add_line(list, tries_narrow_shots(list) ? TR_STRAIGHT : TR_OBVIOUS, target, enemy);
    if (line.exists) {
        add_shot_round_hulls(list, enemy, line.angle);
    }
    if (line.obvious && aims_well && tr_rule_value(setup, TR_RULE_KNOCKBACK) > 0) {
        add_throws(list, enemy);
    }
    if (list->banks) {
        (void)add_line(list, TR_BANKED, target, enemy);
    }
    if (!line.obvious) {
        (void)add_line(list, TR_LOBBED, target, enemy);
    }
    if (!line.exists && list->can_fire && tr_rule_value(setup, TR_RULE_COVER) > 0 &&
        is_in_range(list, target)) {
        add(list, shot_towards(list->tank->hull, tr_centre(target)), -1, STRIKE_ON_COVER_WORTH);
    }
    add_barrels_beside(list, target);
    add_ram(list, enemy);
}

/* At the nearest part of any wall that blocks a step. */
static void add_shot_ahead(const lister *list, tr_action_kind direction)
{
    const tr_box hull = list->tank->hull;
    const tr_point shift = tr_step_shift(direction, list->unit->graph->step);
    tr_box piece = {0};
    if (tr_step_obstacle(list->state, list->unit->tank, shift, &piece, NULL).kind == TR_WALL) {
        const tr_box part = tr_intersection(piece, tr_bounding_box(hull, tr_shifted(hull, shift)));
        const tr_point face = tr_nearest_point(part, tr_centre(hull));
        const tr_point middle = tr_centre(part);
        add(list, shot_towards(hull, (tr_point){(face.x + middle.x) / 2, (face.y + middle.y) / 2}),
            -1, STRIKE_TO_GET_OUT_WORTH);
    }
}

static void add_ways_out(const lister *list, tr_point goal)
{
    const tr_vector to = tr_vector_between(tr_centre(list->tank->hull), goal);
    if (abs(to.x) >= list->unit->graph->step) {
        add_shot_ahead(list, to.x > 0 ? TR_RIGHT : TR_LEFT);
    }
    if (abs(to.y) >= list->unit->graph->step) {
        add_shot_ahead(list, to.y > 0 ? TR_UP : TR_DOWN);
    }
}

void tr_list_attacks(tr_attacks *attacks, tr_evaluator *evaluator, const tr_unit *unit,
                     const tr_state *state, bool banks)
{
    const lister list = {
        attacks,
        evaluator,
        unit,
        state,
        &state->tanks[unit->tank],
        .can_fire = tr_refusal_of(state, (tr_action){.kind = TR_FIRE}) == TR_ALLOWED,
        .can_lob = tr_refusal_of(state, (tr_action){.kind = TR_LOB, .distance = 1}) == TR_ALLOWED,
        .banks = banks};
    attacks->count = 0;
    tr_use_walls_of(evaluator->lines, state);
    for (int32_t i = 0; i < unit->enemy_count; i++) {
        if (tr_is_alive(state, unit->enemies[i])) {
            add_attacks_on(&list, unit->enemies[i]);
        }
    }
    if (unit->is_walled_off && list.can_fire && tr_rule_value(state->setup, TR_RULE_COVER) > 0) {
        add_ways_out(&list, unit->goal);
    }
}
