/*
 * Tries each place that the tank can afford to drive to, with each attack that it could then make:
 *
 *     gain = hits + crates + progress along the route - credits spent - danger added
 *
 * Danger is the dearest to work out, so it is left until the rest could make a new best.
 */
#include "computer/manoeuvre.h"

#include "computer/aim.h"
#include "computer/chase.h"
#include "game/random.h"
#include "game/sight.h"

enum {
    MOST_STOPS = 200,
    PROGRESS_WORTH = 12, /* of a whole move along the route */
    LEADERS_PROGRESS_WORTH = 30,
    CREDIT_WORTH = 3, /* even of one that could not be kept */
    SHELL_WORTH = 10,
};

typedef struct {
    tr_outlook *outlook;
    const tr_state *state;
    const tr_unit *unit;
    const tr_tank *tank;
    int32_t purse, free_steps, speed;
    int32_t danger_now;
    tr_stop stops[MOST_STOPS];
    tr_manoeuvre best;
} search;

/* The end of a drive. */
typedef struct {
    int32_t stop, place;
    tr_box hull;
    int32_t fare; /* in credits */
    int32_t gain; /* if it cost nothing, and were safe from fire */
} arrival;

static int32_t worth_of_purse(const search *plan, int32_t credits)
{
    const tr_prices prices = plan->outlook->prices;
    if (!prices.has_credits) {
        return credits;
    }
    return credits * CREDIT_WORTH + tr_min(credits, prices.income) * plan->outlook->temper.thrift;
}

static int32_t worth_of_spending(const search *plan, int32_t credits)
{
    return worth_of_purse(plan, plan->purse) - worth_of_purse(plan, plan->purse - credits);
}

/* The enemies whose fire a kill would stop also threaten the player's other tanks. */
static int32_t relief_of_kill(const search *plan, int32_t enemy)
{
    tr_outlook *outlook = plan->outlook;
    int32_t relief = 0;
    for (const tr_unit *unit = outlook->units; unit < outlook->units + outlook->unit_count;
         unit++) {
        if (unit != plan->unit && tr_is_alive(plan->state, unit->tank)) {
            const int32_t place = tr_place_of(unit->ground, plan->state->tanks[unit->tank].hull);
            relief +=
                tr_danger_at(outlook, unit, place, -1) - tr_danger_at(outlook, unit, place, enemy);
        }
    }
    return relief;
}

static void keep(search *plan, const arrival *at, int32_t gain, int32_t target, tr_action attack)
{
    tr_manoeuvre *best = &plan->best;
    *best = (tr_manoeuvre){.gain = gain,
                           .tank = plan->unit->tank,
                           .step_count = plan->stops[at->stop].steps,
                           .target = target,
                           .attack = attack};
    for (int32_t stop = at->stop; stop != 0; stop = plan->stops[stop].before) {
        best->ways[plan->stops[stop].steps - 1] = plan->stops[stop].way;
    }
}

/* Lines of fire ignore the other hulls. Try the real thing, and if need be, aim round them. */
static bool make_sure(const search *plan, const arrival *at, int32_t target, tr_action *attack)
{
    tr_state trial = *plan->state;
    const int32_t tank = plan->unit->tank;
    trial.tanks[tank].hull = at->hull;
    trial.chosen[trial.player] = tank;
    if (tr_would_hit(&trial, *attack, target)) {
        return true;
    }
    tr_box others[TR_MAX_TANKS];
    tr_sight sight = {&trial.setup->map->arena, at->hull, trial.tanks[target].hull, others, 0};
    for (int32_t other = 0; other < tr_tank_count(&trial); other++) {
        if (other != tank && other != target && tr_is_alive(&trial, other)) {
            others[sight.other_count++] = trial.tanks[other].hull;
        }
    }
    return attack->kind == TR_FIRE && tr_find_shot(&sight, &attack->angle) &&
           tr_would_hit(&trial, *attack, target);
}

static int32_t price_of(const search *plan, tr_action_kind kind, int32_t earlier_hits)
{
    const tr_prices prices = plan->outlook->prices;
    if (tr_is_step(kind)) {
        return prices.ram;
    }
    return (kind == TR_LOB ? prices.lob : prices.shot) + plan->tank->shots_this_turn + earlier_hits;
}

/* The attack once, twice and so on. Only the first is kept: the rest are chosen again after it. */
static void try_attack(search *plan, const arrival *at, int32_t target, tr_action attack)
{
    const int32_t armour = plan->state->tanks[target].armour;
    const int32_t most = attack.kind == TR_LOB ? tr_min(armour, plan->tank->shells) : armour;
    int32_t spent = at->fare;
    for (int32_t hits = 1; hits <= most; hits++) {
        spent += price_of(plan, attack.kind, hits - 1);
        if (spent > plan->purse) {
            return;
        }
        const int32_t fallen = hits == armour ? target : -1;
        int32_t gain = at->gain + tr_worth_of_hits(plan->state, target, hits) -
                       worth_of_spending(plan, spent) -
                       (attack.kind == TR_LOB ? hits * SHELL_WORTH : 0) +
                       (fallen >= 0 ? relief_of_kill(plan, fallen) : 0);
        if (gain <= plan->best.gain) {
            continue;
        }
        gain -= tr_danger_at(plan->outlook, plan->unit, at->place, fallen);
        if (gain > plan->best.gain) {
            if (!make_sure(plan, at, target, &attack)) {
                return;
            }
            keep(plan, at, gain, target, attack);
        }
    }
}

