/* The file is loaded before the screen opens, so that its errors reach a plain terminal. */
#include "cli/own_code_flag.h"

#include "cli/report.h"
#include "ui/screens/check/own_code.h"

int run_with_own_code(const arguments *line, int (*run)(const arguments *line))
{
    const char *path = flag_value(line, FLAG_CODE);
    tr_error error;
    if (path != NULL && !use_own_code(path, &error)) {
        return report_error(path, &error);
    }
    const int status = run(line);
    drop_own_code();
    return status;
}
