/* Telling of an action on standard output. */
#include "cli/commentary.h"

#include <stdio.h>

#include "cli/report.h"
#include "teaching/explain/inspection.h"
#include "teaching/explain/narrate.h"

int print_commentary(const arguments *line, const tr_state *before, const tr_outcome *outcome,
                     const tr_state *after)
{
    const bool explains = has_flag(line, FLAG_EXPLAIN);
    tr_inspection *inspection = explains ? tr_inspect(before, outcome->action) : NULL;
    tr_text text = {.failed = explains && inspection == NULL};
    if (has_flag(line, FLAG_JSON)) {
        tr_json_begin_object(&text, NULL);
        tr_write_outcome_members(&text, after, outcome);
        if (inspection != NULL) {
            tr_write_inspection_json(&text, "explain", inspection);
        }
        tr_json_end_object(&text);
        tr_text_add(&text, "\n");
    } else {
        /* TRANSLATORS: The story of an action follows. */
        tr_text_printf(&text, _("Turn %d: "), (int)outcome->turn);
        tr_narrate(&text, before, outcome);
        if (after->winner != TR_STILL_PLAYING) {
            tr_text_printf(&text, " %s.", tr_name_result(after->winner).text);
        }
        tr_text_add(&text, "\n");
        if (inspection != NULL) {
            tr_write_inspection(&text, inspection);
        }
    }
    tr_inspection_free(inspection);
    return print_and_free(&text);
}

int print_history(const arguments *line, const tr_history *history, int32_t first)
{
    tr_state state = tr_history_state(history, first);
    int status = STATUS_DONE;
    for (int32_t i = first; i < history->played && status == STATUS_DONE && !ferror(stdout); i++) {
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        status = print_commentary(line, &before, &outcome, &state);
    }
    return status;
}
