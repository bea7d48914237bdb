/* What a record says of itself at its two ends: enough for a list, without playing the game. */
#ifndef TR_CORE_FORMATS_RECORD_SUMMARY_H
#define TR_CORE_FORMATS_RECORD_SUMMARY_H

#include "base/slice.h"
#include "core/game/match.h"

enum {
    /* How much of each end is enough, for a record that this program wrote. */
    TR_RECORD_HEAD_BYTES = 4096,
    TR_RECORD_TAIL_BYTES = 128,
};

typedef struct {
    int64_t started;
    uint64_t seed;
    char map_name[sizeof((tr_map){0}.name)];
    bool plays[TR_MAX_PLAYERS];
    tr_level seats[TR_MAX_PLAYERS];
    tr_name names[TR_MAX_PLAYERS];
    bool undo_used;
    int32_t winner; /* as in a tr_state */
} tr_record_summary;

tr_record_summary tr_summarise(const tr_match *match);

/* Nothing is verified. Each is false if that end is not as this program writes it. */
bool tr_skim_heading(tr_slice head, tr_record_summary *summary);
bool tr_skim_winner(tr_slice tail, int32_t *winner);

/* The winner that an action's line states after its '->', or TR_STILL_PLAYING if it states none. */
int32_t tr_stated_winner(tr_slice result);

#endif
