/* After its heading, the file has the name of one finished lesson on each line. */
#include "platform/lessons_done.h"

#include "platform/state_files.h"

#define FILE_NAME "lessons-done"
#define HEADING "tank-royale lessons-done 1"

static bool lists(tr_slice lines, const char *name)
{
    while (lines.length > 0) {
        if (tr_is_word(tr_trim(tr_take_until(&lines, '\n')), name)) {
            return true;
        }
    }
    return false;
}

bool is_lesson_done(const char *name)
{
    tr_text lines = {0};
    tr_error ignored;
    const bool done =
        read_state_file(FILE_NAME, HEADING, &lines, &ignored) && lists(tr_text_slice(&lines), name);
    tr_text_free(&lines);
    return done;
}

bool keep_lesson_done(const char *name, tr_error *error)
{
    if (is_lesson_done(name)) {
        return true;
    }
    tr_text text = {0};
    tr_text_printf(&text, HEADING "\n%s\n", name);
    const bool kept = read_state_file(FILE_NAME, HEADING, &text, error) &&
                      write_state_file(FILE_NAME, HEADING, &text, error);
    tr_text_free(&text);
    return kept;
}
