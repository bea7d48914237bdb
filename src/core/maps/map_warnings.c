/* Looking over a map for what would spoil a game, with a fixed allowance of work for each check. */
#include "core/maps/map_warnings.h"

#include "base/number.h"
#include "core/computer/solver.h"
#include "core/formats/action_text.h"
#include "core/game/costs.h"
#include "core/game/rules/burst.h"
#include "core/game/start.h"
#include "core/maps/opening.h"

typedef struct {
    int32_t places;       /* that tanks can drive to, for all of them together */
    int64_t opening_work; /* see tr_find_opening */
} allowance;

static const allowance allowances[] = {
    [TR_QUICK_CHECK] = {20000, 24000000},
    [TR_FULL_CHECK] = {4 * TR_MOST_PLACES, 120000000},
};

/* The solver is tried while its pairs of positions, times the cost of a typical cast, are few. */
enum {
    MOST_SOLVED_PAIRS = 1000000,
    MOST_SOLVER_WORK = 60000000,
};

typedef struct {
    tr_text *warnings, *skipped;
    const tr_setup *setup;
    int32_t count;
} findings;

/* What one tank can drive to. */
typedef struct {
    bool complete; /* if not, it may reach more than this says */
    int32_t places;
    bool tanks[TR_MAX_TANKS]; /* where they start */
    bool crates[TR_MAX_CRATES];
} survey_result;

TR_PRINTF(2, 3) static void warn(findings *found, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tr_text_vprintf(found->warnings, format, values);
    va_end(values);
    tr_text_add(found->warnings, "\n");
    found->count++;
}

static void note_skipped(findings *found, const char *sentence)
{
    tr_text_printf(found->skipped, "%s\n", sentence);
    found->count++;
}

static bool can_ram(const tr_step_graph *graph, tr_box target)
{
    const tr_box vicinity = tr_grown(target, graph->step);
    for (int32_t place = 0; place < graph->reachable.count; place++) {
        if (tr_overlap(tr_hull_at(graph, place), vicinity) &&
            tr_ram_direction(graph, place, target) >= 0) {
            return true;
        }
    }
    return false;
}

static bool can_cover(const tr_step_graph *graph, tr_box crate)
{
    for (int32_t place = 0; place < graph->reachable.count; place++) {
        if (tr_overlap(tr_hull_at(graph, place), crate)) {
            return true;
        }
    }
    return false;
}

static survey_result survey_of(const tr_map *map, const tr_step_graph *graph)
{
    survey_result own = {.complete = graph->reachable.complete, .places = graph->reachable.count};
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        own.tanks[tank] = can_ram(graph, map->tanks[tank].hull);
    }
    for (int32_t crate = 0; crate < tr_min(map->crate_count, TR_MAX_CRATES); crate++) {
        own.crates[crate] = can_cover(graph, map->crates[crate].box);
    }
    return own;
}

/* Tanks with the same step graph share one search. A tank that gets none is left incomplete. */
static void survey_among(const tr_setup *setup, const tr_arena *arena, int32_t places_left,
                         survey_result *surveys)
{
    const tr_map *map = setup->map;
    for (int32_t tank = 0; tank < map->tank_count && places_left > 0; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        const int32_t most = tr_min(places_left, TR_MOST_PLACES);
        tr_step_graph graph;
        if (surveys[tank].complete || !tr_build_step_graph(&graph, arena, setup->rules.physics,
                                                           plan->hull, plan->step, most)) {
            continue;
        }
        places_left -= graph.reachable.complete ? graph.reachable.count : most;
        surveys[tank] = survey_of(map, &graph);
        for (int32_t other = tank + 1; other < map->tank_count; other++) {
            if (tr_step_graph_suits(&graph, &map->tanks[other])) {
                surveys[other] = surveys[tank];
            }
        }
        tr_step_graph_free(&graph);
    }
}

