/* The three levels. Each grows bolder while nobody is hit, so that none hides for ever. */
#include "core/computer/difficulty.h"

#include "core/game/random.h"

enum {
    MOST_ENTRIES_REVIEWED = 20000,
    ROUNDS_OF_A_PATROL = 10,
    STEPS_TO_PROVE_IDLE = 16,
    ROUNDS_BEFORE_GAMBLING = 200,
    STALEMATE_NOISE = 30,
    BRAWL_OPENING_NOISE = 15,
    BRAWL_OPENING_ROUNDS = 2,
    /* Far from the streams that place crates. */
    LAPSE_STREAM = 1 << 30,
    VARIATION_STREAM = 1 << 28,
};

typedef struct {
    tr_difficulty difficulty;
    int32_t lapses;   /* per cent of turns on which it overlooks what it should fear */
    int32_t patience; /* quiet rounds after which it has no caution left */
} level_settings;

static const level_settings levels[] = {
    [TR_EASY] = {{.bank_positions = 1,
                  .aim_error = 14 * TR_DEGREE,
                  .doubts_banks = true,
                  .caution = 25,
                  .last_tank_caution = 25,
                  .noise = 24,
                  .detour = 2,
                  .exposure_penalty = 1},
                 .lapses = 50,
                 .patience = 4},
    [TR_NORMAL] = {{.enemy_moves = 1,
                    .sees_narrow_shots = true,
                    .narrow_shot_moves = 1,
                    .bank_positions = 5,
                    .aim_error = 5 * TR_DEGREE,
                    .caution = 50,
                    .last_tank_caution = 50,
                    .credit_worth = 4,
                    .noise = 8,
                    .detour = 3,
                    .exposure_penalty = 8},
                   .lapses = 15,
                   .patience = 10},
    [TR_HARD] = {{.enemy_moves = 3,
                  .sees_narrow_shots = true,
                  .narrow_shot_moves = 1,
                  .indirect_positions = 40,
                  .bank_positions = 40,
                  .search_depth = 8,
                  .caution = 55,
                  .last_tank_caution = 70,
                  .credit_worth = 14,
                  .noise = 5,
                  .detour = 5,
                  .exposure_penalty = 1000},
                 .patience = 16},
};

typedef struct {
    int32_t still;   /* rounds since an enemy moved or hit */
    int32_t quiet;   /* rounds since anyone was hit, or `still` if that is more */
    int32_t misses;  /* its own, since an enemy moved or anyone was hit */
    int32_t ignored; /* its own steps since an enemy moved, hit or turned a cannon */
} recent_play;

/* Looks back until it has seen both a hit and an enemy moving or hitting. */
static recent_play review(const tr_history *history, int32_t played, const tr_state *state)
{
    const int32_t players = tr_count_players(state->setup->map);
    const int32_t earliest = tr_max(0, played - MOST_ENTRIES_REVIEWED);
    recent_play past = {0};
    bool seen_hit = false;
    bool seen_activity = false;
    bool seen_aim = false;
    const tr_entry *later_shot[TR_MAX_PLAYERS] = {NULL};
    for (int32_t i = played - 1; i >= earliest && !(seen_hit && seen_activity); i--) {
        const tr_entry *entry = &history->entries[i];
        const bool hit = entry->result == TR_HIT || entry->result == TR_RAMMED;
        past.quiet = (state->turn - entry->turn) / players;
        past.still = seen_activity ? past.still : past.quiet;
        seen_hit |= hit;
        if (entry->player == state->player) {
            past.misses += entry->result == TR_MISS && !seen_activity && !seen_hit ? 1 : 0;
            past.ignored += entry->result == TR_MOVED && !seen_activity && !seen_aim ? 1 : 0;
        } else if (entry->result == TR_MISS) {
            const tr_entry *later = later_shot[entry->player];
            seen_aim |= later != NULL && later->action.angle != entry->action.angle;
            later_shot[entry->player] = entry;
        } else {
            seen_activity |= hit || entry->result == TR_MOVED;
        }
    }
    return past;
}

static bool missed_last_shot(const tr_history *history, int32_t played, int32_t player)
{
    for (int32_t i = played - 1; i >= tr_max(0, played - MOST_ENTRIES_REVIEWED); i--) {
        const tr_entry *entry = &history->entries[i];
        if (entry->player == player && (entry->result == TR_MISS || entry->result == TR_HIT)) {
            return entry->result == TR_MISS;
        }
    }
    return false;
}

