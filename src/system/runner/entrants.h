/* Who plays in a tournament: levels, bots, and folders of bots. */
#ifndef TR_SYSTEM_RUNNER_ENTRANTS_H
#define TR_SYSTEM_RUNNER_ENTRANTS_H

#include "system/runner/bot_program.h"
#include "system/runner/class_folder.h"
#include "teaching/bots/standings.h"

typedef struct {
    tr_level kind;
    tr_name name; /* no other entrant's, in any letter case */
    bot_program bot;
    const char *file; /* borrowed: a bot's, as the user would find it */
} entrant;

/* Start from {0}; end with free_entrants. */
typedef struct {
    entrant *all; /* room for TR_MAX_ENTRANTS */
    int32_t count;
    class_folder *classes; /* which hold the bots that had to be unpacked */
    int32_t class_count, class_capacity;
    tr_text skipped; /* what in a folder was taken for no bot, a printable name a line */
    tr_text python;  /* the interpreter that the bots borrow */
} entrant_list;

/* `word` is a level, bot:PATH, a bot's file, a folder or a .zip. It runs and compiles no bot. */
bool add_entrants(entrant_list *list, const char *word, tr_error *error);

/* Call it once, before many games: python3 is often a slow script that finds the real one. */
void use_real_python(entrant_list *list);

void free_entrants(entrant_list *list);

#endif
