/* The three levels. Each grows bolder while nobody is hit, so that none hides for ever. */
#include "computer/temper.h"

#include "game/random.h"

enum {
    MOST_ENTRIES_RECALLED = 20000,
    ROUNDS_OF_A_PATROL = 10,
    RESTLESS_WHIM = 30,
    /* Far from the streams that place crates. */
    LAPSE_STREAM = 1 << 30,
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
                  .detour = 1,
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
                    .detour = 2,
                    .stealth = 8},
                   .lapses = 15,
                   .patience = 10},
    [TR_HARD] = {{.enemy_moves = 3,
                  .fears_slivers = true,
                  .fears_tricks = true,
                  .bank_stops = 40,
                  .chase_depth = 8,
                  .caution = 70,
                  .dread = 70,
                  .thrift = 12,
                  .whim = 3,
                  .detour = 4,
                  .stealth = 1000},
                 .patience = 16},
};

typedef struct {
    int32_t quiet; /* rounds since anyone was hit */
    int32_t still; /* rounds since that, or since an enemy moved */
    int32_t misses;
} memory;

static memory recall(const tr_history *history, int32_t played, const tr_state *state)
{
    int32_t last_hit = state->turn;
    int32_t last_move = 0;
    int32_t misses = 0;
    for (int32_t i = played - 1; i >= tr_max(0, played - MOST_ENTRIES_RECALLED); i--) {
        const tr_entry *entry = &history->entries[i];
        const bool own = entry->player == state->player;
        last_hit = entry->turn;
        if (entry->result == TR_HIT || entry->result == TR_RAMMED) {
            break;
        }
        if (last_move == 0) {
            last_move = !own && entry->result == TR_MOVED ? entry->turn : 0;
            misses += own && entry->result == TR_MISS ? 1 : 0;
        }
    }
    const int32_t players = tr_count_players(state->setup->map);
    return (memory){(state->turn - last_hit) / players,
                    (state->turn - tr_max(last_hit, last_move)) / players, misses};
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
    return value * tr_clamp(patience - rounds, 0, patience) / patience;
}

tr_temper tr_temper_of(tr_level level, const tr_history *history, int32_t played,
                       const tr_state *state)
{
    const character *own = &characters[level];
    const memory past = recall(history, played, state);
    const int32_t patience = own->patience + rounds_to_meet(state);
    tr_temper temper = own->temper;
    temper.misses = past.misses;
    temper.caution = faded(temper.caution, past.quiet, patience);
    temper.detour = past.quiet < patience ? temper.detour : 0;
    /* Only an enemy that will not come out is worth the whole game to `hard`. */
    temper.dread = level == TR_HARD ? faded(temper.dread, past.still, 2 * patience)
                                    : faded(temper.dread, past.quiet, patience);
    if (temper.dread > 0 && past.quiet / ROUNDS_OF_A_PATROL % 3 == 2) {
        temper.patrol = state->round - past.quiet % ROUNDS_OF_A_PATROL;
    }
    if (past.quiet > 4 * patience && past.quiet / patience % 2 == 0) {
        /* Whatever it has been trying does not work. */
        temper.whim = RESTLESS_WHIM;
    }
    tr_random random = tr_random_stream(state->setup->seed, LAPSE_STREAM + (uint64_t)state->turn);
    if (tr_random_below(&random, 100) < own->lapses) {
        temper.caution = temper.dread = temper.fears_slivers ? temper.caution : 0;
        temper.fears_slivers = false;
        temper.enemy_moves = 0;
    }
    return temper;
}
