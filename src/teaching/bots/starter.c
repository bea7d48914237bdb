/* Each comment in a starter is one line of whole sentences, which scripts/messages collects. */
#include "teaching/bots/protocol.h"

#include <string.h>

#include "base/embedded.h"

extern const tr_embedded tr_embedded_python_bot[], tr_embedded_c_bot[];

static void write_translated(tr_text *text, tr_slice source, const char *comment_mark)
{
    tr_text comment = {0};
    while (source.length > 0) {
        tr_slice line = tr_take_until(&source, '\n');
        const tr_slice code = tr_trim(line);
        tr_text_clear(&comment);
        if (tr_starts_with(code, comment_mark)) {
            tr_text_add_slice(&comment, tr_skip(code, strlen(comment_mark)));
            line.length = (size_t)(code.start - line.start) + strlen(comment_mark);
        }
        tr_text_add_slice(text, line);
        tr_text_printf(text, "%s\n", _(tr_text_string(&comment)));
    }
    tr_text_free(&comment);
}

void tr_write_python_bot(tr_text *text)
{
    write_translated(text, tr_embedded_python_bot[0].text, "# ");
}

void tr_write_c_bot(tr_text *text)
{
    write_translated(text, tr_embedded_c_bot[0].text, "// ");
}
