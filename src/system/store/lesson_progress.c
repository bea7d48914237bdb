/* After its heading, the file has a line for each lesson that has been begun. */
#include "system/store/lesson_progress.h"

#include "system/store/state_file.h"

static const state_file progress_file = {"lesson-progress", "tank-royale lesson-progress 1", NULL};

/* The first release listed the finished lessons' names in this file. It is only ever read. */
static const state_file lessons_done = {"lessons-done", "tank-royale lessons-done 1", NULL};

bool read_all_progress(tr_text *lines, tr_error *error)
{
    return read_state_lines(&progress_file, lines, error);
}

tr_progress load_progress(const tr_lesson *lesson, const char *name)
{
    tr_progress progress = tr_new_progress(lesson, name);
    tr_text line = {0};
    tr_progress kept;
    tr_slice title;
    if (read_state_line(&progress_file, progress.key, &line) &&
        tr_read_progress(tr_text_slice(&line), &kept, &title) &&
        kept.page_count == progress.page_count) {
        progress = kept;
    }
    tr_text_clear(&line);
    progress.was_ticked =
        name != NULL && read_state_line(&lessons_done, name, &line) && line.length > 0;
    tr_text_free(&line);
    return progress;
}

bool keep_progress(const tr_progress *progress, const tr_lesson *lesson, tr_error *error)
{
    tr_text line = {0};
    tr_write_progress(&line, progress, tr_text_slice(&lesson->title));
    const bool kept = line.failed
                          ? TR_OUT_OF_MEMORY(error)
                          : set_state_line(&progress_file, progress->key, line.bytes, error);
    tr_text_free(&line);
    return kept;
}
