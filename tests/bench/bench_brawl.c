/*
 * Whether a brawl is decided, fair, short and varied, and whether the levels play it well. It exits
 * 1 if a target is missed. To try out a value or a map, give any of these words:
 *
 *     balance, ladder, cast    only those parts
 *     100                      so many games, rather than 400
 *     knockback=3              a rule
 *     my.map                   a map, or several, in place of the built-in ones
 *
 * With 400 games, a share near a half is uncertain by about 2.5 points. The maps were tuned on
 * these seeds, so other seeds can put a figure just outside its target.
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "core/collision/cast.h"
#include "core/computer/aim.h"
#include "core/game/random.h"
#include "core/game/shot.h"
#include "support/figures.h"
#include "support/games.h"
#include "support/players.h"
#include "support/stopwatch.h"
#include "support/testing.h"
#include "system/os/paths.h"
#include "system/store/map_files.h"

enum {
    USUAL_GAMES = 400,
    MOST_GAMES = 10000,
    MOST_MAPS = 16,
    MOST_TIMINGS = 1000000,
    ROUNDS_FOR_A_DRAW = 200,
    RAYS = 20000,
    CAST_ROUNDS = 15,
    FIRST_SEED = 1000,
};

typedef enum {
    DIRECT,
    REBOUND,
    LOB,
    BARREL,
    RAM,
    RING,
    CAUSE_COUNT,
} cause;

typedef struct {
    const char *maps[MOST_MAPS];
    int32_t map_count, games;
    tr_text rules;
} trial;

typedef struct {
    int32_t games, draws, wins[2], first_mover_wins, comebacks, with_a_fall;
    int32_t rounds[MOST_GAMES], first_hit_rounds[MOST_GAMES];
    int32_t shot_hits, repeatable_hits, damage[CAUSE_COUNT];

    /* Of the game in progress. */
    int32_t hit_first; /* the player, or -1 */
    tr_action last_shots[TR_MAX_TANKS];
    double last_seconds;
} tally;

static int32_t timings[MOST_TIMINGS]; /* in microseconds */
static int32_t timing_count;

static cause cause_of(const tr_outcome *outcome, const tr_event *hit)
{
    if (hit->kind == TR_EVENT_RING_HIT) {
        return RING;
    }
    if (hit->by_barrel) {
        return BARREL;
    }
    if (outcome->action.kind != TR_FIRE) {
        return outcome->action.kind == TR_LOB ? LOB : RAM;
    }
    return outcome->path_count > 2 ? REBOUND : DIRECT;
}

static void count_hit(tally *sum, const tr_state *before, const tr_outcome *outcome,
                      const tr_event *hit)
{
    const cause why = cause_of(outcome, hit);
    sum->damage[why] += hit->damage;
    if (why != RING && sum->hit_first < 0) {
        sum->hit_first = tr_player_of(before, hit->tank);
        sum->first_hit_rounds[sum->games] = before->round;
    }
    if (why < RAM) {
        const tr_action last = sum->last_shots[outcome->tank];
        sum->shot_hits++;
        sum->repeatable_hits +=
            last.kind != TR_END && tr_would_hit(before, last, hit->tank) ? 1 : 0;
    }
}

static void watch(void *context, const tr_state *before, const tr_outcome *outcome)
{
    tally *sum = context;
    if (timing_count < MOST_TIMINGS) {
        timings[timing_count++] = (int32_t)((cpu_seconds() - sum->last_seconds) * 1e6);
    }
    for (const tr_event *event = outcome->events; event < outcome->events + outcome->event_count;
         event++) {
        if (event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT) {
            count_hit(sum, before, outcome, event);
        }
    }
    if (outcome->action.kind == TR_FIRE || outcome->action.kind == TR_LOB) {
        sum->last_shots[outcome->tank] = outcome->action;
    }
    sum->last_seconds = cpu_seconds();
}

static tr_match *start(const trial *plan, const char *name)
{
    tr_map map;
    tr_error error;
    const tr_options options = make_options(tr_text_string(&plan->rules));
    tr_match *match = load_map(name, 0, &map, &error) ? tr_match_new(&map, &options, &error) : NULL;
    if (match == NULL) {
        fprintf(stderr, "%s: %s\n", name, error.message);
        exit(EXIT_FAILURE);
    }
    tr_map_free(&map);
    return match;
}

static void begin_game(tally *sum)
{
    sum->hit_first = -1;
    sum->first_hit_rounds[sum->games] = ROUNDS_FOR_A_DRAW;
    for (int32_t tank = 0; tank < TR_MAX_TANKS; tank++) {
        sum->last_shots[tank] = (tr_action){.kind = TR_END};
    }
    sum->last_seconds = cpu_seconds();
}

