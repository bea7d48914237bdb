/* A guest who joins again goes on with the record that it already has. */
#ifndef TR_SYSTEM_NET_GUEST_RECORD_H
#define TR_SYSTEM_NET_GUEST_RECORD_H

#include "system/store/journal.h"

/* How many actions the two begin with in common, or -1 if they are not the same game. */
int32_t count_shared_actions(const tr_match *one, const tr_match *other);

/* Remembers, past this program's end, that the person here asked for that undo or agreed to it. */
void note_agreed_undo(const tr_match *match, int32_t undo_to);

/* Once it is refused or the record has moved on, so that it cannot excuse a later loss. */
void forget_agreed_undo(const tr_match *match);

/* Whether `kept` has more than its first `shared` actions, and no such undo accounts for them. */
bool would_lose_actions(const tr_match *kept, int32_t shared);

/*
 * The journal of an earlier copy of `match`, at `path` or among the saved games; or else a new one.
 * That is at `path` if it is not NULL and is free, and otherwise in the state folder.
 */
journal *open_guest_journal(const char *path, const tr_match *match, tr_error *error);

#endif
