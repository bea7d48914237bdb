/*
 * Verifies the records that it is given. It needs no curses, so it can be built for a machine that
 * has only a C library here: see scripts/checks/records.
 */
#include <float.h>
#include <stdio.h>

#include "system/store/saved_games.h"

int main(int count, char **paths)
{
    if (FLT_EVAL_METHOD != 0) {
        fputs("Doubles have excess precision, which changes textbook physics.\n", stderr);
        return 1;
    }
    for (int i = 1; i < count; i++) {
        tr_error notice;
        tr_error error;
        tr_match *match = load_record(paths[i], &notice, &error);
        if (match == NULL) {
            fprintf(stderr, "%s:%d: %s\n", paths[i], (int)error.line, error.message);
            return 1;
        }
        tr_match_free(match);
    }
    return 0;
}
