/* Choosing among the built-in lessons, and taking one from page to page. */
#include "ui/screens/lessons/lessons.h"
#include "system/store/lesson_progress.h"
#include "ui/widgets/dialogs.h"

enum {
    MOST_LESSONS = 16,
    LIST_WIDTH = 76,
    SIGNS_WIDTH = 11,
    SUMMARY_ROWS = 2,
};

void take_lesson(const tr_lesson *lesson, tr_progress *progress, student_files *files)
{
    open_lesson taken = {.lesson = lesson, .progress = progress, .files = files};
    while (tr_pages_done(progress) < lesson->page_count &&
           tr_is_page_done(progress->states[taken.number])) {
        taken.number++;
    }
    while (taken.number != CLOSE_LESSON && taken.number < lesson->page_count) {
        taken.number =
            (page_of(&taken)->task.kind == TR_WRITE ? take_write_page : take_question_page)(&taken);
    }
}

typedef struct {
    student_files *files;
    tr_lesson *lessons[MOST_LESSONS];
    tr_progress progress[MOST_LESSONS];
    int count, selected;
} lesson_list;

static void draw_row(const void *subject, list_row place)
{
    const lesson_list *list = subject;
    const int lesson = place.index;
    const rect row = place.area;
    const tr_progress *progress = &list->progress[lesson];
    const style look = draw_list_row(row, place.is_selected);
    const char *done = C_("lesson", "done");
    const int right = row.x + row.width - string_width(done) - 1;
    canvas_printf(row.x + 2, row.y, look, "%2d", lesson + 1);
    draw_fitted(row.x + 6, row.y, right - SIGNS_WIDTH - row.x - 7, look,
                tr_text_string(&list->lessons[lesson]->title));
    draw_page_signs(right - SIGNS_WIDTH, row.y, progress, -1);
    if (tr_is_lesson_done(progress)) {
        canvas_text(right, row.y, place.is_selected ? look : plain(INK_GOOD), done);
    }
}

static void draw_lessons(const void *subject)
{
    const lesson_list *list = subject;
    const char *introduction =
        _("How does a game know that two things have collided? You predict, the game's own code "
          "decides, and then you write it yourself. Textbook physics is what courses teach, "
          "faults and all; exact physics cures them.");
    const int above = wrapped_height(LIST_WIDTH, introduction) + 1;
    const int rows = tr_min(list->count, body_area().height - above - SUMMARY_ROWS - 1);

    const rect area = centred(body_area(), LIST_WIDTH, above + rows + SUMMARY_ROWS + 1);
    draw_title(_("Lessons"), _("✓ found   ? guessed   ○ revealed"));
    draw_wrapped(area, plain(INK_TEXT), introduction);
    draw_list((rect){area.x, area.y + above, area.width, rows},
              (list_view){list->count, list->selected, draw_row, list, NULL});
    if (list->count > 0) {
        draw_wrapped((rect){area.x, area.y + above + rows + 1, area.width, SUMMARY_ROWS},
                     plain(INK_DIM), tr_text_string(&list->lessons[list->selected]->summary));
    }
    draw_footer(_("{↑↓} choose  {Enter} begin  {Esc} back  {help} help"));
}

static void take_listed_lesson(lesson_list *list, int lesson)
{
    const bool was_done = tr_is_lesson_done(&list->progress[lesson]);
    take_lesson(list->lessons[lesson], &list->progress[lesson], list->files);
    const bool moves_on = !was_done && tr_is_lesson_done(&list->progress[lesson]);
    list->selected = tr_min(lesson + (moves_on ? 1 : 0), list->count - 1);
}

/* Selects the first lesson that is not done. */
static void recall_progress(lesson_list *list)
{
    for (int i = list->count - 1; i >= 0; i--) {
        list->progress[i] = load_progress(list->lessons[i], tr_built_in_lesson_name(i));
        if (!tr_is_lesson_done(&list->progress[i])) {
            list->selected = i;
        }
    }
}

static void run_list(lesson_list *list)
{
    for (int typed = 0;;) {
        const keypress key = wait_for_key((painter){draw_lessons, list}, NO_TIMEOUT);
        const int digit = key.code >= '0' && key.code <= '9' ? key.code - '0' : -1;
        /* 1 and then 2 is lesson 12. */
        typed = digit < 0 ? 0 : 10 * typed + digit <= list->count ? 10 * typed + digit : digit;
        if (closes_screen(key)) {
            return;
        }
        if (meaning_of(key) == CONTROL_CONFIRM) {
            take_listed_lesson(list, list->selected);
        } else if (meaning_of(key) == CONTROL_HELP) {
            show_lesson_help();
        } else if (typed > 0 && typed <= list->count) {
            list->selected = typed - 1;
        } else {
            move_in_list(key, list->count, &list->selected);
        }
    }
}

void browse_lessons(int first, student_files *files)
{
    lesson_list list = {.files = files};
    tr_error error = {0};
    bool read = true;
    while (read && list.count < tr_min(MOST_LESSONS, tr_built_in_lesson_count())) {
        list.lessons[list.count] = tr_load_built_in_lesson(list.count, &error);
        read = list.lessons[list.count] != NULL;
        list.count += read ? 1 : 0;
    }
    if (!read || list.count == 0) {
        tell_error((painter){draw_lessons, &list}, _("The lessons cannot be opened"), NULL, &error);
    } else {
        recall_progress(&list);
        if (first >= 0 && first < list.count) {
            take_listed_lesson(&list, first);
        }
        run_list(&list);
    }
    for (int i = 0; i < list.count; i++) {
        tr_lesson_free(list.lessons[i]);
    }
}
