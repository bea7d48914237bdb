/* Cutting and comparing text. */
#include "base/slice.h"

#include <string.h>

enum {
    LONGEST_WORD = 40
};

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static int lower_case(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static tr_slice take(tr_slice *rest, size_t length)
{
    const tr_slice taken = {rest->start, length};
    if (length > 0) {
        rest->start += length;
        rest->length -= length;
    }
    return taken;
}

tr_slice tr_slice_of(const char *string)
{
    return (tr_slice){string, strlen(string)};
}

tr_slice tr_trim(tr_slice text)
{
    while (text.length > 0 && is_blank(text.start[0])) {
        take(&text, 1);
    }
    while (text.length > 0 && is_blank(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

tr_slice tr_take_until(tr_slice *rest, char separator)
{
    const char *found = rest->length > 0 ? memchr(rest->start, separator, rest->length) : NULL;
    if (found == NULL) {
        return take(rest, rest->length);
    }
    const tr_slice before = take(rest, (size_t)(found - rest->start));
    take(rest, 1);
    return before;
}

tr_slice tr_take_word(tr_slice *rest)
{
    *rest = tr_trim(*rest);
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->start[length])) {
        length++;
    }
    return take(rest, length);
}

tr_slice tr_without_comment(tr_slice line)
{
    return tr_trim(tr_take_until(&line, '#'));
}

tr_slice tr_skip(tr_slice text, size_t length)
{
    take(&text, length < text.length ? length : text.length);
    return text;
}

bool tr_holds(tr_slice text, char character)
{
    return text.length > 0 && memchr(text.start, character, text.length) != NULL;
}

bool tr_starts_with(tr_slice text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return length == 0 || (text.length >= length && memcmp(text.start, prefix, length) == 0);
}

bool tr_take_prefix(tr_slice *rest, const char *prefix)
{
    const bool found = tr_starts_with(*rest, prefix);
    take(rest, found ? strlen(prefix) : 0);
    return found;
}

tr_slice tr_unquoted(tr_slice field)
{
    field = tr_trim(field);
    const bool is_quoted =
        field.length >= 2 && field.start[0] == '"' && field.start[field.length - 1] == '"';
    return is_quoted ? tr_trim((tr_slice){field.start + 1, field.length - 2}) : field;
}

tr_slice tr_from_first(tr_slice text, const char *part)
{
    const size_t length = strlen(part);
    for (; text.length > 0 && text.length >= length; take(&text, 1)) {
        if (tr_is_word((tr_slice){text.start, length}, part)) {
            return text;
        }
    }
    return tr_skip(text, text.length);
}

bool tr_is_word(tr_slice text, const char *word)
{
    for (size_t i = 0; i < text.length; i++) {
        if (word[i] == '\0' || lower_case(text.start[i]) != lower_case(word[i])) {
            return false;
        }
    }
    return word[text.length] == '\0';
}

int tr_find_word(tr_slice text, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        if (tr_is_word(text, words[i])) {
            return i;
        }
    }
    return -1;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
static size_t count_edits(tr_slice a, tr_slice b)
{
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            const int from = lower_case(a.start[i - 1]);
            const int to = lower_case(b.start[j - 1]);
            edits[i][j] = smaller(smaller(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + (from == to ? 0 : 1));
            if (i > 1 && j > 1 && from == lower_case(b.start[j - 2]) &&
                to == lower_case(a.start[i - 2])) {
                edits[i][j] = smaller(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[a.length][b.length];
}

int tr_nearest_word(tr_slice text, const char *const *words, int count)
{
    int nearest = -1;
    size_t fewest = (text.length + 1) / 3 + 1;
    for (int i = 0; i < count && text.length <= LONGEST_WORD; i++) {
        const tr_slice word = tr_slice_of(words[i]);
        if (word.length > LONGEST_WORD) {
            continue;
        }
        const size_t edits = count_edits(text, word);
        if (edits < fewest && edits < word.length) {
            fewest = edits;
            nearest = i;
        }
    }
    return nearest;
}
