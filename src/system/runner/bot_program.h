/* From what follows "bot:" to a command that can be run. */
#ifndef TR_SYSTEM_RUNNER_BOT_PROGRAM_H
#define TR_SYSTEM_RUNNER_BOT_PROGRAM_H

#include "core/game/options.h"
#include "system/os/child.h"

#define BOT_PREFIX "bot:"

enum {
    MOST_BOT_WORDS = 64,
    USUAL_BOT_MILLISECONDS = 1000,
};

typedef enum {
    BOT_IN_PYTHON,
    BOT_IN_C,
    BOT_AS_IT_IS, /* any other file, or a command */
} bot_kind;

typedef struct {
    tr_name name;
    bot_kind kind;
    tr_text words; /* the file's path, or the command's words, each ended by a NUL */
    int word_count;
    tr_text folder;       /* a file's own, in which it runs; empty for a command */
    tr_text decoded;      /* the path of a copy in UTF-8, if the file is not that */
    const char *python;   /* borrowed; NULL for the python3 in PATH */
    int32_t milliseconds; /* for an action; 0 is no limit */
    scratch_folder build;
    tr_error fault;      /* if build_bot failed, why */
    bool outlives_input; /* it has been seen to go on after its input ended */
} bot_program;

/* Checks that it is there and can be run, but runs nothing. Either way, end with free_bot. */
bool find_bot(bot_program *bot, const char *path_or_command, tr_error *error);

/* Whether the file is .py or .c, or else executable and no plain document. */
bool looks_like_bot(const char *path);

/* Decodes it if need be, and compiles it if it is C. One that fails may still be seated, and
 * forfeits. */
bool build_bot(bot_program *bot);

/* NULL on an error; else end with stop_child. */
child *start_bot(const bot_program *bot, tr_error *error);

/* Fills an empty `path` with the interpreter that python3 runs, if it says. */
void find_real_python(tr_text *path);

/* A name made of any bytes: cut to length, with what is not printable spelt out. */
tr_name name_from(tr_slice raw);

void free_bot(bot_program *bot);

#endif
