/* Wrapping and padding UTF-8. */
#include "base/paragraph.h"

#include "base/escape.h"

int tr_count_characters(tr_slice text)
{
    int count = 0;
    for (; text.length > 0; count++) {
        tr_take_character(&text);
    }
    return count;
}

tr_slice tr_first_characters(tr_slice text, int count)
{
    tr_slice rest = text;
    for (; count > 0 && rest.length > 0; count--) {
        tr_take_character(&rest);
    }
    return (tr_slice){text.start, text.length - rest.length};
}

void tr_text_add_paragraph(tr_text *text, const char *margin, int width, const char *words)
{
    const int room = width - tr_count_characters(tr_slice_of(margin));
    int used = 0;
    tr_slice rest = tr_slice_of(words);
    for (tr_slice word = tr_take_word(&rest); word.length > 0; word = tr_take_word(&rest)) {
        const int length = tr_count_characters(word);
        if (used > 0 && used + 1 + length > room) {
            tr_text_add(text, "\n");
            used = 0;
        }
        tr_text_add(text, used == 0 ? margin : " ");
        tr_text_add_slice(text, word);
        used += length + (used > 0);
    }
    tr_text_add(text, used > 0 ? "\n" : "");
}

void tr_text_add_padded(tr_text *text, const char *words, int width)
{
    const int gap = width - tr_count_characters(tr_slice_of(words));
    tr_text_printf(text, "%s%*s", words, gap > 0 ? gap : 0, "");
}
