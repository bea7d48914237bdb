/* Random play, on maps and rules that between them reach every kind of collision test. */
#include "support/sample_actions.h"

#include "base/slice.h"
#include "core/game/random.h"
#include "support/games.h"

static const char *const games[][2] = {
    {"classic", "exact"},
    {"classic", "textbook"},
    {"classic", "tactics"},
    {"classic", "textbook classes=on pickups=3"},
    {"quarry", "exact"},
    {"quarry", "textbook"},
    {"labyrinth", "ricochet=3 lob=9"},
    {"royale", "textbook credits=4"},
    {"frontline", "tactics"},
    {"wall 0.2 0.452 0.5 0.458\nwall 0.5 0.3 0.7 0.7\nwall 0.3 0.7 0.5 0.8\n"
     "tank 1 0.45 0.15 step=0.1 armour=99\ntank 2 0.25 0.55 armour=99\n",
     "textbook"},
};

/* Half of the angles are multiples of 45 degrees, where grazes and seams are. */
static tr_action random_action(tr_random *random)
{
    static const tr_action_kind kinds[] = {TR_UP,   TR_LEFT, TR_DOWN, TR_RIGHT, TR_FIRE,
                                           TR_FIRE, TR_FIRE, TR_LOB,  TR_END};
    tr_action action = {.kind = kinds[tr_random_below(random, TR_COUNT_OF(kinds))]};
    action.angle = tr_random_below(random, 2) == 0 ? 4500 * (tr_random_below(random, 17) - 8)
                                                   : tr_random_below(random, TR_FULL_TURN);
    action.distance = 1 + tr_random_below(random, tr_random_below(random, 2) == 0 ? 600 : 6000);
    return action;
}

void play_sample_actions(int actions, void (*check)(const tr_state *, tr_action))
{
    for (int game = 0; game < TR_COUNT_OF(games); game++) {
        tr_match *match = make_match(games[game][0], games[game][1]);
        tr_random random = tr_random_stream(17, (uint64_t)game);
        tr_state state = match->history.now;
        for (int i = 0; i < actions; i++) {
            const tr_action action = random_action(&random);
            tr_outcome outcome;
            check(&state, action);
            tr_apply(&state, action, &outcome, NULL);
            state = state.winner == TR_STILL_PLAYING ? state : match->history.now;
        }
        tr_match_free(match);
    }
}