/* About how many rounds it takes to cross the map. They do not count as a stalemate. */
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

/* The settings vary by seat and by seed, so that no opening can be learnt by heart. */
static tr_difficulty with_variation(tr_difficulty difficulty, const tr_state *state)
{
    tr_random random =
        tr_random_stream(state->setup->seed, VARIATION_STREAM + (uint64_t)state->player);
    difficulty.caution = varied(difficulty.caution, &random);
    difficulty.credit_worth = varied(difficulty.credit_worth, &random);
    difficulty.detour = varied(difficulty.detour, &random);
    difficulty.noise = varied(difficulty.noise, &random);
    return difficulty;
}

/* `hard` risks its last tank only against an enemy that is idle, or that will never come out. */
static void limit_gambling(tr_difficulty *difficulty, recent_play past, int32_t patience,
                           const tr_setup *setup)
{
    const bool is_idle = past.still >= patience && past.ignored >= STEPS_TO_PROVE_IDLE;
    const bool gambles = is_idle || past.still >= ROUNDS_BEFORE_GAMBLING + patience;
    difficulty->last_tank_caution = gambles ? 0 : levels[TR_HARD].difficulty.last_tank_caution;
    /* Without credits, whoever steps into sight is shot first: boldness gains nothing. */
    if (tr_rule_value(setup, TR_RULE_CREDITS) == 0) {
        difficulty->caution = difficulty->last_tank_caution;
    }
}

/* In a stalemate it patrols for two periods in three. In a long one, it also moves at random. */
static void break_stalemate(tr_difficulty *difficulty, recent_play past, int32_t patience,
                            int32_t round)
{
    const int32_t period = past.quiet / ROUNDS_OF_A_PATROL;
    if (difficulty->last_tank_caution > 0 && past.quiet > patience / 3 && period % 3 != 0) {
        difficulty->patrol = round - past.quiet % ROUNDS_OF_A_PATROL;
    }
    if (past.quiet > 2 * patience && period % 2 == 0) {
        difficulty->noise = STALEMATE_NOISE;
    }
}

/* For one turn, `normal` sees only obvious threats, and `easy` sees none. */
static void lapse(tr_difficulty *difficulty)
{
    if (!difficulty->sees_narrow_shots) {
        difficulty->caution = difficulty->last_tank_caution = 0;
    }
    difficulty->sees_narrow_shots = false;
    difficulty->enemy_moves = 0;
}

tr_difficulty tr_difficulty_of(tr_level level, const tr_history *history, int32_t played,
                               const tr_state *state)
{
    const level_settings *own = &levels[level];
    const recent_play past = review(history, played, state);
    const int32_t patience = own->patience + rounds_to_meet(state);
    tr_difficulty difficulty = with_variation(own->difficulty, state);
    difficulty.misses = past.misses;
    difficulty.has_missed = missed_last_shot(history, played, state->player);
    difficulty.caution = faded(difficulty.caution, past.quiet, patience);
    difficulty.last_tank_caution = faded(difficulty.last_tank_caution, past.quiet, patience);
    difficulty.detour = past.quiet < patience ? difficulty.detour : 0;
    /* At the start, nothing is near enough to be worth saving up for. */
    difficulty.credit_worth = state->round > 1 ? difficulty.credit_worth : 0;
    /* A brawl is so short that, without this, every game on a map would open in the same way. */
    if (tr_has_brawl_rules(&state->setup->rules) && state->round <= BRAWL_OPENING_ROUNDS) {
        difficulty.noise += BRAWL_OPENING_NOISE;
    }
    if (level == TR_HARD) {
        limit_gambling(&difficulty, past, patience, state->setup);
    }
    break_stalemate(&difficulty, past, patience, state->round);
    tr_random random = tr_random_stream(state->setup->seed, LAPSE_STREAM + (uint64_t)state->turn);
    if (tr_random_below(&random, 100) < own->lapses) {
        lapse(&difficulty);
    }
    return difficulty;
}

bool tr_is_stalemate(const tr_history *history)
{
    const tr_state *now = &history->now;
    return review(history, history->played, now).quiet >=
           levels[TR_HARD].patience + STEPS_TO_PROVE_IDLE + rounds_to_meet(now);
}
