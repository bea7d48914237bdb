/* Scheduling and counting a round robin's games. */
#include "teaching/bots/standings.h"

#include <stdlib.h>

tr_fixture tr_fixture_numbered(int32_t entrant_count, int64_t number)
{
    const int32_t pairings = (int32_t)tr_count_fixtures(entrant_count, 1);
    const int32_t pairing = (int32_t)(number / 2 % pairings);
    /* Neighbours in the list meet first, then those two apart, so nobody's games come in a run. */
    int32_t gap = 1;
    int32_t first = pairing;
    for (; first >= entrant_count - gap; gap++) {
        first -= entrant_count - gap;
    }
    const bool swapped = number % 2 == 1;
    return (tr_fixture){{swapped ? first + gap : first, swapped ? first : first + gap},
                        pairing,
                        (int32_t)(number / 2 / pairings)};
}

bool tr_standings_init(tr_standings *standings, int32_t count)
{
    const size_t size = (size_t)count;
    *standings = (tr_standings){.count = count,
                                .entrants = calloc(size, sizeof *standings->entrants),
                                .half_points = calloc(size * size, sizeof *standings->half_points),
                                .ranking = calloc(size, sizeof *standings->ranking)};
    return standings->entrants != NULL && standings->half_points != NULL &&
           standings->ranking != NULL;
}

void tr_standings_free(tr_standings *standings)
{
    free(standings->entrants);
    free(standings->half_points);
    free(standings->ranking);
    *standings = (tr_standings){0};
}

void tr_add_result(tr_standings *standings, tr_fixture fixture, int32_t winner, int32_t forfeit)
{
    for (int32_t seat = 0; seat < 2; seat++) {
        const int32_t own = fixture.entrants[seat];
        tr_standing *entrant = &standings->entrants[own];
        int32_t *taken =
            &standings->half_points[own * standings->count + fixture.entrants[1 - seat]];
        if (winner < 0) {
            entrant->draws++;
            *taken += 1;
        } else if (winner == seat) {
            entrant->wins++;
            *taken += 2;
        } else {
            entrant->losses++;
            if (forfeit != TR_NO_FORFEIT) {
                entrant->forfeits[forfeit]++;
            }
        }
    }
}

int32_t tr_count_forfeits(const tr_standing *entrant)
{
    int32_t count = 0;
    for (int reason = 0; reason < TR_FORFEIT_REASON_COUNT; reason++) {
        count += entrant->forfeits[reason];
    }
    return count;
}
