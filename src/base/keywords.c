/* Finding a word in a table, and saying what was meant when it is not there. */
#include "base/keywords.h"

#include <assert.h>
#include <stdio.h>

#include "base/escape.h"
#include "base/number.h"

tr_suggestion tr_suggest(const char *guess)
{
    tr_suggestion suggestion = {""};
    if (guess != NULL) {
        /* TRANSLATORS: Follows a misspelt word, in the middle of a message. Keep the space. */
        snprintf(suggestion.text, sizeof suggestion.text, _(" (did you mean %s?)"), guess);
    }
    return suggestion;
}

tr_suggestion tr_did_you_mean(tr_slice typed, const char *const *words, int count)
{
    const int nearest = tr_nearest_word(typed, words, count);
    return tr_suggest(nearest >= 0 ? words[nearest] : NULL);
}

void tr_text_add_list(tr_text *text, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        tr_text_printf(text, "%s%s", i == 0 ? "" : ", ", words[i]);
    }
}

static bool fail_on_word(tr_slice typed, bool is_keyword, const char *const *words, int count,
                         tr_error *error)
{
    const tr_excerpted shown = tr_excerpt(typed);
    const tr_suggestion suggestion = tr_did_you_mean(typed, words, count);
    if (count == 1) {
        return TR_FAIL(error, 0, _("'%s' is not known here; use %s"), shown.text, words[0]);
    }
    tr_text list = {0};
    tr_text_add_list(&list, words, count - 1);
    tr_error_set(error, 0,
                 /* TRANSLATORS: The second %s is " (did you mean ...?)" or nothing, the third is
                    one or more words to type, and the fourth is the last of them. */
                 is_keyword ? _("'%s' is not a keyword%s; begin each line with %s or %s")
                            : _("'%s' is not known here%s; use %s or %s"),
                 shown.text, suggestion.text, tr_text_string(&list), words[count - 1]);
    tr_text_free(&list);
    return false;
}

bool tr_read_choice(tr_slice text, const char *const *words, int count, int *choice,
                    tr_error *error)
{
    const int found = tr_find_word(text, words, count);
    if (found < 0) {
        return fail_on_word(text, false, words, count, error);
    }
    *choice = found;
    return true;
}

tr_slice tr_take_file_kind(tr_slice *line)
{
    return tr_is_word(tr_take_word(line), "tank-royale") ? tr_take_word(line) : tr_slice_of("");
}

bool tr_read_file_version(tr_slice text, const char *kind, int32_t latest, int32_t *version,
                          tr_error *error)
{
    text = tr_trim(text);
    uint64_t number = 0;
    if (!tr_read_whole(text, &number) || number == 0) {
        return TR_FAIL(error, 0, _("'%s' is not a version; write 'tank-royale %s %d'"),
                       tr_excerpt(text).text, kind, (int)latest);
    }
    if (number > (uint64_t)latest) {
        return TR_FAIL(error, 0,
                       _("this file is in version %s of the format, which is newer than version "
                         "%d, the latest that this program reads; update Tank Royale"),
                       tr_excerpt(text).text, (int)latest);
    }
    *version = (int32_t)number;
    return true;
}

static bool starts_comment(tr_slice line, size_t at, tr_comment_style style)
{
    return line.start[at] == '#' &&
           (at == 0 || style == TR_HASH_ANYWHERE ||
            (style == TR_HASH_UNLESS_ESCAPED && line.start[at - 1] != '\\'));
}

void tr_set_line(tr_keyword_reader *reader, tr_slice text)
{
    text = tr_trim(text);
    size_t length = 0;
    while (length < text.length && !starts_comment(text, length, reader->comments)) {
        length++;
    }
    reader->whole_line = text;
    reader->content = tr_trim((tr_slice){text.start, length});
}

bool tr_next_line(tr_keyword_reader *reader)
{
    if (reader->unread.length == 0) {
        return false;
    }
    reader->line++;
    tr_set_line(reader, tr_take_until(&reader->unread, '\n'));
    return true;
}

const tr_keyword *tr_find_keyword(const tr_keyword_table *table, tr_slice word)
{
    for (int i = 0; table != NULL && i < table->count; i++) {
        if (tr_is_word(word, table->rows[i].word)) {
            return &table->rows[i];
        }
    }
    return NULL;
}

static bool fail_on_keyword(const tr_keyword_reader *reader, tr_slice word)
{
    const char *words[2 * TR_MAX_KEYWORDS] = {""};
    int count = 0;
    for (; reader->added != NULL && count < reader->added->count; count++) {
        words[count] = reader->added->rows[count].word;
    }
    for (int i = 0; i < reader->table->count; i++) {
        const char *known = reader->table->rows[i].word;
        if (tr_find_keyword(reader->added, tr_slice_of(known)) == NULL) {
            words[count++] = known;
        }
    }
    return fail_on_word(word, true, words, count, reader->error);
}

static bool read_by_row(tr_keyword_reader *reader)
{
    tr_slice values = reader->content;
    const tr_slice word = tr_take_word(&values);
    tr_keyword_table *table =
        tr_find_keyword(reader->added, word) != NULL ? reader->added : reader->table;
    assert(table->count <= TR_MAX_KEYWORDS);
    const tr_keyword *row = tr_find_keyword(table, word);
    if (row == NULL) {
        return fail_on_keyword(reader, word);
    }
    if ((row->flags & TR_FREE_TEXT) != 0) {
        values = tr_skip(reader->whole_line, word.length);
    }
    int32_t *line = &table->line_of[row - table->rows];
    if ((row->flags & TR_ONCE) != 0 && *line > 0) {
        return TR_FAIL(reader->error, 0, _("'%s' was already given on line %d; keep one"),
                       row->word, (int)*line);
    }
    if ((row->flags & TR_NEEDS_VALUE) != 0 && values.length == 0) {
        return TR_FAIL(reader->error, 0, _("'%s' needs something after it"), row->word);
    }
    *line = reader->line;
    reader->keyword = row;
    reader->values = values;
    return row->read(reader, (char *)table->target + row->offset);
}

bool tr_read_keyword_line(tr_keyword_reader *reader)
{
    if (reader->content.length == 0 || read_by_row(reader)) {
        return true;
    }
    /* A function that took more lines has named the one at fault. */
    return tr_blame_line(reader->error,
                         reader->error->line > 0 ? reader->error->line : reader->line);
}

bool tr_read_keyword_lines(tr_keyword_reader *reader)
{
    while (tr_next_line(reader)) {
        if (!tr_read_keyword_line(reader)) {
            return false;
        }
    }
    return true;
}

const char *tr_missing_keyword(const tr_keyword_table *table)
{
    for (int i = 0; i < table->count; i++) {
        if ((table->rows[i].flags & TR_REQUIRED) != 0 && table->line_of[i] == 0) {
            return table->rows[i].word;
        }
    }
    return NULL;
}
