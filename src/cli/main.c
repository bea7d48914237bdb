/* The program's entry. */
#include <locale.h>
#include <signal.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "platform/wait.h"

int main(int count, char **values)
{
    /* Characters follow the locale. Numbers must not, or files would differ between users. */
    setlocale(LC_CTYPE, "");
    /* A limit on file size is then a failed write, like a full disk, and the game goes on. */
    signal(SIGXFSZ, SIG_IGN);
    const int status = finish_output(run_command_line(count, values));
    die_if_stopped();
    return status;
}
