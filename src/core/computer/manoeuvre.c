/*
 * An attack may throw its target aside and bring down walls, so what follows it cannot be read from
 * tables. Each drive, with up to two attacks, is played on a copy of the game:
 *
 *     gain = damage done + the drive's gain - credits spent - danger after the best retreat
 *
 * Danger takes longest to work out, so it is found only for the most promising of those options.
 */
#include "core/computer/manoeuvre.h"

#include <string.h>

#include "core/computer/attacks.h"

enum {
    MOST_ATTACKS_IN_A_ROW = 2,
    ATTACK_OPTIONS = 16,
    STOP_OPTIONS = 40,
    WORK_OF_AN_ATTACK = 200,
    SHELL_WORTH = 10,
    DOUBTED_BANK_WORTH = TR_HIT_WORTH / 2,
    MOST_WALLS_TO_REINDEX = 600,
};

typedef struct {
    int32_t gain; /* before danger */
    int32_t node;
    tr_attack attacks[MOST_ATTACKS_IN_A_ROW];
    int32_t attack_count;
} option;

/* The best so far, best first. */
typedef struct {
    option at[STOP_OPTIONS];
    int32_t count, capacity;
} shortlist;

typedef struct {
    tr_evaluator *evaluator;
    const tr_unit *unit;
    tr_drives drives;
    shortlist attacks, stops;
    int64_t work_for_danger; /* half of the allowance, which listing the options leaves alone */
} search;

static void consider(shortlist *list, const option *next)
{
    int32_t at = list->count;
    while (at > 0 && list->at[at - 1].gain < next->gain) {
        at--;
    }
    if (at < list->capacity) {
        list->count = tr_min(list->count + 1, list->capacity);
        memmove(&list->at[at + 1], &list->at[at], (size_t)(list->count - 1 - at) * sizeof *next);
        list->at[at] = *next;
    }
}

static bool is_still_to_move(const search *plan, const tr_state *state)
{
    return state->turn == plan->evaluator->state.turn && state->winner == TR_STILL_PLAYING &&
           tr_is_alive(state, plan->unit->tank);
}

/* The game as it would be at the end of a drive, but for any crates on the way. */
static void place_unit(const search *plan, const tr_arrival *at, tr_state *state)
{
    *state = plan->evaluator->state;
    state->chosen[state->player] = plan->unit->tank;
    state->tanks[plan->unit->tank].hull = at->hull;
    state->credits[state->player] -= plan->evaluator->prices.has_credits ? at->drive_cost : 0;
}

/* Plays the attack, and gives the worth of what it did; 0 or less if it is not worth making. */
static int32_t play_attack(const tr_difficulty *difficulty, const tr_state *before,
                           const tr_attack *attack, tr_state *after)
{
    *after = *before;
    tr_outcome outcome;
    tr_apply(after, attack->action, &outcome, NULL);
    int32_t worth = outcome.struck.count > 0 ? attack->strike_worth : 0;
    for (const tr_event *event = outcome.events; event < outcome.events + outcome.event_count;
         event++) {
        if (event->kind == TR_EVENT_HIT) {
            const int32_t hits = tr_worth_of_hits(before, event->tank, event->damage);
            worth += tr_player_of(before, event->tank) == before->player ? -hits : hits;
        }
    }
    if (difficulty->doubts_banks && attack->action.kind == TR_FIRE && outcome.path_count > 2) {
        return difficulty->has_missed ? 0 : tr_min(worth, DOUBTED_BANK_WORTH);
    }
    return worth - (attack->action.kind == TR_LOB ? SHELL_WORTH : 0);
}

static int32_t credits_spent(const search *plan, const tr_state *state)
{
    return plan->evaluator->prices.has_credits
               ? plan->drives.budget - state->credits[plan->evaluator->state.player]
               : 1;
}

