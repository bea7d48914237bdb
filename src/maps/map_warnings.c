/* Looking over a map for what would spoil a game, with a fixed allowance of work for each check. */
#include "maps/map_warnings.h"

#include "computer/solver.h"
#include "formats/action_text.h"
#include "maps/opening.h"
#include "text/number.h"

typedef struct {
    int32_t places;       /* that tanks can drive to, for all of them together */
    int64_t opening_work; /* see tr_find_opening */
} allowance;

static const allowance allowances[] = {
    [TR_QUICK_LOOK] = {20000, 24000000},
    [TR_THOROUGH_LOOK] = {4 * TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE, 120000000},
};

/* The solver is tried only while its pairs of positions, times the cost of a cast, stay small. */
enum {
    MOST_SOLVED_PAIRS = 250000,
    MOST_SOLVER_WORK = 25000000,
};

typedef struct {
    tr_text *text;
    const tr_setup *setup;
    int32_t count;
} warnings;

/* What one tank can drive to. */
typedef struct {
    bool complete; /* if not, it may reach more than this says */
    int32_t places;
    bool tanks[TR_MAX_TANKS]; /* where they start */
    bool crates[TR_MAX_CRATES];
} territory;

static tr_text *begin_warning(warnings *found)
{
    found->count++;
    return found->text;
}

static bool can_ram(const tr_ground *ground, tr_box target)
{
    const tr_box vicinity = tr_grown(target, ground->step);
    for (int32_t place = 0; place < ground->reach.count; place++) {
        if (tr_overlap(tr_hull_at(ground, place), vicinity) &&
            tr_way_to_ram(ground, place, target) >= 0) {
            return true;
        }
    }
    return false;
}

static bool can_cover(const tr_ground *ground, tr_box crate)
{
    for (int32_t place = 0; place < ground->reach.count; place++) {
        if (tr_overlap(tr_hull_at(ground, place), crate)) {
            return true;
        }
    }
    return false;
}

static territory territory_of(const tr_map *map, const tr_ground *ground)
{
    territory own = {.complete = ground->reach.complete, .places = ground->reach.count};
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        own.tanks[tank] = can_ram(ground, map->tanks[tank].hull);
    }
    for (int32_t crate = 0; crate < tr_min(map->crate_count, TR_MAX_CRATES); crate++) {
        own.crates[crate] = can_cover(ground, map->crates[crate].box);
    }
    return own;
}

/* Like tanks on the same ground share one search. A tank that gets none is left incomplete. */
static void survey(const tr_setup *setup, int32_t places_left, territory *territories)
{
    const tr_map *map = setup->map;
    for (int32_t tank = 0; tank < map->tank_count && places_left > 0; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        const int32_t most = tr_min(places_left, TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE);
        tr_ground ground;
        if (territories[tank].complete ||
            !tr_find_ground(&ground, setup, plan->hull, plan->step, most)) {
            continue;
        }
        places_left -= ground.reach.complete ? ground.reach.count : most;
        territories[tank] = territory_of(map, &ground);
        for (int32_t other = tank + 1; other < map->tank_count; other++) {
            if (tr_ground_suits(&ground, &map->tanks[other])) {
                territories[other] = territories[tank];
            }
        }
        tr_ground_free(&ground);
    }
}

typedef enum {
    APART,
    PERHAPS_MEET,
    MEET,
} meeting;

static meeting best_of(meeting one, meeting other)
{
    return one > other ? one : other;
}

static meeting meeting_of(const territory *territories, int32_t one, int32_t other)
{
    if (territories[one].tanks[other] || territories[other].tanks[one]) {
        return MEET;
    }
    return territories[one].complete && territories[other].complete ? APART : PERHAPS_MEET;
}

