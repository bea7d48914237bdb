/* The line that `run` prints for an action. `replay` prints the same by calling the same. */
#ifndef TR_CLI_COMMENTARY_H
#define TR_CLI_COMMENTARY_H

#include "cli/flags.h"
#include "core/game/history.h"

/* As sentences or as JSON, by the line's flags. Returns the exit status. */
int print_commentary(const arguments *line, const tr_state *before, const tr_outcome *outcome,
                     const tr_state *after);

/* The same for each action played, from the one at `first`. */
int print_history(const arguments *line, const tr_history *history, int32_t first);

#endif