/* Looking past a fallen wall means indexing the walls again, which only a small map can afford. */
static bool can_look_past(const tr_state *before, const tr_state *after)
{
    return tr_walls_stamp(after->walls) == tr_walls_stamp(before->walls) ||
           before->setup->map->wall_count <= MOST_WALLS_TO_REINDEX;
}

static bool can_list_more(const search *plan)
{
    return tr_work_left(plan->evaluator->lines) > plan->work_for_danger;
}

/* `so_far.gain` does not yet count the credits spent. */
static void try_attacks(search *plan, const tr_state *state, option so_far)
{
    tr_line_cache *lines = plan->evaluator->lines;
    tr_attacks attacks;
    /* With the bonus, two bank shots at a tank that a wall holds would all but settle the game. */
    const bool banks = so_far.node < plan->evaluator->difficulty.bank_positions &&
                       (state->tanks[plan->unit->tank].shots_this_turn == 0 ||
                        tr_rule_value(state->setup, TR_RULE_BANK_BONUS) == 0);
    tr_list_attacks(&attacks, plan->evaluator, plan->unit, state, banks);
    for (const tr_attack *attack = attacks.at; attack < attacks.at + attacks.count; attack++) {
        tr_count_work(lines, WORK_OF_AN_ATTACK);
        tr_state after;
        const int32_t worth = play_attack(&plan->evaluator->difficulty, state, attack, &after);
        if (worth <= 0) {
            continue;
        }
        option next = so_far;
        next.attacks[next.attack_count++] = *attack;
        next.gain += worth;
        const bool can_go_on = is_still_to_move(plan, &after) &&
                               (tr_refusal_of(&after, (tr_action){.kind = TR_FIRE}) == TR_ALLOWED);
        if (next.attack_count < MOST_ATTACKS_IN_A_ROW && can_go_on && can_list_more(plan) &&
            can_look_past(state, &after)) {
            try_attacks(plan, &after, next);
        }
        next.gain -= tr_worth_of_spending(&plan->drives, credits_spent(plan, &after));
        consider(&plan->attacks, &next);
    }
}

static void list_options(search *plan)
{
    const tr_drives *drives = &plan->drives;
    const tr_prices prices = plan->evaluator->prices;
    const bool has_fired = drives->tank->shots_this_turn > 0;
    const int32_t cheapest = tr_min(prices.shot, tr_min(prices.ram, prices.lob));
    for (int32_t node = 0; node < drives->count; node++) {
        const tr_arrival at = tr_arrive(drives, node);
        if (node > 0) {
            const int32_t gain = at.gain - tr_worth_of_spending(drives, at.drive_cost) +
                                 tr_worth_of_forced_line(plan->evaluator, plan->unit, at.place);
            consider(&plan->stops, &(option){.gain = gain, .node = node});
        }
        if (at.drive_cost + cheapest <= drives->budget &&
            (node == 0 || (!has_fired && can_list_more(plan)))) {
            tr_state state;
            place_unit(plan, &at, &state);
            try_attacks(plan, &state, (option){.gain = at.gain, .node = node});
        }
    }
}

/* The most that the unit can make of `state`, by staying or retreating. Exact if over `least`. */
static int32_t worth_of_ending(const search *plan, const tr_state *state, int32_t least)
{
    tr_enemies enemies;
    tr_find_enemies(&enemies, plan->evaluator, plan->unit, state);
    int32_t best = -tr_danger_at(plan->evaluator, &enemies, state->tanks[plan->unit->tank].hull);
    if (!is_still_to_move(plan, state)) {
        return best;
    }
    tr_drives retreats;
    tr_find_drives(&retreats, plan->evaluator, state, plan->unit, plan->drives.distances);
    const int32_t staying = tr_arrive(&retreats, 0).gain;
    for (int32_t node = 1; node < tr_min(retreats.count, STOP_OPTIONS); node++) {
        const tr_arrival at = tr_arrive(&retreats, node);
        const int32_t gain = at.gain - staying - tr_worth_of_spending(&retreats, at.drive_cost);
        if (gain > tr_max(best, least) && !tr_is_out_of_work(plan->evaluator->lines)) {
            best = tr_max(best, gain - tr_danger_at(plan->evaluator, &enemies, at.hull));
        }
    }
    return best;
}

