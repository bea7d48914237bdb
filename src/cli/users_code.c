/* Files are loaded before any game, so that a wrong path or an error reaches a plain terminal. */
#include "cli/users_code.h"

#include <stdio.h>
#include <string.h>

#include "cli/report.h"
#include "system/runner/bot_seat.h"
#include "ui/shared/own_code.h"

int line_up_bots(arguments *line)
{
    tr_error error;
    const int32_t milliseconds = flag_number(line, FLAG_BOT_TIME, USUAL_BOT_MILLISECONDS);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (line->options.seats[player] != TR_BOT) {
            continue;
        }
        if (!command_takes(line->command, FLAG_BOT_TIME)) {
            return usage_error(line, _("--p%d: a bot cannot play here; use play, run or match"),
                               (int)player + 1);
        }
        const char *bot = flag_value(line, flag_of_player(FLAG_P1, player)) + strlen(BOT_PREFIX);
        if (!add_to_lineup(line->bots, player, bot, milliseconds, &line->options.names[player],
                           &error)) {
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
