/*
 * Prints the built-in lessons' texts as a C file of N_("...") lines, for xgettext. It reads the
 * lessons as the game does, so these are exactly the texts that the game asks to have translated.
 */
#include <stdio.h>

#include "teaching/lessons/built_in_lessons.h"

static void print_messages(tr_text *text, int32_t page, const char *keyword, void *lesson_name)
{
    for (tr_slice rest = tr_text_slice(text); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (!tr_is_lesson_message(line)) {
            continue;
        }
        printf("/* TRANSLATORS: lesson %s, ", *(const char **)lesson_name);
        if (page >= 0) {
            printf("page %d, ", (int)page + 1);
        }
        printf("'%s'.%s */\n/* xgettext:no-c-format */\nN_(\"", keyword,
               tr_starts_with(rest, "\t") ? " A formula or code follows." : "");
        for (size_t i = 0; i < line.length; i++) {
            printf("%s%c", line.start[i] == '"' || line.start[i] == '\\' ? "\\" : "",
                   line.start[i]);
        }
        printf("\");\n");
    }
}

int main(void)
{
    for (int i = 0; i < tr_built_in_lesson_count(); i++) {
        const char *name = tr_built_in_lesson_name(i);
        tr_error error;
        tr_lesson *lesson = tr_load_built_in_lesson(i, &error);
        if (lesson == NULL) {
            fprintf(stderr, "%s:%d: %s\n", name, (int)error.line, error.message);
            return 1;
        }
        tr_visit_lesson_texts(lesson, print_messages, &name);
        tr_lesson_free(lesson);
    }
    return fflush(stdout) == 0 ? 0 : 1;
}
