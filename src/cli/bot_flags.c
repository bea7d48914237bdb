/* A wrong path or a compile error is reported here, before any game. */
#include "cli/bot_flags.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "system/runner/seats.h"

enum {
    MOST_BOT_MILLISECONDS = 24 * 60 * 60 * 1000
};

bool read_bot_time(const arguments *line, int32_t *milliseconds, tr_error *error)
{
    *milliseconds = USUAL_BOT_MILLISECONDS;
    return read_flag_number(line, FLAG_BOT_TIME, 0, MOST_BOT_MILLISECONDS, milliseconds, error);
}

int enrol_bots(arguments *line)
{
    tr_error error;
    int32_t milliseconds = 0;
    if (!read_bot_time(line, &milliseconds, &error)) {
        return usage_error(line, "%s", error.message);
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (line->options.seats[player] != TR_BOT) {
            continue;
        }
        if ((line->command->accepts & FLAG_BOT_TIME) == 0) {
            return usage_error(line, _("--p%d: a bot cannot play here; use play, run or match"),
                               (int)player + 1);
        }
        const char *bot = flag_value(line, FLAG_P1 << player) + strlen(BOT_PREFIX);
        if (!enrol_bot(player, bot, milliseconds, &line->options.names[player], &error)) {
            return report_error(bot[0] != '\0' ? bot : NULL, &error);
        }
    }
    return STATUS_DONE;
}

void print_bot_logs(tr_seat *const seats[TR_MAX_PLAYERS], const tr_match *match)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        let_bot_finish(seats[player]);
        tr_bot_log *log = log_of_bot(seats[player]);
        if (log != NULL && log->text.length > 0) {
            tr_text lines = {0};
            tr_write_log(&lines, log, match->names[player].text);
            fputs(tr_text_string(&lines), stderr);
            tr_text_free(&lines);
            tr_text_clear(&log->text);
        }
    }
}
