/* The table of commands. */
#include "cli/commands.h"

/* clang-format off */
const command *const command_table[] = {
    &help_command,
    NULL,
};
/* clang-format on */
