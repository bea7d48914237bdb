/* Codes, addresses, and the line that holds both. */
#include "system/net/join_line.h"

#include <string.h>

#include "base/escape.h"
#include "base/number.h"

enum {
    GROUP_LENGTH = 3
};

static bool is_letter_or_digit(char character)
{
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z');
}

bool tr_read_code(tr_slice text, tr_code *code, tr_error *error)
{
    *code = (tr_code){{0}};
    size_t length = 0;
    bool is_code = true;
    for (size_t i = 0; i < text.length && is_code; i++) {
        if (is_letter_or_digit(text.start[i]) && length < TR_LONGEST_CODE) {
            code->text[length++] = text.start[i];
        } else {
            is_code = text.start[i] == '-' || text.start[i] == ' ';
        }
    }
    return (is_code && length > 0) ||
           TR_FAIL(error, 0, _("'%s' is not a code; one looks like 482-915-307-664-128"),
                   tr_excerpt(text).text);
}

void tr_write_code(tr_text *text, const tr_code *code)
{
    for (size_t i = 0; i < strlen(code->text); i += GROUP_LENGTH) {
        tr_text_printf(text, "%s%.*s", i > 0 ? "-" : "", GROUP_LENGTH, code->text + i);
    }
}

bool tr_is_same_code(const tr_code *one, const tr_code *other)
{
    unsigned difference = 0;
    for (size_t i = 0; i < sizeof one->text; i++) {
        difference |= (unsigned char)(one->text[i] ^ other->text[i]);
    }
    return difference == 0;
}

static tr_slice without_pair(tr_slice text, char opening, char closing)
{
    const bool has_pair =
        text.length >= 2 && text.start[0] == opening && text.start[text.length - 1] == closing;
    return has_pair ? (tr_slice){text.start + 1, text.length - 2} : text;
}

bool tr_read_address(tr_slice text, tr_endpoint *endpoint, tr_error *error)
{
    const tr_slice bare = without_pair(text, '[', ']');
    bool is_address = bare.length > 0 && bare.length <= TR_LONGEST_ADDRESS;
    for (size_t i = 0; i < bare.length && is_address; i++) {
        is_address =
            is_letter_or_digit(bare.start[i]) || tr_holds(tr_slice_of(".:-_%"), bare.start[i]);
    }
    if (!is_address) {
        return TR_FAIL(error, 0,
                       _("'%s' is not an address; give a machine's name, or a number such as "
                         "192.168.1.20"),
                       tr_excerpt(text).text);
    }
    memcpy(endpoint->address, bare.start, bare.length);
    endpoint->address[bare.length] = '\0';
    return true;
}

bool tr_read_endpoint(tr_slice text, tr_endpoint *endpoint, tr_error *error)
{
    size_t after_colon = text.length;
    while (after_colon > 0 && text.start[after_colon - 1] != ':') {
        after_colon--;
    }
    uint64_t port = 0;
    if (after_colon < 2 || !tr_read_whole(tr_skip(text, after_colon), &port) || port == 0 ||
        port > TR_LAST_PORT) {
        return TR_FAIL(error, 0,
                       _("'%s' is not an address with a port from 1 to 65535; give one such as "
                         "127.0.0.1:7265"),
                       tr_excerpt(text).text);
    }
    endpoint->port = (int32_t)port;
    return tr_read_address((tr_slice){text.start, after_colon - 1}, endpoint, error);
}

static bool needs_brackets(const tr_endpoint *endpoint)
{
    return strchr(endpoint->address, ':') != NULL;
}

void tr_write_endpoint(tr_text *text, const tr_endpoint *endpoint)
{
    tr_text_printf(text, needs_brackets(endpoint) ? "[%s]:%d" : "%s:%d", endpoint->address,
                   (int)endpoint->port);
}

bool tr_read_join_line(tr_slice text, tr_endpoint *endpoint, tr_code *code, tr_error *error)
{
    tr_slice rest = text;
    tr_slice word = tr_take_word(&rest);
    while (word.length > 0 && !tr_holds(word, ':')) {
        word = tr_take_word(&rest);
    }
    if (tr_trim(rest).length == 0) {
        return TR_FAIL(error, 0,
                       _("give the address and then the code, as in 127.0.0.1:7265 "
                         "482-915-307-664-128"));
    }
    return tr_read_endpoint(without_pair(word, '\'', '\''), endpoint, error) &&
           tr_read_code(tr_trim(rest), code, error);
}

void tr_write_join_line(tr_text *text, const tr_endpoint *endpoint, const tr_code *code)
{
    /* A shell would take brackets for a pattern. */
    const char *quote = needs_brackets(endpoint) ? "'" : "";
    tr_text_printf(text, "tank-royale join %s", quote);
    tr_write_endpoint(text, endpoint);
    tr_text_printf(text, "%s ", quote);
    tr_write_code(text, code);
}
