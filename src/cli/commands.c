/* The table of commands. */
#include "cli/commands.h"

/* clang-format off */
const command *const command_table[] = {
    &menu_command,
    &play_command,
    &run_command,
    &resume_command,
    &host_command,
    &join_command,
    &replay_command,
    &lab_command,
    &learn_command,
    &starter_command,
    &check_command,
    &convoy_command,
    &cast_command,
    &map_list_command,
    &map_check_command,
    &map_show_command,
    &map_generate_command,
    &map_import_command,
    &solve_command,
    &match_command,
    &tournament_command,
    &help_command,
    NULL,
};
/* clang-format on */
