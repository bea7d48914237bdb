/*
 * A record's actions. Each line ends in its check, so a line that is cut anywhere shows it:
 *
 *     fire -45     -> miss     5f0c21aa
 *     fire 30      -> hit, player 2 wins 91be04d7
 */
#include "core/formats/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/escape.h"
#include "base/number.h"
#include "base/utf8.h"
#include "core/formats/action_text.h"
#include "core/formats/record_heading.h"
#include "core/formats/record_summary.h"

typedef struct {
    char text[9];
} check_text;

static check_text write_check(uint32_t check)
{
    check_text written;
    snprintf(written.text, sizeof written.text, "%08" PRIx32, check);
    return written;
}

typedef struct {
    char text[40];
} result_text;

static result_text write_result(tr_result result, int32_t winner)
{
    result_text written;
    if (winner >= 0) {
        snprintf(written.text, sizeof written.text, "%s, player %d wins", tr_result_names[result],
                 (int)winner + 1);
    } else {
        snprintf(written.text, sizeof written.text, "%s%s", tr_result_names[result],
                 winner == TR_DRAW ? ", draw" : "");
    }
    return written;
}

static void write_line(tr_text *text, const tr_history *history, int32_t index)
{
    const tr_entry *entry = &history->entries[index];
    const int32_t winner = index == history->played - 1 ? history->now.winner : TR_STILL_PLAYING;
    tr_text_printf(text, "%-12s -> %-8s %s\n", tr_write_action(entry->action).text,
                   write_result(entry->result, winner).text, write_check(entry->check).text);
}

/* It comes last, so that an undo need not rewrite the heading. */
static void write_trailer(tr_text *text, const tr_match *match)
{
    if (match->undone_turn > 0) {
        tr_text_printf(text, TR_UNDONE_TURN " %d\n", (int)match->undone_turn);
    }
}

void tr_write_record(tr_text *text, const tr_match *match)
{
    tr_write_heading(text, match);
    for (int32_t i = 0; i < match->history.played; i++) {
        write_line(text, &match->history, i);
    }
    write_trailer(text, match);
}

static void add_line(tr_record *record, size_t start, uint64_t chain)
{
    if (!TR_RESERVE(record->lines, record->capacity, record->count + 1)) {
        record->text.failed = true;
        return;
    }
    record->lines[record->count++] = (tr_record_line){start, chain};
}

static void renew_heading(tr_record *record, const tr_match *match)
{
    tr_text text = {0};
    tr_write_heading(&text, match);
    const size_t length = text.length;
    tr_text_add(&text, tr_text_string(&record->text) + record->heading_length);
    for (int32_t i = 0; i < record->count; i++) {
        record->lines[i].start = record->lines[i].start - record->heading_length + length;
    }
    tr_text_free(&record->text);
    record->text = text;
    record->heading_length = length;
    record->heading_hash = tr_heading_hash(match);
}

size_t tr_update_record(tr_record *record, const tr_match *match)
{
    const tr_history *history = &match->history;
    if (record->text.failed) {
        tr_record_free(record);
    }
    tr_text_shorten(&record->text, record->text.length - record->trailer_length);
    int32_t shared = tr_min(record->count, history->played);
    while (shared > 0 && record->lines[shared - 1].chain != history->entries[shared - 1].chain) {
        shared--;
    }
    if (shared < record->count) {
        tr_text_shorten(&record->text, record->lines[shared].start);
        record->count = shared;
    }
    size_t unchanged = record->text.length;
    if (unchanged == 0 || record->heading_hash != tr_heading_hash(match)) {
        renew_heading(record, match);
        unchanged = 0;
    }
    for (int32_t i = shared; i < history->played; i++) {
        add_line(record, record->text.length, history->entries[i].chain);
        write_line(&record->text, history, i);
    }
    const size_t before_trailer = record->text.length;
    write_trailer(&record->text, match);
    record->trailer_length = record->text.length - before_trailer;
    return unchanged;
}

