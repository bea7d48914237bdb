/* Words, strings, marks and comments. */
#include "core/maps/import/tokens.h"

#include <string.h>

#include "base/json.h"
#include "base/number.h"
#include "base/utf8.h"
#include "core/maps/import/block.h"

typedef struct {
    const char *open, *close;
} delimiters;

static const delimiters comments[] = {
    {"//", "\n"}, {"/*", "*/"}, {"-- ", "\n"}, {"#", "\n"}, {"```", "\n"}};
static const delimiters long_strings[] = {
    {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"R\"(", ")\""}, {"`", "`"}};

void tr_advance(tr_tokeniser *source, size_t length)
{
    for (size_t i = 0; i < length && i < source->rest.length; i++) {
        source->line += source->rest.start[i] == '\n' ? 1 : 0;
    }
    source->rest = tr_skip(source->rest, length);
}

/* If one of the pairs opens here, takes it whole and gives what is inside. */
static bool take_delimited(tr_tokeniser *source, const delimiters *pairs, int count,
                           tr_slice *inside)
{
    for (int i = 0; i < count; i++) {
        if (source->rest.start[0] == pairs[i].open[0] &&
            tr_starts_with(source->rest, pairs[i].open)) {
            tr_advance(source, strlen(pairs[i].open));
            *inside = source->rest;
            inside->length -= tr_from_first(source->rest, pairs[i].close).length;
            tr_advance(source, inside->length + strlen(pairs[i].close));
            return true;
        }
    }
    return false;
}

static void skip_spaces_and_comments(tr_tokeniser *source)
{
    tr_slice comment;
    while (source->rest.length > 0 && !tr_starts_with(source->rest, "#define")) {
        if (strchr(" \t\n\\", source->rest.start[0]) != NULL) {
            tr_advance(source, 1);
        } else if (!take_delimited(source, comments, TR_COUNT_OF(comments), &comment)) {
            return;
        }
    }
}

/* A string ends with its line at the latest, so that a stray apostrophe does little harm. */
static size_t string_length(tr_slice inside, char quote)
{
    size_t length = 0;
    while (length < inside.length && inside.start[length] != quote &&
           inside.start[length] != '\n') {
        length += inside.start[length] == '\\' && length + 1 < inside.length ? 2 : 1;
    }
    return length;
}

static size_t word_length(tr_slice text)
{
    static const char characters[] =
        "0123456789._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const size_t sign = text.start[0] == '-' ? 1 : 0;
    size_t length = sign;
    while (length < text.length && strchr(characters, text.start[length]) != NULL) {
        length++;
    }
    return length > sign ? length : 0;
}

tr_token tr_take_token(tr_tokeniser *source)
{
    skip_spaces_and_comments(source);
    tr_token token = {TR_TOKEN_END, source->rest, source->line};
    if (source->rest.length == 0) {
        return token;
    }
    const char first = source->rest.start[0];
    if (take_delimited(source, long_strings, TR_COUNT_OF(long_strings), &token.text)) {
        token.kind = TR_TOKEN_LONG_STRING;
    } else if (first == '"' || first == '\'') {
        token.kind = TR_TOKEN_STRING;
        token.text = tr_skip(source->rest, 1);
        token.text.length = string_length(token.text, first);
        tr_advance(source, token.text.length + 2);
    } else {
        const size_t length = word_length(source->rest);
        token.kind = length > 0 ? TR_TOKEN_WORD : TR_TOKEN_MARK;
        token.text.length = length > 0 ? length : 1;
        tr_advance(source, token.text.length);
    }
    return token;
}

bool tr_is_mark(tr_token token, const char *marks)
{
    return token.kind == TR_TOKEN_MARK && strchr(marks, token.text.start[0]) != NULL;
}

/* What stands between & and ;, as in &amp; or &#228; or &#xE4;. 0 if it is none of those. */
static uint32_t read_entity(tr_slice entity)
{
    static const char *const names[] = {"amp", "lt", "gt", "quot", "apos"};
    const int named = tr_find_word(entity, names, TR_COUNT_OF(names));
    if (named >= 0) {
        return (uint32_t) "&<>\"'"[named];
    }
    uint64_t code = 0;
    const bool is_read = tr_take_prefix(&entity, "#x")
                             ? tr_read_hexadecimal(entity, &code)
                             : tr_take_prefix(&entity, "#") && tr_read_whole(entity, &code);
    return is_read && code <= 0x10FFFF ? (uint32_t)code : 0;
}

void tr_add_unescaped(tr_text *text, tr_slice string, bool is_xml)
{
    while (is_xml && string.length > 0) {
        tr_text_add_slice(text, tr_take_until(&string, '&'));
        if (string.length > 0) {
            const uint32_t character = read_entity(tr_take_until(&string, ';'));
            tr_text_add_character(text, character != 0 ? character : 0xFFFD);
        }
    }
    tr_text quoted = {0};
    tr_text_add(&quoted, "\"");
    tr_text_add_slice(&quoted, string);
    tr_text_add(&quoted, "\"");
    const tr_json json = tr_read_json(tr_text_slice(&quoted));
    if (json.kind == TR_JSON_STRING) {
        tr_json_add_string(text, json);
    } else {
        tr_text_add_slice(text, string); /* it has another language's escapes */
    }
    tr_text_free(&quoted);
}