/* The two change seats after each game. */
static void play_games(tally *sum, tr_match *match, const char *one, const char *other,
                       int32_t games)
{
    player *players[] = {make_player(&match->setup, one), make_player(&match->setup, other)};
    const tr_state *now = &match->history.now;
    for (int32_t game = 0; game < games && tr_match_restart(match, FIRST_SEED + (uint64_t)game);
         game++) {
        player *const seats[] = {players[game % 2], players[1 - game % 2], players[0], players[1]};
        begin_game(sum);
        const int32_t winner = play_watched(match, seats, ROUNDS_FOR_A_DRAW, watch, sum);
        *(winner >= 0 ? &sum->wins[(winner + game) % 2] : &sum->draws) += 1;
        sum->first_mover_wins += winner == 0 ? 1 : 0;
        sum->comebacks += winner >= 0 && winner == sum->hit_first ? 1 : 0;
        sum->with_a_fall += tr_walls_stamp(now->walls) != 0 ? 1 : 0;
        sum->rounds[sum->games++] = now->round;
    }
    free_player(players[0]);
    free_player(players[1]);
    tr_match_free(match);
}

static bool report_map(const char *map, const char *level, tally *sum)
{
    const double draws = percent(sum->draws, sum->games);
    const double first = percent(sum->first_mover_wins, sum->games);
    const int32_t rounds = percentile(sum->rounds, sum->games, 50);
    const int32_t first_hit = percentile(sum->first_hit_rounds, sum->games, 50);
    const double comebacks = percent(sum->comebacks, sum->games);
    const double falls = percent(sum->with_a_fall, sum->games);
    const double repeats = percent(sum->repeatable_hits, sum->shot_hits);
    const tr_slice name = stem_of(map);
    printf("%-12.*s %-6s %5.1f%% %5.1f%% %6d %9d %8.1f%% %5.1f%% %6.1f%%", (int)name.length,
           name.start, level, draws, first, (int)rounds, (int)first_hit, comebacks, falls, repeats);
    return report(draws <= 2 && first >= 45 && first <= 55 && rounds >= 6 && rounds <= 12 &&
                  first_hit <= 3 && comebacks >= 30 && falls >= 80 && repeats < 25);
}

static bool report_damage(const char *level, const int32_t *damage)
{
    static const char *const names[CAUSE_COUNT] = {"direct",  "rebounds", "lobs",
                                                   "barrels", "rams",     "ring"};
    int32_t total = 0;
    for (int why = 0; why < CAUSE_COUNT; why++) {
        total += damage[why];
    }
    bool met = true;
    printf("damage by %s:", level);
    for (int why = 0; why < CAUSE_COUNT; why++) {
        printf(" %s %.1f%%", names[why], percent(damage[why], total));
        met &= why >= RAM || percent(damage[why], total) >= 5;
    }
    return report(met);
}

static bool run_level(const trial *plan, const char *level)
{
    static tally sum;
    int32_t damage[CAUSE_COUNT] = {0};
    bool met = true;
    for (int32_t i = 0; i < plan->map_count; i++) {
        memset(&sum, 0, sizeof sum);
        play_games(&sum, start(plan, plan->maps[i]), level, level, plan->games);
        met &= report_map(plan->maps[i], level, &sum);
        for (int why = 0; why < CAUSE_COUNT; why++) {
            damage[why] += sum.damage[why];
        }
    }
    return report_damage(level, damage) && met;
}

static bool run_balance(const trial *plan)
{
    puts("map          level   draws  first rounds first hit comebacks  falls repeats");
    timing_count = 0;
    bool met = run_level(plan, "hard");
    const int32_t slow = percentile(timings, timing_count, 99);
    printf("hard's action: 99th percentile %.1f ms, slowest %.1f ms", slow / 1e3,
           percentile(timings, timing_count, 100) / 1e3);
    met &= report(slow <= 100000);
    return run_level(plan, "normal") && met;
}

/* The games are shared among the maps. A draw counts as a failure. */
static bool run_ladder(const trial *plan)
{
    static const struct {
        const char *one, *other;
        int target;
    } pairings[] = {
        {"normal", "easy", 70}, {"hard", "normal", 70}, {"hard", "camper", 80},
        {"hard", "possum", 80}, {"hard", "peeker", 80}, {"hard", "rusher", 80},
        {"hard", "rammer", 80}, {"hard", "digger", 80}, {"rusher", "rammer", 50},
    };
    static tally sum;
    bool met = true;
    puts("player  against  won lost drawn  share target");
    for (int i = 0; i < TR_COUNT_OF(pairings); i++) {
        memset(&sum, 0, sizeof sum);
        for (int32_t map = 0; map < plan->map_count; map++) {
            play_games(&sum, start(plan, plan->maps[map]), pairings[i].one, pairings[i].other,
                       tr_max(2, plan->games / plan->map_count));
        }
        const double share = percent(sum.wins[0], sum.games);
        printf("%-7s %-7s %4d %4d %5d %5.1f%% %5d%%", pairings[i].one, pairings[i].other,
               (int)sum.wins[0], (int)sum.wins[1], (int)sum.draws, share, pairings[i].target);
        met &= report(share >= pairings[i].target);
    }
    return met;
}

