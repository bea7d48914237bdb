/* A tournament's results, written out. The standings must have been rated. */
#ifndef TR_TEACHING_BOTS_TABLES_H
#define TR_TEACHING_BOTS_TABLES_H

#include "base/text.h"
#include "teaching/bots/standings.h"

/* For people: the table, whether the lead is beyond chance, and who forfeited for what. */
void tr_write_standings(tr_text *text, const tr_standings *standings);

/* A line for each reason for which that bot forfeited. */
void tr_write_forfeits(tr_text *text, const char *name,
                       const int32_t forfeits[TR_FORFEIT_REASON_COUNT]);

void tr_write_standings_csv(tr_text *text, const tr_standings *standings);

/* An object's members, without its braces, so that the caller may add more. */
void tr_write_standings_members(tr_text *text, const tr_standings *standings);

/* As CSV: the points that each row's entrant took from each column's. */
void tr_write_cross_table(tr_text *text, const tr_standings *standings);

#endif