static void warn_of_tanks_apart(warnings *found, const territory *territories)
{
    const tr_map *map = found->setup->map;
    meeting players[TR_MAX_PLAYERS][TR_MAX_PLAYERS] = {{APART}};
    meeting player_with_any[TR_MAX_PLAYERS] = {APART};
    meeting tank_with_any[TR_MAX_TANKS] = {APART};
    for (int32_t pair = 0; pair < map->tank_count * map->tank_count; pair++) {
        const int32_t tank = pair / map->tank_count;
        const int32_t player = map->tanks[tank].player;
        const int32_t enemy = map->tanks[pair % map->tank_count].player;
        if (player != enemy) {
            const meeting met = meeting_of(territories, tank, pair % map->tank_count);
            players[player][enemy] = best_of(players[player][enemy], met);
            player_with_any[player] = best_of(player_with_any[player], met);
            tank_with_any[tank] = best_of(tank_with_any[tank], met);
        }
    }
    bool unsure = false;
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        for (int enemy = player + 1; enemy < TR_MAX_PLAYERS; enemy++) {
            unsure = unsure || players[player][enemy] == PERHAPS_MEET;
            if (players[player][enemy] == APART && tr_team_size(map, player) > 0 &&
                tr_team_size(map, enemy) > 0) {
                tr_text_printf(begin_warning(found),
                               "The tanks of players %d and %d can never reach each other.\n",
                               player + 1, enemy + 1);
            }
        }
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const int32_t player = map->tanks[tank].player;
        unsure = unsure || tank_with_any[tank] == PERHAPS_MEET;
        if (tank_with_any[tank] == APART && player_with_any[player] != APART) {
            tr_text_printf(begin_warning(found), "Player %d's tank %d can never reach an enemy.\n",
                           (int)player + 1, (int)tr_tank_number(map, tank));
        }
    }
    if (unsure) {
        tr_text_add(begin_warning(found),
                    TR_NOT_CHECKED ", as the map is so large: whether all the "
                                   "tanks can reach each other.\n");
    }
}

static void warn_of_crates(warnings *found, const territory *territories)
{
    const tr_map *map = found->setup->map;
    bool unsure = false;
    for (int32_t crate = 0; crate < tr_min(map->crate_count, TR_MAX_CRATES); crate++) {
        bool reached = false;
        bool certain = true;
        for (int32_t tank = 0; tank < map->tank_count; tank++) {
            reached = reached || territories[tank].crates[crate];
            certain = certain && territories[tank].complete;
        }
        unsure = unsure || (!reached && !certain);
        if (!reached && certain) {
            const tr_crate_plan *plan = &map->crates[crate];
            tr_text_printf(begin_warning(found), "No tank can reach the %s crate at (%s, %s).\n",
                           tr_crate_names[plan->kind], tr_write_decimal(plan->box.x0, 3, 0).text,
                           tr_write_decimal(plan->box.y0, 3, 0).text);
        }
    }
    if (map->crate_count > TR_MAX_CRATES) {
        tr_text_printf(begin_warning(found),
                       "The map has %d crates, and only the first %d come into play.\n",
                       (int)map->crate_count, TR_MAX_CRATES);
    }
    if (unsure) {
        tr_text_add(begin_warning(found),
                    TR_NOT_CHECKED ", as the map is so large: whether all the "
                                   "crates can be reached.\n");
    }
}

/* A sign of a missing size, or of other units. A frame of walls that touches the edge is meant. */
static void warn_of_walls_outside(warnings *found)
{
    const tr_map *map = found->setup->map;
    int32_t count = 0;
    int32_t first = 0;
    for (int32_t wall = map->wall_count - 1; wall >= 0; wall--) {
        if (!tr_overlap(map->walls[wall], tr_grown(map->arena.bounds, 1))) {
            count++;
            first = wall;
        }
    }
    if (count > 0) {
        tr_text *text = begin_warning(found);
        tr_text_printf(text, "Wall %d", (int)first + 1);
        if (count > 1) {
            tr_text_printf(text, " and %d more", (int)count - 1);
        }
        tr_text_printf(text, " %s wholly outside the arena, which is %s x %s.\n",
                       count > 1 ? "lie" : "lies", tr_write_decimal(map->width, 3, 0).text,
                       tr_write_decimal(map->height, 3, 0).text);
    }
}

