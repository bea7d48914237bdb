/* Skimming a record. Whatever is unusual is left to the full reader, which can explain it. */
#include "core/formats/record_summary.h"

#include <string.h>

#include "base/utf8.h"
#include "core/formats/map_text.h"
#include "core/formats/record_heading.h"
#include "core/formats/rule_text.h"

tr_record_summary tr_summarise(const tr_match *match)
{
    tr_record_summary summary = {.started = match->started,
                                 .seed = match->setup.seed,
                                 .undo_used = match->undo_used,
                                 .winner = match->history.now.winner};
    memcpy(summary.map_name, match->map.name, sizeof summary.map_name);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        summary.plays[player] = tr_team_size(&match->map, player) > 0;
        summary.seats[player] = match->seats[player];
        summary.names[player] = match->names[player];
    }
    return summary;
}

/* False if the text ends before the line does. */
static bool take_whole_line(tr_slice *rest, tr_slice *line)
{
    const size_t left = rest->length;
    *line = tr_take_until(rest, '\n');
    const bool is_whole = line->length < left;
    line->length -= line->length > 0 && line->start[line->length - 1] == '\r' ? 1 : 0;
    return is_whole;
}

/* A map that this program wrote has its version on its first line, and any name on its second. */
static bool skim_map(tr_slice rest, tr_record_summary *summary)
{
    tr_slice first;
    tr_slice second;
    if (!take_whole_line(&rest, &first) || !take_whole_line(&rest, &second)) {
        return false;
    }
    tr_take_word(&first);
    tr_take_word(&second);
    tr_slice word = tr_take_word(&first);
    const bool is_grid = tr_is_word(word, "//");
    if (is_grid) {
        word = tr_take_word(&first);
        tr_take_word(&second);
    }
    if (tr_is_word(tr_take_word(&second), "name")) {
        tr_set_map_label(summary->map_name, sizeof summary->map_name, second);
    }
    return tr_is_word(word, "tank-royale") && (is_grid || strchr(summary->map_name, '#') == NULL);
}

static bool skim_started(tr_keyword_reader *reader, void *seconds)
{
    return tr_read_date(tr_trim(reader->values), seconds, reader->error);
}

static bool skim_seed(tr_keyword_reader *reader, void *seed)
{
    return tr_read_seed(tr_trim(reader->values), seed, reader->error);
}

static bool skim_undo_used(tr_keyword_reader *reader, void *used)
{
    *(bool *)used = tr_is_word(tr_trim(reader->values), "yes");
    return true;
}

static bool skim_name(tr_keyword_reader *reader, void *names)
{
    int32_t player = 0;
    return tr_read_player(tr_take_word(&reader->values), &player, reader->error) &&
           tr_read_name(reader->values, (tr_name *)names + player, reader->error);
}

static bool skim_seat(tr_keyword_reader *reader, void *target)
{
    tr_record_summary *summary = target;
    int32_t player = 0;
    int kind = 0;
    const bool read = tr_read_player(tr_take_word(&reader->values), &player, reader->error) &&
                      tr_read_choice(tr_trim(reader->values), tr_level_names, TR_SEAT_KIND_COUNT,
                                     &kind, reader->error);
    summary->plays[player] = true;
    summary->seats[player] = (tr_level)kind;
    return read;
}

/* Other lines are passed over, so that a record with a mistake in one is still known as its game.
 */
static const tr_keyword keywords[] = {
    {"started", skim_started, 0, offsetof(tr_record_summary, started)},
    {"seed", skim_seed, 0, offsetof(tr_record_summary, seed)},
    {"undo-used", skim_undo_used, 0, offsetof(tr_record_summary, undo_used)},
    {"name", skim_name, TR_FREE_TEXT, offsetof(tr_record_summary, names)},
    {"player", skim_seat, 0, 0},
};

static bool skim_decoded_heading(tr_slice text, tr_record_summary *summary)
{
    tr_error ignored;
    tr_slice first = tr_without_comment(tr_take_until(&text, '\n'));
    if (!tr_is_word(tr_take_file_kind(&first), "record") ||
        !tr_read_file_version(first, "record", TR_RECORD_VERSION, &(int32_t){0}, &ignored)) {
        return false;
    }
    tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords), .target = summary};
    tr_keyword_reader reader = {.unread = text, .table = &table, .error = &ignored};
    while (tr_next_line(&reader) && !tr_is_word(reader.content, "map")) {
        tr_slice line = reader.content;
        if (tr_find_keyword(&table, tr_take_word(&line)) != NULL &&
            !tr_read_keyword_line(&reader)) {
            return false;
        }
    }
    int count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        count += summary->plays[player] ? 1 : 0;
    }
    return count >= 2 && skim_map(reader.unread, summary);
}

bool tr_skim_heading(tr_slice head, tr_record_summary *summary)
{
    *summary = (tr_record_summary){.winner = TR_STILL_PLAYING};
    /* A power cut may leave zeros after the text, and the decoder would call that binary. */
    head = tr_take_until(&head, '\0');
    tr_text text = {0};
    tr_error ignored;
    const bool skimmed = tr_decode_text(head, &text, &ignored) &&
                         skim_decoded_heading(tr_text_slice(&text), summary);
    tr_text_free(&text);
    return skimmed;
}

int32_t tr_stated_winner(tr_slice result)
{
    tr_take_until(&result, ',');
    for (tr_slice before = {"", 0}; result.length > 0;) {
        const tr_slice word = tr_take_word(&result);
        int32_t player = 0;
        tr_error ignored;
        if (tr_is_word(word, "wins")) {
            return tr_read_player(before, &player, &ignored) ? player : TR_MAX_PLAYERS;
        }
        if (tr_is_word(word, "draw")) {
            return TR_DRAW;
        }
        before = word;
    }
    return TR_STILL_PLAYING;
}

bool tr_skim_winner(tr_slice tail, int32_t *winner)
{
    tr_slice last = {"", 0};
    while (tail.length > 0) {
        if (!take_whole_line(&tail, &last)) {
            return false;
        }
    }
    last = tr_without_comment(last);
    tr_slice action = tr_take_until(&last, '>');
    const tr_slice word = tr_take_word(&action);
    *winner = tr_stated_winner(last);
    return last.length > 0 ? *winner < TR_MAX_PLAYERS
                           : tr_is_word(word, "actions") || tr_is_word(word, TR_UNDONE_TURN);
}
