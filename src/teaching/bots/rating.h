/* Ratings on the Elo scale, from all of a tournament's games at once. */
#ifndef TR_TEACHING_BOTS_RATING_H
#define TR_TEACHING_BOTS_RATING_H

#include "teaching/bots/standings.h"

enum {
    TR_AVERAGE_RATING = 1500
};

/* Sets the ratings, the ranking and whether the lead is significant. False if memory runs out. */
bool tr_rate(tr_standings *standings);

#endif