/* Under the cover rule only solid walls keep a tank in, since it can shoot the rest away. */
static void survey(const tr_setup *setup, int32_t places_left, survey_result *surveys)
{
    const tr_map *map = setup->map;
    if (tr_rule_value(setup, TR_RULE_COVER) == 0) {
        survey_among(setup, &map->arena, places_left, surveys);
        return;
    }
    tr_map steel = tr_map_without_lists(map);
    bool is_made = true;
    for (int32_t wall = 0; is_made && wall < map->wall_count; wall++) {
        is_made = !map->wall_styles[wall].solid ||
                  tr_map_add_wall(&steel, map->walls[wall], map->wall_styles[wall]);
    }
    if (is_made && tr_map_finish(&steel)) {
        survey_among(setup, &steel.arena, places_left, surveys);
    }
    tr_map_free(&steel);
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

static meeting meeting_of(const survey_result *surveys, int32_t one, int32_t other)
{
    if (surveys[one].tanks[other] || surveys[other].tanks[one]) {
        return MEET;
    }
    return surveys[one].complete && surveys[other].complete ? APART : PERHAPS_MEET;
}

static void warn_of_tanks_apart(findings *found, const survey_result *surveys)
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
            const meeting met = meeting_of(surveys, tank, pair % map->tank_count);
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
                warn(found, _("The tanks of players %d and %d can never reach each other."),
                     player + 1, enemy + 1);
            }
        }
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const int32_t player = map->tanks[tank].player;
        unsure = unsure || tank_with_any[tank] == PERHAPS_MEET;
        if (tank_with_any[tank] == APART && player_with_any[player] != APART) {
            warn(found, _("Player %d's tank %d can never reach an enemy."), (int)player + 1,
                 (int)tr_tank_number(map, tank));
        }
    }
    if (unsure) {
        note_skipped(
            found,
            _("Not checked, as the map is so large: whether all the tanks can reach each other."));
    }
}

static void warn_of_crates(findings *found, const survey_result *surveys)
{
    const tr_map *map = found->setup->map;
    bool unsure = false;
    for (int32_t crate = 0; crate < tr_min(map->crate_count, TR_MAX_CRATES); crate++) {
        bool reached = false;
        bool certain = true;
        for (int32_t tank = 0; tank < map->tank_count; tank++) {
            reached = reached || surveys[tank].crates[crate];
            certain = certain && surveys[tank].complete;
        }
        unsure = unsure || (!reached && !certain);
        if (!reached && certain) {
            const tr_crate_plan *plan = &map->crates[crate];
            warn(found, _("No tank can reach the crate at (%s, %s)."),
                 tr_write_decimal(plan->box.x0, 3, 0).text,
                 tr_write_decimal(plan->box.y0, 3, 0).text);
        }
    }
    if (map->crate_count > TR_MAX_CRATES) {
        warn(found,
             P_("The map has %d crate, and only the first %d come into play.",
                "The map has %d crates, and only the first %d come into play.", map->crate_count),
             (int)map->crate_count, TR_MAX_CRATES);
    }
    if (unsure) {
        note_skipped(
            found,
            _("Not checked, as the map is so large: whether all the crates can be reached."));
    }
}

/* A sign of a missing size, or of other units. A frame of walls that touches the edge is meant. */
static void warn_of_walls_outside(findings *found)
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
    const tr_digits width = tr_write_decimal(map->width, 3, 0);
    const tr_digits height = tr_write_decimal(map->height, 3, 0);
    if (count == 1) {
        warn(found, _("Wall %d lies wholly outside the arena, which is %s x %s."), (int)first + 1,
             width.text, height.text);
    } else if (count > 1) {
        warn(found,
             P_("Wall %d and %d more lie wholly outside the arena, which is %s x %s.",
                "Wall %d and %d more lie wholly outside the arena, which is %s x %s.", count - 1),
             (int)first + 1, (int)count - 1, width.text, height.text);
    }
}

static void warn_of_barrels(findings *found)
{
    const tr_map *map = found->setup->map;
    if (map->barrel_count == 0 || tr_rule_value(found->setup, TR_RULE_BARRELS) == 0) {
        return;
    }
    const tr_state first = tr_first_state(found->setup);
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        int32_t barrel = 0;
        while (barrel < first.barrel_count &&
               !tr_barrel_reaches(&first, barrel, map->tanks[tank].hull)) {
            barrel++;
        }
        if (barrel < first.barrel_count) {
            warn(found, _("Player %d's tank %d starts within reach of the barrel at (%s, %s)."),
                 (int)map->tanks[tank].player + 1, (int)tr_tank_number(map, tank),
                 tr_write_decimal(map->barrels[barrel].x0, 3, 0).text,
                 tr_write_decimal(map->barrels[barrel].y0, 3, 0).text);
        }
    }
}

static void tell_of_opening(findings *found, int32_t player, const tr_opening *opening)
{
    const bool is_one_shot =
        opening->actions[opening->count - 1].kind == TR_FIRE &&
        (opening->count == 1 || !tr_is_step(opening->actions[opening->count - 2].kind));
    tr_text actions = {0};
    for (int32_t i = 0; i < opening->count; i++) {
        tr_text_printf(&actions, "%s%s", i > 0 ? ", " : "",
                       tr_write_action(opening->actions[i]).text);
    }
    if (is_one_shot) {
        /* TRANSLATORS: %s is a list of actions as they are typed, such as "fire 90". */
        warn(found, _("Moving first, player %d can hit with the first shot: %s."), (int)player + 1,
             tr_text_string(&actions));
    } else {
        /* TRANSLATORS: %s is a list of actions as they are typed, such as "up, fire 90". */
        warn(found, _("Moving first, player %d can hit in the first turn: %s."), (int)player + 1,
             tr_text_string(&actions));
    }
    found->warnings->failed |= actions.failed;
    tr_text_free(&actions);
}

