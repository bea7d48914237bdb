/* Keeping a game's record on disk, up to date after every action. */
#ifndef TR_SYSTEM_STORE_JOURNAL_H
#define TR_SYSTEM_STORE_JOURNAL_H

#include "core/game/match.h"

typedef struct journal journal;

/*
 * For a new game. A `path` must not exist yet, and the first journal_save makes it, whole. With
 * NULL, the game saves itself in the state folder under a new name, from the first save that has an
 * action or a score.
 */
journal *journal_create(const char *path, tr_error *error);

/*
 * For going on with the record at `path`, which it reads into a new `*match`. It fails if another
 * game has the record open. `notice->message` is "" or something to tell the players.
 * A read-only record is left alone, and the game saves itself as a new one would.
 */
journal *journal_resume(const char *path, tr_match **match, tr_error *notice, tr_error *error);

/*
 * Makes the file hold just the actions played, after a play, an undo or a redo. After a failure
 * (a full disk, say) it may be called again, and catches up if it can. The disk is synced
 * within half a second, inside whichever wait is then sleeping.
 */
bool journal_save(journal *log, const tr_match *match, tr_error *error);

/* The same, but a game with no action yet is saved too. */
bool journal_save_now(journal *log, const tr_match *match, tr_error *error);

/* For a guest, before a save that would lose actions: keeps the file as it is, as PATH.longer. */
void journal_keep_longer(journal *log);

/* True once, with something to tell, after that or a save that found another file in its place. */
bool journal_take_notice(journal *log, tr_error *notice);

/* NULL while there is no file. */
const char *journal_path(const journal *log);

/* `log` may be NULL. */
void journal_close(journal *log);

#endif