/* In nanoseconds. The rays start where a tank can stand on the unbroken map. */
static double time_casts(const tr_state *state)
{
    static tr_ray rays[RAYS];
    const tr_reachable *reachable = &state->setup->reachable[0];
    const tr_box hull = state->setup->map->tanks[0].hull;
    tr_random random = {1};
    for (int i = 0; i < RAYS; i++) {
        const tr_point corner =
            reachable->places[tr_random_below(&random, reachable->count)].position;
        rays[i] = tr_aim_ray(tr_box_at(corner, hull.x1 - hull.x0, hull.y1 - hull.y0),
                             tr_random_below(&random, TR_FULL_TURN), NULL);
    }
    const double begun = cpu_seconds();
    volatile tr_ticks last = 0;
    for (int i = 0; i < RAYS; i++) {
        last = tr_cast(tr_standing_walls(state->walls), &rays[i], NULL).time;
    }
    (void)last;
    return (cpu_seconds() - begun) / RAYS * 1e9;
}

static void count_fallen(void *context, const tr_state *before, const tr_outcome *outcome)
{
    (void)before;
    *(int32_t *)context += outcome->broken_count;
}

/* The broken walls are those at the end of the most destructive of ten games. */
static bool run_cast(const trial *plan)
{
    bool met = true;
    puts("map          fallen   whole   broken  ratio");
    for (int32_t i = 0; i < plan->map_count; i++) {
        tr_match *match = start(plan, plan->maps[i]);
        player *const hard = make_player(&match->setup, "hard");
        player *const seats[] = {hard, hard, hard, hard};
        const tr_state whole = match->history.now;
        tr_state broken = whole;
        int32_t most = 0;
        for (uint64_t seed = 0; seed < 10 && tr_match_restart(match, seed); seed++) {
            int32_t fallen = 0;
            (void)play_watched(match, seats, ROUNDS_FOR_A_DRAW, count_fallen, &fallen);
            broken = fallen > most ? match->history.now : broken;
            most = tr_max(most, fallen);
        }
        double before = HUGE_VAL;
        double after = HUGE_VAL;
        for (int round = 0; round < CAST_ROUNDS; round++) {
            before = fmin(before, time_casts(&whole));
            after = fmin(after, time_casts(&broken));
        }
        printf("%-12s %6d %4.0f ns %5.0f ns %5.2fx", plan->maps[i], (int)most, before, after,
               after / before);
        met &= report(most > 0 && after <= 1.5 * before);
        free_player(hard);
        tr_match_free(match);
    }
    return met;
}

int main(int count, char **words)
{
    static const char *const names[] = {"balance", "ladder", "cast"};
    static bool (*const parts[])(const trial *) = {run_balance, run_ladder, run_cast};
    static const char *const duel_maps[] = {"brickyard", "bunkers", "foundry", "refinery"};
    trial plan = {.games = USUAL_GAMES};
    unsigned wanted = 0;
    tr_text_add(&plan.rules, "brawl");
    for (int i = 1; i < count; i++) {
        const int part = tr_find_word(tr_slice_of(words[i]), names, TR_COUNT_OF(names));
        if (part >= 0) {
            wanted |= 1U << part;
        } else if (isdigit((unsigned char)words[i][0])) {
            plan.games = (int32_t)fmin(MOST_GAMES, fmax(2, strtod(words[i], NULL)));
        } else if (strchr(words[i], '=') != NULL) {
            tr_text_printf(&plan.rules, " %s", words[i]);
        } else if (plan.map_count < MOST_MAPS) {
            plan.maps[plan.map_count++] = words[i];
        }
    }
    if (plan.map_count == 0) {
        memcpy(plan.maps, duel_maps, sizeof duel_maps);
        plan.map_count = TR_COUNT_OF(duel_maps);
    }
    bool met = true;
    for (int part = 0; part < TR_COUNT_OF(names); part++) {
        if (wanted == 0 || (wanted >> part & 1) != 0) {
            met &= parts[part](&plan);
            puts("");
        }
    }
    tr_text_free(&plan.rules);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