void tr_record_free(tr_record *record)
{
    tr_text_free(&record->text);
    free(record->lines);
    memset(record, 0, sizeof *record);
}

typedef struct {
    tr_action action;
    bool has_check;
    tr_slice stated; /* all that follows the arrow */
    tr_slice result, check;
} action_line;

static bool read_action_line(tr_slice text, action_line *line, tr_error *error)
{
    const size_t length = text.length;
    tr_slice action = tr_take_until(&text, '>');
    *line = (action_line){.has_check = action.length < length};
    if (line->has_check && action.length > 0 && action.start[action.length - 1] == '-') {
        action.length--;
    }
    line->stated = tr_trim(text);
    tr_slice first = tr_take_word(&text);
    line->result = tr_take_until(&first, ',');
    while (text.length > 0) {
        line->check = tr_take_word(&text);
    }
    return tr_read_recorded_action(action, &line->action, error);
}

/* What an action really gives. */
typedef struct {
    tr_entry entry;
    int32_t winner;
} verdict;

static verdict try_action(const tr_history *history, tr_action action)
{
    tr_state state = history->now;
    tr_outcome outcome;
    tr_apply(&state, action, &outcome, NULL);
    return (verdict){{.action = action,
                      .turn = outcome.turn,
                      .result = outcome.result,
                      .check = (uint32_t)tr_state_hash(&state)},
                     state.winner};
}

static bool compare(const action_line *line, verdict real, int32_t number, tr_error *error)
{
    const check_text check = write_check(real.entry.check);
    const int32_t stated = tr_stated_winner(line->stated);
    if (!line->has_check || (tr_is_word(line->result, tr_result_names[real.entry.result]) &&
                             tr_is_word(line->check, check.text) &&
                             (stated == TR_STILL_PLAYING || stated == real.winner))) {
        return true;
    }
    return TR_FAIL(error, 0,
                   _("the check differs at action %d ('%s', turn %d): the record has '%s', but "
                     "the game gives '%s %s'; if the record was changed on purpose, delete from "
                     "'->' on, in this line and those after it"),
                   (int)number, tr_write_action(line->action).text, (int)real.entry.turn,
                   tr_excerpt(line->stated).text, write_result(real.entry.result, real.winner).text,
                   check.text);
}

/* Whether a last line with no newline has its check, and the check is right. */
static bool has_right_check(tr_slice text, const tr_history *history)
{
    action_line line;
    tr_error ignored;
    return read_action_line(text, &line, &ignored) && line.has_check &&
           compare(&line, try_action(history, line.action), 0, &ignored);
}

/* Past the game's end an action is only checked, and is not kept. */
static bool play_line(tr_slice text, tr_history *history, tr_error *error)
{
    action_line line;
    if (!read_action_line(text, &line, error)) {
        return false;
    }
    if (history->now.winner != TR_STILL_PLAYING) {
        return compare(&line, try_action(history, line.action), 0, error) ||
               TR_FAIL(error, 0,
                       _("the game ended at action %d, so this one cannot have been played"),
                       (int)history->played);
    }
    tr_outcome outcome;
    if (!tr_history_play(history, line.action, &outcome, NULL)) {
        return TR_OUT_OF_MEMORY(error);
    }
    const verdict real = {history->entries[history->played - 1], history->now.winner};
    return compare(&line, real, history->played, error);
}

/* 0 if this is no such line. */
static int32_t read_undone_turn(tr_slice text)
{
    uint64_t turn = 0;
    const bool is_one = tr_is_word(tr_take_word(&text), TR_UNDONE_TURN) &&
                        tr_read_whole(tr_trim(text), &turn) && turn <= INT32_MAX;
    return is_one ? (int32_t)turn : 0;
}

/* Counting first refuses a record that is too long without playing any of it. */
static bool check_length(tr_slice rest, int32_t line, tr_error *error)
{
    for (int32_t count = 0; rest.length > 0;) {
        line++;
        if (tr_without_comment(tr_take_until(&rest, '\n')).length > 0 && ++count > TR_MAX_ACTIONS) {
            return TR_FAIL(error, line,
                           _("this record is too long; the limit is 1,000,000 actions"));
        }
    }
    return true;
}

