/* The program's entry. */
#include <signal.h>

#include "cli/dispatch.h"
#include "cli/report.h"
#include "system/os/language.h"
#include "system/os/wait.h"

int main(int count, char **values)
{
    use_users_charset();
    /* A limit on file size is then a failed write, like a full disk, and the game goes on. */
    signal(SIGXFSZ, SIG_IGN);
    const int status = finish_output(run_command_line(count, values));
    die_if_stopped();
    return status;
}
