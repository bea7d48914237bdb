/* Fields as RFC 4180 quotes them. */
#include "base/csv.h"

#include <string.h>

#include "base/escape.h"

void tr_text_add_csv(tr_text *text, tr_slice raw)
{
    tr_text printable = {0};
    tr_text_add_printable(&printable, raw);
    const char *field = tr_text_string(&printable);
    const char first = field[strspn(field, " ")];
    const bool is_formula = first != '\0' && strchr("=+-@", first) != NULL;
    /* Some countries' spreadsheets split at semicolons. */
    const bool quoted = is_formula || strpbrk(field, ",;\"") != NULL;

    tr_text_add(text, is_formula ? "\"'" : quoted ? "\"" : "");
    for (const char *next = field; *next != '\0'; next++) {
        tr_text_add_slice(text, *next == '"' ? tr_slice_of("\"\"") : (tr_slice){next, 1});
    }
    tr_text_add(text, quoted ? "\"" : "");
    text->failed |= printable.failed;
    tr_text_free(&printable);
}
