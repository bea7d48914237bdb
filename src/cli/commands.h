/* The commands. Define one in command_NAME.c, declare it here, and list it in dispatch.c. */
#ifndef TR_CLI_COMMANDS_H
#define TR_CLI_COMMANDS_H

#include "cli/flags.h"

/* Mark the summary and the details with N_. The table of flags says which flags it takes. */
typedef struct {
    const char *name;    /* one word, or two as in "map check" */
    const char *operand; /* "MAP" if needed, "[MAP]" if not, "MAP..." for any number; or NULL */
    const char *summary; /* for the list of commands: at most 52 characters, no full stop */
    const char *details; /* for its own help: whole lines of at most 80 columns; or NULL */
    int (*run)(const arguments *line); /* returns the exit status */
} command;

extern const command menu_command;
extern const command play_command;
extern const command run_command;
extern const command resume_command;
extern const command host_command;
extern const command join_command;
extern const command replay_command;
extern const command cast_command;
extern const command map_list_command;
extern const command map_check_command;
extern const command map_show_command;
extern const command map_generate_command;
extern const command map_import_command;
extern const command solve_command;
extern const command match_command;
extern const command tournament_command;
extern const command mission_command;
extern const command lab_command;
extern const command learn_command;
extern const command starter_command;
extern const command check_command;
extern const command convoy_command;

#endif
