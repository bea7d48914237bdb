/* After its heading, the file has a line for each lesson that has been begun. */
#include "system/store/lesson_progress.h"

#include "system/store/state_files.h"

#define FILE_NAME "lesson-progress"
#define HEADING "tank-royale lesson-progress 1"

/* Earlier versions listed the finished lessons' names in this file. It is only ever read. */
#define OLD_FILE_NAME "lessons-done"
#define OLD_HEADING "tank-royale lessons-done 1"

static bool is_about(tr_slice line, const char *key)
{
    return tr_is_word(tr_take_word(&line), key);
}

static bool was_ticked(const char *name)
{
    tr_text lines = {0};
    tr_error ignored;
    bool ticked = false;
    if (read_state_file(OLD_FILE_NAME, OLD_HEADING, &lines, &ignored)) {
        for (tr_slice rest = tr_text_slice(&lines); rest.length > 0 && !ticked;) {
            ticked = is_about(tr_take_until(&rest, '\n'), name);
        }
    }
    tr_text_free(&lines);
    return ticked;
}

bool read_all_progress(tr_text *lines, tr_error *error)
{
    return read_state_file(FILE_NAME, HEADING, lines, error);
}

tr_progress load_progress(const tr_lesson *lesson, const char *name)
{
    tr_progress progress = tr_new_progress(lesson, name);
    tr_text lines = {0};
    tr_error ignored;
    const bool read = read_all_progress(&lines, &ignored);
    for (tr_slice rest = tr_text_slice(&lines); read && rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        tr_progress kept;
        tr_slice title;
        if (is_about(line, progress.key) && tr_read_progress(line, &kept, &title) &&
            kept.page_count == progress.page_count) {
            progress = kept;
        }
    }
    tr_text_free(&lines);
    progress.was_ticked = name != NULL && was_ticked(name);
    return progress;
}

bool keep_progress(const tr_progress *progress, const tr_lesson *lesson, tr_error *error)
{
    tr_text lines = {0};
    tr_text text = {0};
    bool kept = read_all_progress(&lines, error);
    tr_text_add(&text, HEADING "\n");
    for (tr_slice rest = tr_text_slice(&lines); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (line.length > 0 && !is_about(line, progress->key)) {
            tr_text_add_slice(&text, line);
            tr_text_add(&text, "\n");
        }
    }
    tr_write_progress(&text, progress, tr_text_slice(&lesson->title));
    kept = kept && write_state_file(FILE_NAME, HEADING, &text, error);
    tr_text_free(&lines);
    tr_text_free(&text);
    return kept;
}
