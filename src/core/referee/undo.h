/* What referee.c and undo.c share. Callers use referee.h. */
#ifndef TR_CORE_REFEREE_UNDO_H
#define TR_CORE_REFEREE_UNDO_H

#include "core/referee/referee.h"

/* An action that changed the game, and so is worth an undo. */
static inline bool tr_is_deed(tr_result result)
{
    return !tr_changed_nothing(result) && result != TR_CHOSEN && result != TR_OFFERED &&
           result != TR_DECLINED;
}

/* Moves the history, and brings the match's `undo_used` and `undone_turn` up to date. */
void tr_seek_with_undo_marks(tr_match *match, int32_t played);

void tr_tell_seats(tr_referee *referee, tr_news_kind kind, const tr_outcome *outcome);

#endif
