/*
 * This relies on the project's layout of code: a function's name is on a line that is not indented,
 * and each of its two braces has a line to itself.
 */
#include "teaching/explain/source.h"

#include <string.h>

#include "base/embedded.h"

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return at;
}

/* The start of the line on which `text` defines `function`, or NULL. */
static const char *find_definition(const char *text, const char *function)
{
    const size_t length = strlen(function);
    for (const char *at = strstr(text, function); at != NULL; at = strstr(at + 1, function)) {
        const char *line = start_of_line(text, at);
        const bool is_whole_name = at > line && strchr(" *", at[-1]) != NULL && at[length] == '(';
        const bool has_body = at[strcspn(at, ";{")] == '{';
        if (is_whole_name && has_body && line[0] >= 'a' && line[0] <= 'z') {
            return line;
        }
    }
    return NULL;
}

/* A function's comment runs back to the last blank line. */
static tr_slice function_at(const char *text, const char *start)
{
    const char *closing = strstr(start, "\n}");
    const char *end = closing != NULL ? closing + 2 : start + strlen(start);
    while (start - text >= 2 && start[-2] != '\n') {
        start = start_of_line(text, start - 1);
    }
    return (tr_slice){start, (size_t)(end - start)};
}

tr_source tr_source_of(const char *function)
{
    for (const tr_embedded *file = tr_embedded_sources; file->name != NULL; file++) {
        const char *definition = find_definition(file->text.start, function);
        if (definition == NULL) {
            continue;
        }
        const bool is_plain = strstr(file->name, "/plain/") != NULL;
        tr_source source = {file->name, 1,
                            is_plain ? file->text : function_at(file->text.start, definition)};
        for (const char *at = file->text.start; at < source.text.start; at++) {
            source.line += *at == '\n';
        }
        return source;
    }
    return (tr_source){0};
}
