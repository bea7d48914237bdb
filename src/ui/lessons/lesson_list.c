/* Choosing among the built-in lessons. */
#include <stdio.h>
#include <string.h>

#include "formats/embedded.h"
#include "platform/lessons_done.h"
#include "ui/base/dialogs.h"
#include "ui/lessons/lessons.h"

enum {
    MOST_LESSONS = 16,
    LIST_WIDTH = 60,
};

typedef struct {
    tr_lesson *lessons[MOST_LESSONS];
    lesson_progress progress[MOST_LESSONS]; /* since the list was opened */
    bool finished[MOST_LESSONS];
    int count, selected;
} lesson_list;

static const char introduction[] =
    "How does a game know that two things have collided? Each lesson takes a few minutes: you "
    "predict, the game's own code decides, and you watch it do so.\n"
    "\n"
    "There are two physics to compare: textbook, the method that courses teach, faults and all; "
    "and exact, which cures them.";

const char *built_in_lesson_name(int index)
{
    return strchr(tr_embedded_lessons[index].name, '-') + 1;
}

static int pages_done(const lesson_list *list, int lesson)
{
    int count = 0;
    for (int32_t page = 0; page < list->lessons[lesson]->page_count; page++) {
        count += list->progress[lesson].is_done[page];
    }
    return count;
}

static void draw_list(const void *subject)
{
    const lesson_list *list = subject;
    const int above = wrapped_height(LIST_WIDTH, introduction) + 1;
    const rect area = centred(body_area(), LIST_WIDTH, above + list->count + 3);
    draw_title("Lessons", "Collisions and ray casting");
    draw_wrapped(area, plain(INK_TEXT), introduction);
    for (int i = 0; i < list->count; i++) {
        const rect row = {area.x, area.y + above + i, area.width, 1};
        const style look = draw_list_row(row, i == list->selected);
        canvas_printf(row.x + 2, row.y, look, "%d  %s", i + 1, list->lessons[i]->title);
        if (list->finished[i]) {
            draw_right_aligned(row, i == list->selected ? look : plain(INK_GOOD), "✓ done ");
        } else if (pages_done(list, i) > 0) {
            char part[40];
            snprintf(part, sizeof part, "%d of %d pages ", pages_done(list, i),
                     (int)list->lessons[i]->page_count);
            draw_right_aligned(row, i == list->selected ? look : plain(INK_DIM), part);
        }
    }
    if (list->count > 0) {
        draw_wrapped((rect){area.x, area.y + above + list->count + 1, area.width, 2},
                     plain(INK_DIM), list->lessons[list->selected]->summary);
    }
    draw_footer("{↑↓} choose  {Enter} begin  {Esc} back  {help} help");
}

static void take(lesson_list *list, int lesson)
{
    list->selected = lesson;
    ui_take_lesson(list->lessons[lesson], &list->progress[lesson]);
    if (list->finished[lesson] || pages_done(list, lesson) < list->lessons[lesson]->page_count) {
        return;
    }
    tr_error error;
    list->finished[lesson] = true;
    list->selected = tr_min(lesson + 1, list->count - 1);
    if (!keep_lesson_done(built_in_lesson_name(lesson), &error)) {
        tell_error((painter){draw_list, list}, "Your progress was not saved", NULL, &error);
    }
}

/* Ticks what was finished on other days, and selects the first lesson that was not. */
static void recall_progress(lesson_list *list)
{
    for (int i = list->count - 1; i >= 0; i--) {
        list->finished[i] = is_lesson_done(built_in_lesson_name(i));
        if (!list->finished[i]) {
            list->selected = i;
        }
    }
}

static void choose(lesson_list *list)
{
    for (;;) {
        const keypress key = wait_for_key((painter){draw_list, list}, NO_TIMEOUT);
        if (closes_screen(key)) {
            return;
        }
        if (meaning_of(key) == CONTROL_CONFIRM) {
            take(list, list->selected);
        } else if (meaning_of(key) == CONTROL_HELP) {
            show_lesson_help();
        } else if (key.code >= '1' && key.code < '1' + tr_min(list->count, 9)) {
            list->selected = key.code - '1';
        } else {
            move_in_list(key, list->count, &list->selected);
        }
    }
}

void ui_learn(int first)
{
    lesson_list list = {0};
    tr_error error = {0};
    bool read = true;
    while (read && list.count < MOST_LESSONS && tr_embedded_lessons[list.count].name != NULL) {
        list.lessons[list.count] = tr_read_lesson(tr_embedded_lessons[list.count].text, &error);
        read = list.lessons[list.count] != NULL;
        list.count += read ? 1 : 0;
    }
    if (!read || list.count == 0) {
        tell((painter){draw_list, &list}, "The lessons cannot be opened", error.message);
    } else {
        recall_progress(&list);
        if (first >= 0 && first < list.count) {
            take(&list, first);
        }
        choose(&list);
    }
    for (int i = 0; i < list.count; i++) {
        tr_lesson_free(list.lessons[i]);
    }
}
