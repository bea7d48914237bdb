/* A round robin: who plays whom, and how each has done. Its size does not depend on the games. */
#ifndef TR_TEACHING_BOTS_STANDINGS_H
#define TR_TEACHING_BOTS_STANDINGS_H

#include "core/game/action.h"
#include "core/game/options.h"

enum {
    TR_MAX_ENTRANTS = 256,
    TR_NO_FORFEIT = -1,
};

/* Games come in twos, with the same map and seed and the seats swapped. */
typedef struct {
    int32_t entrants[2]; /* in the order of their seats */
    int32_t pairing;     /* the same for all games between these two */
    int32_t leg;         /* which of their twos this is, from 0 */
} tr_fixture;

static inline int64_t tr_count_fixtures(int32_t entrant_count, int32_t games_a_pair)
{
    return (int64_t)entrant_count * (entrant_count - 1) / 2 * games_a_pair;
}

/* Game `number`, from 0. Every pairing plays its first leg before any plays its second. */
tr_fixture tr_fixture_numbered(int32_t entrant_count, int64_t number);

typedef struct {
    tr_name name;
    int32_t wins, draws, losses;
    int32_t forfeits[TR_FORFEIT_REASON_COUNT]; /* each is also a loss */
    double rating, margin; /* the 95% interval is the one, give or take the other */
} tr_standing;

typedef struct {
    int32_t count;
    tr_standing *entrants;
    int32_t *half_points; /* [a * count + b]: what a took from b, 2 for a win and 1 for a draw */

    /* Set by tr_rate. */
    int32_t *ranking; /* entrants, best first */
    bool lead_is_significant;
} tr_standings;

/* The caller names the entrants. False if memory runs out; either way, end with the free. */
bool tr_standings_init(tr_standings *standings, int32_t count);
void tr_standings_free(tr_standings *standings);

/* `winner` is a seat, 0 or 1, or negative for a draw. `forfeit` is the loser's reason. */
void tr_add_result(tr_standings *standings, tr_fixture fixture, int32_t winner, int32_t forfeit);

int32_t tr_count_forfeits(const tr_standing *entrant);

/* Ratings are on the Elo scale, from all of the games at once. See rating.c. */

enum {
    TR_AVERAGE_RATING = 1500
};

/* Sets the ratings, the ranking and whether the lead is significant. False if memory runs out. */
bool tr_rate(tr_standings *standings);

#endif