static int32_t worth_of_attacking(const search *plan, const option *choice, int32_t least)
{
    const tr_arrival at = tr_arrive(&plan->drives, choice->node);
    tr_state state;
    place_unit(plan, &at, &state);
    for (int32_t i = 0; i < choice->attack_count; i++) {
        tr_outcome outcome;
        tr_apply(&state, choice->attacks[i].action, &outcome, NULL);
    }
    if (!can_look_past(&plan->evaluator->state, &state)) {
        state.walls = plan->evaluator->state.walls;
    }
    return choice->gain + worth_of_ending(plan, &state, least - choice->gain);
}

static tr_manoeuvre manoeuvre_for(const search *plan, const option *choice, int32_t gain)
{
    const tr_path_node *nodes = plan->drives.nodes;
    /* Only the first attack is kept: it may miss, so the rest is chosen again after it. */
    tr_manoeuvre chosen = {.gain = gain,
                           .tank = plan->unit->tank,
                           .step_count = nodes[choice->node].steps,
                           .attacks = choice->attack_count > 0,
                           .attack = choice->attacks[0].action,
                           .target = choice->attacks[0].target};
    for (int32_t node = choice->node; node != 0; node = nodes[node].previous) {
        chosen.steps[nodes[node].steps - 1] = nodes[node].way;
    }
    /* An exact shot was chosen for how it throws its target, which centring would spoil. */
    if (plan->evaluator->difficulty.aim_error == 0 &&
        tr_rule_value(plan->evaluator->state.setup, TR_RULE_KNOCKBACK) > 0) {
        chosen.target = -1;
    }
    return chosen;
}

tr_manoeuvre tr_best_manoeuvre(tr_evaluator *evaluator, const tr_unit *unit,
                               const int32_t *distances)
{
    search plan = {evaluator, unit, .attacks.capacity = ATTACK_OPTIONS,
                   .stops.capacity = STOP_OPTIONS,
                   .work_for_danger = tr_work_left(evaluator->lines) / 2};
    tr_find_drives(&plan.drives, evaluator, &evaluator->state, unit, distances);
    list_options(&plan);

    tr_enemies enemies;
    tr_find_enemies(&enemies, evaluator, unit, &evaluator->state);
    const tr_arrival start = tr_arrive(&plan.drives, 0);
    const int32_t staying = start.gain - tr_danger_at(evaluator, &enemies, start.hull) +
                            tr_min(0, tr_worth_of_forced_line(evaluator, unit, start.place));
    int32_t most = staying;
    const option *best = NULL;
    /* With no work left it still weighs one attack and a few stops, so that it makes progress. */
    for (int32_t i = 0; i < plan.attacks.count && plan.attacks.at[i].gain > most &&
                        (i == 0 || !tr_is_out_of_work(evaluator->lines));
         i++) {
        const int32_t worth = worth_of_attacking(&plan, &plan.attacks.at[i], most);
        best = worth > most ? &plan.attacks.at[i] : best;
        most = tr_max(most, worth);
    }
    for (int32_t i = 0; i < plan.stops.count && plan.stops.at[i].gain > most &&
                        (i < TR_DIRECTIONS || !tr_is_out_of_work(evaluator->lines));
         i++) {
        const option *stop = &plan.stops.at[i];
        const int32_t worth = stop->gain - tr_danger_at(evaluator, &enemies,
                                                        tr_arrive(&plan.drives, stop->node).hull);
        best = worth > most ? stop : best;
        most = tr_max(most, worth);
    }
    tr_use_walls_of(evaluator->lines, &evaluator->state);
    return best != NULL ? manoeuvre_for(&plan, best, most - staying) : (tr_manoeuvre){0};
}
