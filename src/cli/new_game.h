/* From the command line to a game. Each reports its own errors, and returns the exit status. */
#ifndef TR_CLI_NEW_GAME_H
#define TR_CLI_NEW_GAME_H

#include "cli/flags.h"
#include "core/referee/seat.h"

/* The operand, or else the default for the rules that were asked for. */
const char *chosen_map(const arguments *line);

/* Whether the flags agree with one another, before any map is known. */
int check_rule_flags(const arguments *line);

/* Starts a game on the chosen map. The caller frees `*match`, which is NULL on an error. */
int start_match(const arguments *line, tr_match **match);

/* The same, but with no --rules a map made for tactics gets them. Scripts rely on the other. */
int start_match_for_screen(const arguments *line, tr_match **match);

/* For a resumed game. Only a bot's seat needs its flag again; the record settles the others. */
int check_seat_flags(const arguments *line, const tr_match *match);

/* For a record that cannot be resumed. */
int report_game_over(const char *path, int32_t winner);

/* Says which actions cost more than a player can ever have. */
void report_rule_warnings(const tr_setup *setup);

/* Says which computers cannot play at the level that their flag asked for, and why. */
void report_weaker_levels(tr_seat *const seats[TR_MAX_PLAYERS],
                          const tr_level asked[TR_MAX_PLAYERS]);

#endif