/* Any player may come to move first, if only in a rematch. True if one can hit. */
static bool warn_of_openings(findings *found, int64_t work)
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
        note_skipped(
            found,
            _("Not checked to the end, as there is so much to try: whether a first turn can hit."));
    }
    return hits;
}

static void tell_of_forced_wins(findings *found, const tr_solver *solver)
{
    const tr_map *map = found->setup->map;
    for (int32_t tank = 0; tank < 2; tank++) {
        tr_setup started = *found->setup;
        started.first_player = map->tanks[tank].player;
        const tr_state state = tr_first_state(&started);
        const tr_verdict verdict = tr_verdict_of(solver, &state);
        if (verdict.fate != TR_DRAWN) {
            const int32_t winner = map->tanks[verdict.fate == TR_WON ? tank : 1 - tank].player;
            warn(found,
                 P_("If player %d moves first, player %d has a forced win in %d action.",
                    "If player %d moves first, player %d has a forced win in %d actions.",
                    verdict.actions),
                 (int)state.player + 1, (int)winner + 1, (int)verdict.actions);
        }
    }
}

/* A cast stops at the first wall, so it seldom tests more than each wall once. */
static int32_t typical_cast_cost(const tr_arena *arena)
{
    return tr_min(tr_cost_of_cast(arena), TR_FEW_WALLS + arena->wall_count);
}

static void warn_of_forced_wins(findings *found, const survey_result *surveys)
{
    const int64_t pairs = (int64_t)surveys[0].places * surveys[1].places;
    const bool affordable =
        surveys[0].complete && surveys[1].complete && pairs <= MOST_SOLVED_PAIRS &&
        pairs * typical_cast_cost(&found->setup->map->arena) <= MOST_SOLVER_WORK;
    tr_error error;
    tr_solver *solver = affordable ? tr_solve(found->setup, &error) : NULL;
    if (solver == NULL) {
        note_skipped(
            found, _("Not checked, as the map is so large: whether either side has a forced win."));
        return;
    }
    tell_of_forced_wins(found, solver);
    tr_solver_free(solver);
}

int32_t tr_add_rule_warnings(tr_text *warnings, const tr_setup *setup)
{
    const tr_prices prices = tr_prices_of(setup);
    const int most = (int)prices.most;
    const size_t start = warnings->length;
    if (prices.shot > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever fire: shot-cost is %d, and credits stop at %d.\n"),
                       (int)prices.shot, most);
    }
    if (prices.ram > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever ram: ram-cost is %d, and credits stop at %d.\n"),
                       (int)prices.ram, most);
    }
    if (prices.lob > most && tr_rule_value(setup, TR_RULE_LOB) > 0) {
        tr_text_printf(warnings,
                       _("Nobody can ever lob: lob-cost is %d, and credits stop at %d.\n"),
                       (int)prices.lob, most);
    }
    if (prices.move > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever move: move-cost is %d, and credits stop at %d.\n"),
                       (int)prices.move, most);
    }
    const int32_t with_retreat = prices.shot + prices.retreat;
    if (prices.has_credits && with_retreat > most && tr_rule_value(setup, TR_RULE_RETREAT) > 0) {
        tr_text_printf(
            warnings,
            _("Nobody can ever retreat: with the shot it costs %d, and credits stop at %d.\n"),
            (int)with_retreat, most);
    }
    int32_t count = 0;
    for (size_t at = start; at < warnings->length; at++) {
        count += warnings->bytes[at] == '\n' ? 1 : 0;
    }
    return count;
}

int32_t tr_add_map_warnings(tr_text *warnings, tr_text *skipped, const tr_setup *setup,
                            tr_check_effort effort)
{
    findings found = {warnings, skipped, setup, tr_add_rule_warnings(warnings, setup)};
    survey_result surveys[TR_MAX_TANKS] = {{0}};
    survey(setup, allowances[effort].places, surveys);
    warn_of_walls_outside(&found);
    warn_of_barrels(&found);
    warn_of_tanks_apart(&found, surveys);
    const bool opening_hits = warn_of_openings(&found, allowances[effort].opening_work);
    tr_error why_not;
    if (effort == TR_FULL_CHECK && !opening_hits && tr_is_solvable_duel(setup, &why_not)) {
        warn_of_forced_wins(&found, surveys);
    }
    if (effort == TR_FULL_CHECK || tr_rule_value(setup, TR_RULE_PICKUPS) > 0) {
        warn_of_crates(&found, surveys);
    }
    return found.count;
}
