/* The log's text is a line for each entry: its turn, a mark for the game's notes, and its text. */
#include "teaching/bots/log.h"

#include <string.h>

#include "base/escape.h"
#include "base/number.h"

static void drop_older_half(tr_text *text)
{
    tr_slice kept = tr_skip(tr_text_slice(text), text->length / 2);
    tr_take_until(&kept, '\n');
    memmove(text->bytes, kept.start, kept.length);
    tr_text_shorten(text, kept.length);
}

/* Tabs are how programs indent, so they are kept, as spaces. */
static void add_printable(tr_text *text, tr_slice raw)
{
    for (tr_slice rest = raw; rest.length > 0;) {
        const size_t left = rest.length;
        const tr_slice piece = tr_take_until(&rest, '\t');
        tr_text_add_printable(text, piece);
        tr_text_add(text, piece.length < left ? "    " : "");
    }
}

static void append(tr_bot_log *log, tr_log_line line)
{
    tr_slice rest = line.text;
    const size_t most = line.is_from_game ? rest.length : TR_LOG_LINE_BYTES;
    while (rest.length > 0 && line.text.length - rest.length < most) {
        tr_take_character(&rest);
    }
    tr_text_printf(&log->text, "%d %c", (int)line.turn, line.is_from_game ? '!' : ' ');
    add_printable(&log->text, (tr_slice){line.text.start, line.text.length - rest.length});
    tr_text_add(&log->text, rest.length > 0 ? "...\n" : "\n");
    if (log->text.length > TR_LOG_BYTES) {
        drop_older_half(&log->text);
    }
}

void tr_add_to_log(tr_bot_log *log, tr_log_line line)
{
    if (line.turn != log->turn) {
        log->turn = line.turn;
        log->lines_in_turn = 0;
    }
    if (line.is_from_game) {
        append(log, line);
    } else if (log->lines_in_turn < TR_LOG_LINES_A_TURN) {
        log->lines_in_turn++;
        append(log, line);
    } else if (log->lines_in_turn == TR_LOG_LINES_A_TURN) {
        log->lines_in_turn++;
        append(log, (tr_log_line){line.turn, true,
                                  tr_slice_of(_("The rest of this turn's lines are left out."))});
    }
}

bool tr_take_log_line(tr_slice *rest, tr_log_line *line)
{
    tr_slice entry = tr_take_until(rest, '\n');
    uint64_t turn = 0;
    if (!tr_read_whole(tr_take_until(&entry, ' '), &turn) || entry.length == 0) {
        return false;
    }
    *line = (tr_log_line){(int32_t)turn, entry.start[0] == '!', tr_skip(entry, 1)};
    return true;
}

void tr_write_log(tr_text *text, const tr_bot_log *log, const char *name)
{
    tr_log_line line;
    for (tr_slice rest = tr_text_slice(&log->text); tr_take_log_line(&rest, &line);) {
        /* TRANSLATORS: A bot's name. A line of its log follows. */
        tr_text_printf(text, _("%s, turn %d"), name, (int)line.turn);
        tr_text_add(text, line.is_from_game ? ": " : "| ");
        tr_text_add_slice(text, line.text);
        tr_text_add(text, "\n");
    }
}

void tr_bot_log_free(tr_bot_log *log)
{
    tr_text_free(&log->text);
    *log = (tr_bot_log){0};
}
