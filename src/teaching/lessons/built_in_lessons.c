/* Each lesson is written once, in English. Its paragraphs are translated as it is loaded. */
#include "teaching/lessons/built_in_lessons.h"

#include <string.h>

#include "base/embedded.h"
#include "base/number.h"

enum {
    SHORTEST_WORD = 3 /* x and dx are the same in any language */
};

int tr_built_in_lesson_count(void)
{
    int count = 0;
    while (tr_embedded_lessons[count].name != NULL) {
        count++;
    }
    return count;
}

const char *tr_built_in_lesson_name(int index)
{
    return strchr(tr_embedded_lessons[index].name, '-') + 1;
}

int tr_find_built_in_lesson(tr_slice wanted)
{
    uint64_t number = 0;
    const bool is_number = tr_read_whole(wanted, &number);
    for (int i = 0; i < tr_built_in_lesson_count(); i++) {
        if (is_number ? number == (uint64_t)i + 1
                      : tr_is_word(wanted, tr_built_in_lesson_name(i))) {
            return i;
        }
    }
    return TR_NO_LESSON;
}

bool tr_is_lesson_message(tr_slice line)
{
    int letters = 0;
    for (size_t i = 0; i < line.length && line.start[0] != '\t'; i++) {
        letters = line.start[i] >= 'a' && line.start[i] <= 'z' ? letters + 1 : 0;
        if (letters == SHORTEST_WORD) {
            return true;
        }
    }
    return false;
}

static void translate(tr_text *text, int32_t page, const char *keyword, void *failed)
{
    (void)page;
    (void)keyword;
    tr_text translated = {0};
    tr_text line = {0};
    for (tr_slice rest = tr_text_slice(text); rest.length > 0;) {
        tr_text_clear(&line);
        tr_text_add_slice(&line, tr_take_until(&rest, '\n'));
        const char *english = tr_text_string(&line);
        tr_text_add(&translated, tr_is_lesson_message(tr_text_slice(&line)) ? _(english) : english);
        tr_text_add(&translated, rest.length > 0 ? "\n" : "");
    }
    *(bool *)failed |= line.failed || translated.failed;
    tr_text_free(&line);
    tr_text_free(text);
    *text = translated;
}

tr_lesson *tr_load_built_in_lesson(int index, tr_error *error)
{
    tr_lesson *lesson = tr_read_lesson(tr_embedded_lessons[index].text, error);
    bool failed = false;
    if (lesson != NULL) {
        tr_visit_lesson_texts(lesson, translate, &failed);
    }
    if (failed) {
        tr_lesson_free(lesson);
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    return lesson;
}
