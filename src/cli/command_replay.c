/* `replay`: going over a record, on the screen or in print. */
#include <stdio.h>

#include "base/escape.h"
#include "cli/commands.h"
#include "cli/commentary.h"
#include "cli/report.h"
#include "system/store/saved_games.h"
#include "teaching/explain/narrate.h"
#include "teaching/explain/svg.h"
#include "ui/games.h"
#include "ui/ui.h"

/* Loading a record is what checks it, so all that is left is to say so. */
static int print_verdict(const char *path, const tr_match *match)
{
    const tr_history *history = &match->history;
    tr_text text = {0};
    tr_text_add_printable(&text, tr_slice_of(path));
    tr_text_add(&text, ": ");
    tr_text_printf(&text, P_("verified %d action.", "verified %d actions.", history->count),
                   (int)history->count);
    tr_text_add(&text, " ");
    if (history->count > 0 && history->now.winner != TR_STILL_PLAYING &&
        tr_is_declaration(history->entries[history->count - 1].action.kind)) {
        tr_state state = tr_history_state(history, history->count - 1);
        tr_outcome outcome;
        tr_apply(&state, history->entries[history->count - 1].action, &outcome, NULL);
        tr_narrate(&text, &state, &outcome);
        tr_text_add(&text, " ");
    }
    /* TRANSLATORS: %s is a result, such as "Player 1 wins". */
    tr_text_printf(&text, match->undo_used ? _("%s; undo was used.\n") : "%s.\n",
                   tr_name_result(history->now.winner).text);
    return print_and_free(&text);
}

static int print_turn(const arguments *line, const tr_history *history)
{
    const int32_t last = history->count > 0 ? history->entries[history->count - 1].turn : 0;
    int32_t turn = last;
    tr_text text = {0};
    tr_error error;
    if (last > 0 && !read_flag_number(line, FLAG_TURN, 1, last, &turn, &error)) {
        return usage_error(line, "%s", error.message);
    }
    if (!tr_write_turn_svg(&text, history, turn)) {
        return report_failure(line->operand,
                              _("nothing was played in that turn, so there is nothing to draw"));
    }
    return print_and_free(&text);
}

static int replay(const arguments *line)
{
    if (has_flag(line, FLAG_TURN) && !has_flag(line, FLAG_SVG)) {
        return usage_error(line, _("--turn goes only with --svg"));
    }
    const bool prints_turns = has_flag(line, FLAG_JSON) || has_flag(line, FLAG_EXPLAIN);
    if (has_flag(line, FLAG_SVG) && prints_turns) {
        return usage_error(line, _("--svg cannot go with --json or --explain"));
    }
    tr_error notice;
    tr_error error;
    tr_match *match = load_record(line->operand, &notice, &error);
    if (match == NULL) {
        return report_error(line->operand, &error);
    }
    if (!prints_turns && !has_flag(line, FLAG_VERIFY) && !has_flag(line, FLAG_SVG)) {
        if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
            tr_match_free(match);
            return report_error(NULL, &error);
        }
        ui_replay(match, notice.message);
        return ui_close();
    }
    const int status = has_flag(line, FLAG_SVG) ? print_turn(line, &match->history)
                       : prints_turns           ? print_history(line, &match->history, 0)
                                                : print_verdict(line->operand, match);
    report_notice(line->operand, &notice);
    tr_match_free(match);
    return status;
}

const command replay_command = {
    .name = "replay",
    .operand = "RECORD",
    .summary = N_("step through a recorded game, or check it"),
    .details =
        N_("Steps through a recorded game. With --verify, --json or --explain it prints and\n"
           "exits instead: --verify names the first action whose check differs, and --json\n"
           "prints what 'run --json' printed. --svg draws the last turn, or --turn N.\n"),
    .run = replay,
};