static void warn_of_ignored_lines(tr_slice text, int32_t line, bool is_over, tr_error *notice)
{
    if (is_over) {
        tr_error_set(notice, line, _("the game was over before this line, so the rest is ignored"));
    } else {
        tr_error_set(
            notice, line,
            _("the last line, '%s', was cut short or lacks its newline, so it is left out"),
            tr_excerpt(text).text);
    }
}

/* Leaves in `record->text` only the lines that count. */
static bool read_actions(tr_record *record, int32_t line, tr_match *match, tr_error *notice,
                         tr_error *error)
{
    tr_history *history = &match->history;
    const tr_slice all = tr_text_slice(&record->text);
    tr_slice rest = {all.start + record->heading_length, all.length - record->heading_length};
    size_t counted = all.length;
    size_t trailer = 0;
    if (!check_length(rest, line, error)) {
        return false;
    }
    while (rest.length > 0) {
        const size_t start = all.length - rest.length;
        const tr_slice whole = tr_take_until(&rest, '\n');
        const tr_slice text = tr_without_comment(whole);
        const bool is_over = history->now.winner != TR_STILL_PLAYING;
        line++;
        if (text.length == 0) {
            continue;
        }
        const bool is_cut = start + whole.length == all.length && !has_right_check(text, history);
        if (!is_cut && !is_over && read_undone_turn(text) > 0) {
            match->undone_turn = read_undone_turn(text);
            trailer = start;
            continue;
        }
        if (!is_cut && !play_line(text, history, error)) {
            error->line = line;
            return false;
        }
        if (!is_cut && !is_over) {
            add_line(record, start, history->entries[history->played - 1].chain);
            match->undone_turn = 0;
        } else if (counted == all.length) {
            warn_of_ignored_lines(text, line, is_over, notice);
            counted = start;
        }
    }
    tr_text_shorten(&record->text, counted);
    if (counted > 0 && record->text.bytes[counted - 1] != '\n') {
        record->heading_length += record->heading_length == counted ? 1 : 0;
        tr_text_add(&record->text, "\n");
    }
    record->trailer_length = match->undone_turn > 0 ? record->text.length - trailer : 0;
    return true;
}

/* After a power cut, some file systems leave zeros in place of what was last written. */
static tr_slice without_trailing_zeros(tr_slice bytes)
{
    const bool is_utf16 = bytes.length >= 4 && memchr(bytes.start, 0, 4) != NULL;
    while (!is_utf16 && bytes.length > 0 && bytes.start[bytes.length - 1] == 0) {
        bytes.length--;
    }
    return bytes;
}

static bool read_into(tr_record *record, tr_slice bytes, tr_match **match, tr_error *notice,
                      tr_error *error)
{
    if (bytes.length > TR_MAX_RECORD_BYTES) {
        return TR_FAIL(error, 0, _("this record is too large; the limit is 64 MiB"));
    }
    if (!tr_decode_text(without_trailing_zeros(bytes), &record->text, error)) {
        return false;
    }
    tr_slice rest = tr_text_slice(&record->text);
    int32_t line = 0;
    *match = tr_read_heading(&rest, &line, error);
    if (*match == NULL) {
        return false;
    }
    record->heading_length = record->text.length - rest.length;
    record->heading_hash = tr_heading_hash(*match);
    return read_actions(record, line, *match, notice, error) &&
           (!record->text.failed || TR_OUT_OF_MEMORY(error));
}

tr_match *tr_read_record(tr_slice bytes, tr_record *kept, tr_error *notice, tr_error *error)
{
    tr_record record = {0};
    tr_match *match = NULL;
    *notice = (tr_error){0};
    const bool read = read_into(&record, bytes, &match, notice, error);
    if (!read || kept == NULL) {
        tr_record_free(&record);
    }
    if (kept != NULL) {
        *kept = record;
    }
    if (!read) {
        tr_match_free(match);
    }
    return read ? match : NULL;
}