static void tell_of_opening(warnings *found, int32_t player, const tr_opening *opening)
{
    tr_text *text = begin_warning(found);
    const bool is_one_shot =
        opening->actions[opening->count - 1].kind == TR_FIRE &&
        (opening->count == 1 || !tr_is_step(opening->actions[opening->count - 2].kind));
    tr_text_printf(text, "Moving first, player %d can hit %s:", (int)player + 1,
                   is_one_shot ? "with the first shot" : "in the first turn");
    for (int32_t i = 0; i < opening->count; i++) {
        tr_text_printf(text, " %s%s", tr_write_action(opening->actions[i]).text,
                       i + 1 < opening->count ? "," : ".\n");
    }
}

/* Any player may come to move first, if only in a rematch. True if one can hit. */
static bool warn_of_openings(warnings *found, int64_t work)
{
    const tr_map *map = found->setup->map;
    bool hits = false;
    bool unsure = false;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        int64_t share = work / tr_count_players(map);
        tr_opening opening;
        const tr_opening_answer answer =
            tr_team_size(map, player) == 0
                ? TR_NO_OPENING
                : tr_find_opening(found->setup, player, &share, &opening);
        unsure = unsure || answer == TR_OPENING_UNKNOWN;
        if (answer == TR_OPENING_HITS) {
            tell_of_opening(found, player, &opening);
            hits = true;
        }
    }
    if (unsure && !hits) {
        tr_text_add(begin_warning(found), TR_NOT_CHECKED " to the end, as there is so much to try: "
                                                         "whether a first turn can hit.\n");
    }
    return hits;
}

static void tell_of_forced_wins(warnings *found, const tr_solver *solver)
{
    const tr_map *map = found->setup->map;
    for (int32_t tank = 0; tank < 2; tank++) {
        tr_setup started = *found->setup;
        started.first_player = map->tanks[tank].player;
        const tr_state state = tr_first_state(&started);
        const tr_verdict verdict = tr_verdict_of(solver, &state);
        if (verdict.fate != TR_DRAWN) {
            const int32_t winner = map->tanks[verdict.fate == TR_WON ? tank : 1 - tank].player;
            tr_text_printf(begin_warning(found),
                           "If player %d moves first, player %d has a forced win in %d actions.\n",
                           (int)state.player + 1, (int)winner + 1, (int)verdict.actions);
        }
    }
}

static bool is_plain_duel(const tr_setup *setup)
{
    bool plain = setup->map->tank_count == 2 && tr_is_classic(&setup->rules) &&
                 setup->rules.physics == TR_EXACT;
    for (int32_t tank = 0; plain && tank < 2; tank++) {
        plain = tr_starting_value(setup, tank, TR_CLASS_ARMOUR) == 1 &&
                tr_starting_value(setup, tank, TR_CLASS_RANGE) == TR_UNLIMITED_RANGE;
    }
    return plain;
}

static void warn_of_forced_wins(warnings *found, const territory *territories)
{
    const int64_t pairs = (int64_t)territories[0].places * territories[1].places;
    const bool affordable = territories[0].complete && territories[1].complete &&
                            pairs <= MOST_SOLVED_PAIRS &&
                            pairs * tr_cost_of_cast(&found->setup->map->arena) <= MOST_SOLVER_WORK;
    tr_error error;
    tr_solver *solver = affordable ? tr_solve(found->setup, &error) : NULL;
    if (solver == NULL) {
        tr_text_add(begin_warning(found), TR_NOT_CHECKED ", as the map is so large: whether either "
                                                         "side has a forced win.\n");
        return;
    }
    tell_of_forced_wins(found, solver);
    tr_solver_free(solver);
}

int32_t tr_add_map_warnings(tr_text *text, const tr_setup *setup, tr_look look)
{
    warnings found = {text, setup, 0};
    territory territories[TR_MAX_TANKS] = {{0}};
    survey(setup, allowances[look].places, territories);
    warn_of_walls_outside(&found);
    warn_of_tanks_apart(&found, territories);
    const bool opening_hits = warn_of_openings(&found, allowances[look].opening_work);
    if (look == TR_THOROUGH_LOOK && !opening_hits && is_plain_duel(setup)) {
        warn_of_forced_wins(&found, territories);
    }
    if (look == TR_THOROUGH_LOOK || tr_rule_value(setup, TR_RULE_PICKUPS) > 0) {
        warn_of_crates(&found, territories);
    }
    return found.count;
}
