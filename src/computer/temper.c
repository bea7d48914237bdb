/* The three levels. Each grows bolder while nobody is hit, so that none hides for ever. */
#include "computer/temper.h"

#include "game/random.h"

enum {
    MOST_ENTRIES_RECALLED = 20000,
    ROUNDS_OF_A_SPELL = 10,
    STEPS_TO_TEST_A_DOZE = 16,
    ROUNDS_OF_A_SIEGE = 200,
    RESTLESS_WHIM = 30,
    /* Far from the streams that place crates. */
    LAPSE_STREAM = 1 << 30,
    STYLE_STREAM = 1 << 28,
};

typedef struct {
    tr_temper temper;
    int32_t lapses;   /* per cent of turns on which it overlooks what it should fear */
    int32_t patience; /* quiet rounds after which it has no caution left */
} character;

static const character characters[] = {
    [TR_EASY] = {{.bank_stops = 1,
                  .spread = 14 * TR_DEGREE,
                  .caution = 25,
                  .dread = 25,
                  .whim = 24,
                  .detour = 2,
                  .stealth = 1},
                 .lapses = 50,
                 .patience = 4},
    [TR_NORMAL] = {{.enemy_moves = 1,
                    .fears_slivers = true,
                    .bank_stops = 5,
                    .spread = 5 * TR_DEGREE,
                    .caution = 50,
                    .dread = 50,
                    .thrift = 4,
                    .whim = 8,
                    .detour = 3,
                    .stealth = 8},
                   .lapses = 15,
                   .patience = 10},
    [TR_HARD] = {{.enemy_moves = 3,
                  .fears_slivers = true,
                  .tricks_feared = 40,
                  .bank_stops = 40,
                  .chase_depth = 8,
                  .caution = 55,
                  .dread = 70,
                  .thrift = 14,
                  .whim = 5,
                  .detour = 5,
                  .stealth = 1000},
                 .patience = 16},
};

typedef struct {
    int32_t still;   /* rounds since an enemy moved or hit */
    int32_t quiet;   /* rounds since anyone was hit, or that if it is more */
    int32_t misses;  /* its own, since an enemy moved or anyone was hit */
    int32_t ignored; /* its own steps since an enemy moved, hit or turned a cannon */
} memory;

/* Looks back until it has seen both a hit and an enemy stirring. */
static memory recall(const tr_history *history, int32_t played, const tr_state *state)
{
    const int32_t players = tr_count_players(state->setup->map);
    const int32_t earliest = tr_max(0, played - MOST_ENTRIES_RECALLED);
    memory past = {0};
    bool seen_hit = false;
    bool seen_stir = false;
    bool seen_aim = false;
    const tr_entry *later_shot[TR_MAX_PLAYERS] = {NULL};
    for (int32_t i = played - 1; i >= earliest && !(seen_hit && seen_stir); i--) {
        const tr_entry *entry = &history->entries[i];
        const bool hit = entry->result == TR_HIT || entry->result == TR_RAMMED;
        past.quiet = (state->turn - entry->turn) / players;
        past.still = seen_stir ? past.still : past.quiet;
        seen_hit |= hit;
        if (entry->player == state->player) {
            past.misses += entry->result == TR_MISS && !seen_stir && !seen_hit ? 1 : 0;
            past.ignored += entry->result == TR_MOVED && !seen_stir && !seen_aim ? 1 : 0;
        } else if (entry->result == TR_MISS) {
            const tr_entry *later = later_shot[entry->player];
            seen_aim |= later != NULL && later->action.angle != entry->action.angle;
            later_shot[entry->player] = entry;
        } else {
            seen_stir |= hit || entry->result == TR_MOVED;
        }
    }
    return past;
}

/* About how many rounds it takes to cross the map. They are quiet, but they are no stand-off. */
static int32_t rounds_to_meet(const tr_state *state)
{
    const tr_map *map = state->setup->map;
    const int32_t tank = tr_active_tank(state);
    const int32_t moves = tr_max(1, tr_rule_value(state->setup, TR_RULE_CREDITS) /
                                        tr_rule_value(state->setup, TR_RULE_MOVE_COST));
    return tr_max(map->width, map->height) / map->tanks[tank].step /
           (moves * state->tanks[tank].speed);
}

static int32_t faded(int32_t value, int32_t rounds, int32_t patience)
{
    return (value * tr_clamp(patience - rounds, 0, patience) + patience - 1) / patience;
}

static int32_t varied(int32_t value, tr_random *random)
{
    return value * (75 + tr_random_below(random, 76)) / 100;
}

/* Each seat has a style of its own in each game, so that no opening can be learnt by heart. */
static tr_temper in_style(tr_temper temper, const tr_state *state)
{
    tr_random random = tr_random_stream(state->setup->seed, STYLE_STREAM + (uint64_t)state->player);
    temper.caution = varied(temper.caution, &random);
    temper.thrift = varied(temper.thrift, &random);
    temper.detour = varied(temper.detour, &random);
    temper.whim = varied(temper.whim, &random);
    return temper;
}

/* `hard` stakes the game only on an enemy that has dozed off, or that will never come out. */
static void keep_nerve(tr_temper *temper, memory past, int32_t patience, const tr_setup *setup)
{
    const bool has_dozed_off = past.still >= patience && past.ignored >= STEPS_TO_TEST_A_DOZE;
    const bool gambles = has_dozed_off || past.still >= ROUNDS_OF_A_SIEGE + patience;
    temper->dread = gambles ? 0 : characters[TR_HARD].temper.dread;
    /* Without credits, whoever steps into sight is shot first: boldness gains nothing. */
    if (tr_rule_value(setup, TR_RULE_CREDITS) == 0) {
        temper->caution = temper->dread;
    }
}

/* In a stand-off it roams for two spells in three. In a long one, it tries anything. */
static void stir(tr_temper *temper, memory past, int32_t patience, int32_t round)
{
    const int32_t spell = past.quiet / ROUNDS_OF_A_SPELL;
    if (temper->dread > 0 && past.quiet > patience / 3 && spell % 3 != 0) {
        temper->patrol = round - past.quiet % ROUNDS_OF_A_SPELL;
    }
    if (past.quiet > 2 * patience && spell % 2 == 0) {
        temper->whim = RESTLESS_WHIM;
    }
}

/* For one turn it sees one degree less: only what is obvious, or else nothing. */
static void lapse(tr_temper *temper)
{
    if (!temper->fears_slivers) {
        temper->caution = temper->dread = 0;
    }
    temper->fears_slivers = false;
    temper->enemy_moves = 0;
}

tr_temper tr_temper_of(tr_level level, const tr_history *history, int32_t played,
                       const tr_state *state)
{
    const character *own = &characters[level];
    const memory past = recall(history, played, state);
    const int32_t patience = own->patience + rounds_to_meet(state);
    tr_temper temper = in_style(own->temper, state);
    temper.misses = past.misses;
    temper.caution = faded(temper.caution, past.quiet, patience);
    temper.dread = faded(temper.dread, past.quiet, patience);
    temper.detour = past.quiet < patience ? temper.detour : 0;
    /* At the start, nothing is near enough to be worth saving up for. */
    temper.thrift = state->round > 1 ? temper.thrift : 0;
    if (level == TR_HARD) {
        keep_nerve(&temper, past, patience, state->setup);
    }
    stir(&temper, past, patience, state->round);
    tr_random random = tr_random_stream(state->setup->seed, LAPSE_STREAM + (uint64_t)state->turn);
    if (tr_random_below(&random, 100) < own->lapses) {
        lapse(&temper);
    }
    return temper;
}
