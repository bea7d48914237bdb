/* The words that every `write` page shares. */
#include "teaching/lessons/write_task.h"

#include <string.h>

#include "teaching/explain/names.h"

const tr_exercise *tr_exercise_of(const tr_task *task)
{
    const int id = tr_find_exercise(tr_slice_of(task->exercise));
    return id >= 0 ? &tr_exercises[id] : NULL;
}

tr_source tr_our_function(const tr_task *task)
{
    if (task->ours[0] != '\0') {
        return tr_source_of(task->ours);
    }
    const tr_exercise *exercise = tr_exercise_of(task);
    if (exercise->set == TR_COURSE_SET) {
        return (tr_source){0};
    }
    /* Each is tr_ and the exercise's name, except that tr_rebound names something else. */
    const bool is_rebound = exercise == &tr_exercises[TR_EX_REBOUND];
    return tr_source_of(
        tr_phrase_of("tr_%s%s", exercise->name, is_rebound ? "_direction" : "").text);
}

bool tr_check_write_task(const tr_task *task, tr_error *error)
{
    if (tr_exercise_of(task) == NULL) {
        return TR_FAIL(
            error, task->line,
            _("'check' has no exercise '%s'; 'starter geometry' and 'starter course' list them"),
            task->exercise);
    }
    return task->ours[0] == '\0' || tr_our_function(task).file != NULL ||
           TR_FAIL(error, task->line, _("the game's collision code has no function '%s'"),
                   task->ours);
}

static void add_paragraph(tr_text *passage, const char *words)
{
    tr_text_printf(passage, "%s%s", passage->length > 0 ? "\n" : "", words);
}

static void add_signature(tr_text *passage, const tr_exercise *exercise, tr_code_language language)
{
    add_paragraph(passage, "\t");
    tr_write_signature(passage, (tr_exercise_id)(exercise - tr_exercises), language);
}

static void add_conventions(tr_text *passage, const tr_exercise *exercise)
{
    if (strchr(exercise->kinds, 'b') != NULL) {
        add_paragraph(passage, _("In Python a box is the tuple (x0, y0, x1, y1). In C, include "
                                 "math.h and stdbool.h, and declare it as"));
        add_paragraph(passage, "\ttypedef struct { double x0, y0, x1, y1; } box;");
    }
    if (exercise->gives == TR_GIVES_PAIR) {
        add_paragraph(passage, _("In Python a pair is a tuple. In C, declare it as"));
        add_paragraph(passage, "\ttypedef struct { double x, y; } point;");
    }
    if (exercise->gives == TR_GIVES_TIME) {
        add_paragraph(passage,
                      _("C has no None, so return -1 there. Its min and max are fmin and fmax."));
    }
    if (exercise->gives == TR_GIVES_TRUTH) {
        add_paragraph(passage, _("True and False have capitals in Python, but not in C."));
    }
}

void tr_add_write_task(tr_text *passage, const tr_lesson_page *page)
{
    const tr_exercise *exercise = tr_exercise_of(&page->task);
    const bool may_be_c = exercise->set == TR_GEOMETRY_SET;
    add_paragraph(passage, may_be_c ? _("Write this function, in Python or in C:")
                                    : _("Write this function, in Python:"));
    add_signature(passage, exercise, TR_IN_PYTHON);
    if (may_be_c) {
        add_signature(passage, exercise, TR_IN_C);
    }
    const tr_text *own = &page->passages[TR_PASSAGE_TEXT];
    add_paragraph(passage, own->length > 0 ? tr_text_string(own) : _(exercise->task));
    if (may_be_c) {
        add_conventions(passage, exercise);
    }
    if (page->passages[TR_PASSAGE_QUESTION].length > 0) {
        add_paragraph(passage, tr_text_string(&page->passages[TR_PASSAGE_QUESTION]));
    }
}

void tr_add_our_function(tr_text *passage, const tr_task *task)
{
    const tr_source ours = tr_our_function(task);
    if (ours.file == NULL) {
        return;
    }
    add_paragraph(passage, "");
    tr_text_printf(passage,
                   tr_exercise_of(task)->set == TR_COURSE_SET
                       ? _("The game does the same job in C, in %s. Skip whatever has to do with "
                           "the trace, which only feeds the inspector.")
                       : _("Here is ours, from %s:"),
                   ours.file);
    for (tr_slice rest = ours.text; rest.length > 0;) {
        add_paragraph(passage, "\t");
        tr_text_add_slice(passage, tr_take_until(&rest, '\n'));
    }
}
