/* The two kinds of seat that need nothing outside the core: a person and a computer level. */
#ifndef TR_CORE_REFEREE_LOCAL_SEATS_H
#define TR_CORE_REFEREE_LOCAL_SEATS_H

#include "core/computer/opponent.h"
#include "core/referee/seat.h"

/* The opponent in a computer's seat; NULL for any other seat, or none. */
const tr_opponent *tr_opponent_in(const tr_seat *seat);

/*
 * Fills the empty seats of the match's players with people and computers. Players of one level
 * share a seat. A computer accepts a draw when it sees no way forward, and with `offers_draws` it
 * also offers one then. False if memory runs out, or if a bot's or a remote player's seat is empty.
 */
bool tr_fill_seats(tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match, bool offers_draws,
                   tr_error *error);

/* Closes each seat once, however many players share it, and leaves them all NULL. */
void tr_close_seats(tr_seat *seats[TR_MAX_PLAYERS]);

#endif