static bool try_line(search *plan, const arrival *at, int32_t target, tr_flight flight)
{
    const tr_action_kind kind = flight == TR_LOBBED ? TR_LOB : TR_FIRE;
    if (at->fare + price_of(plan, kind, 0) > plan->purse) {
        return false;
    }
    const tr_line line = tr_line_of_fire(plan->outlook->gunnery, flight, plan->tank, at->hull,
                                         plan->state->tanks[target].hull);
    /* An unsteady gunner would not drive anywhere for the sake of a sliver. */
    if (line.exists && (line.obvious || flight != TR_STRAIGHT || at->stop == 0 ||
                        plan->outlook->temper.spread == 0)) {
        try_attack(plan, at, target,
                   (tr_action){kind, line.angle, kind == TR_LOB ? line.length : 0, 0});
    }
    return line.obvious;
}

static void try_attacks(search *plan, const arrival *at, int32_t target)
{
    /* At a drive's start, look further even so: another tank may be in the way. */
    if (!try_line(plan, at, target, TR_STRAIGHT) || at->stop == 0) {
        if (at->stop < plan->outlook->temper.bank_stops) {
            (void)try_line(plan, at, target, TR_BANKED);
        }
        (void)try_line(plan, at, target, TR_LOBBED);
    }
    const int way = tr_way_to_ram(plan->unit->ground, at->place, plan->state->tanks[target].hull);
    if (way >= 0 && plan->tank->shots_this_turn == 0) {
        try_attack(plan, at, target, (tr_action){.kind = (tr_action_kind)way});
    }
}

static void try_stopping(search *plan, const arrival *at)
{
    int32_t gain = at->gain - worth_of_spending(plan, at->fare) +
                   tr_worth_of_chase(plan->outlook, plan->unit, at->place);
    if (gain > plan->best.gain) {
        gain -= tr_danger_at(plan->outlook, plan->unit, at->place, -1);
    }
    if (gain > plan->best.gain) {
        keep(plan, at, gain, -1, (tr_action){0});
    }
}

static int32_t worth_of_crates_on_the_way(const search *plan, int32_t end)
{
    const tr_state *state = plan->state;
    int32_t worth = 0;
    for (const tr_crate *crate = state->crates; crate < state->crates + state->crate_count;
         crate++) {
        int32_t stop = end;
        while (stop != 0 &&
               !tr_overlap(crate->box, tr_hull_at(plan->unit->ground, plan->stops[stop].place))) {
            stop = plan->stops[stop].before;
        }
        worth += stop != 0 ? tr_worth_of_crate(state, plan->unit->tank, crate->kind) : 0;
    }
    return worth;
}

/* The same all through a turn, so that it is no reason to drive to and fro. */
static int32_t whim_for(const search *plan, int32_t place)
{
    /* A player who is saving up for a shot has no time for whims. */
    if (plan->purse < plan->outlook->prices.shot) {
        return 0;
    }
    const uint64_t stream = (uint64_t)plan->state->turn << 32 | (uint32_t)place;
    tr_random random = tr_random_stream(plan->state->setup->seed, stream);
    return tr_random_below(&random, plan->outlook->temper.whim + 1);
}

static arrival arrive(const search *plan, int32_t stop, const int32_t *distances)
{
    const int32_t start = plan->stops[0].place;
    const int32_t place = plan->stops[stop].place;
    const int32_t steps = plan->stops[stop].steps;
    const int32_t moves = (tr_max(0, steps - plan->free_steps) + plan->speed - 1) / plan->speed;
    const tr_box hull = tr_hull_at(plan->unit->ground, place);
    const int32_t progress = tr_clamp(distances[start] - distances[place], -steps, steps);
    const int32_t gain =
        progress * (plan->unit->leads ? LEADERS_PROGRESS_WORTH : PROGRESS_WORTH) / plan->speed +
        worth_of_crates_on_the_way(plan, stop) + whim_for(plan, place) - whim_for(plan, start) +
        plan->danger_now - tr_ring_danger(plan->state, plan->unit->tank, hull);
    return (arrival){stop, place, hull, moves * plan->outlook->prices.move, gain};
}

tr_manoeuvre tr_best_manoeuvre(tr_outlook *outlook, const tr_unit *unit, const int32_t *distances)
{
    const tr_state *state = &outlook->state;
    const tr_tank *tank = &state->tanks[unit->tank];
    search plan = {outlook, state, unit, tank, .speed = tr_speed_of(state, unit->tank)};
    plan.free_steps = state->moving_tank == unit->tank ? state->steps_left : 0;
    plan.purse = outlook->prices.has_credits ? state->credits[state->player]
                                             : (state->steps_left > 0 ? 0 : 1);
    const int32_t paid_steps = plan.purse / outlook->prices.move * plan.speed;
    const int32_t steps = tank->shots_this_turn > 0 ? 0 : plan.free_steps + paid_steps;
    const tr_drive drive = {unit->ground, unit->tank, true, tr_min(steps, TR_MOST_STEPS),
                            MOST_STOPS};
    const int32_t count = tr_find_stops(outlook->terrain, state, drive, plan.stops);

    const int32_t start = plan.stops[0].place;
    plan.danger_now = tr_danger_at(outlook, unit, start, -1) +
                      tr_ring_danger(state, unit->tank, tank->hull) -
                      tr_min(0, tr_worth_of_chase(outlook, unit, start));
    /* However tired it is, it looks one step ahead, and so always gets on. */
    for (int32_t stop = 0; stop < count && (stop <= TR_WAYS || !tr_is_tired(outlook)); stop++) {
        const arrival at = arrive(&plan, stop, distances);
        for (int32_t i = 0; i < unit->rival_count; i++) {
            if (tr_is_alive(state, unit->rivals[i])) {
                try_attacks(&plan, &at, unit->rivals[i]);
            }
        }
        if (stop > 0) {
            try_stopping(&plan, &at);
        }
    }
    return plan.best;
}
