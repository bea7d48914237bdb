/* The file that --code names, which is put to work beside the game's own collision code. */
#ifndef TR_UI_SHARED_OWN_CODE_H
#define TR_UI_SHARED_OWN_CODE_H

#include "core/game/outcome.h"
#include "teaching/check/survey.h"
#include "ui/widgets/screen.h"

/* Loads it. `path` must last. False if it is unreadable, or has no exercise written. */
bool use_own_code(const char *path, tr_error *error);
void drop_own_code(void);

/* NULL if none is in use. */
const char *own_code_path(void);

/*
 * Loads it again if it has been saved since. Only functions of its own set count as written.
 * `behind` is shown while it is slow to answer, and must last as long as the result is used.
 */
tr_student_code refresh_own_code(painter behind);

/* Says why it cannot be run, once for each save. It does nothing if all is well. */
void report_own_code_error(painter behind);

/* Shows a wrong answer until a key says to go on. In a game, its function can be passed over. */
void show_disagreement(painter behind, const tr_disagreement *wrong, bool in_game);

/* Tries an action on it, if one is in use. A wrong answer is shown, until a key says to go on. */
void check_own_code(painter behind, const tr_state *before, const tr_outcome *outcome);

#endif
