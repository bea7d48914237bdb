/* Choosing among the built-in lessons. */
#include "formats/embedded.h"
#include "ui/base/dialogs.h"
#include "ui/lessons/lessons.h"

enum {
    MOST_LESSONS = 16,
    LIST_WIDTH = 60,
};

typedef struct {
    tr_lesson *lessons[MOST_LESSONS];
    bool finished[MOST_LESSONS];
    int count, selected;
} lesson_list;

static const char introduction[] =
    "How does a game know that two things have collided? Each lesson takes a few minutes: you "
    "predict, the game's own code decides, and you watch it do so.";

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
    if (ui_take_lesson(list->lessons[lesson])) {
        list->finished[lesson] = true;
        list->selected = tr_min(lesson + 1, list->count - 1);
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
        if (first >= 0 && first < list.count) {
            take(&list, first);
        }
        choose(&list);
    }
    for (int i = 0; i < list.count; i++) {
        tr_lesson_free(list.lessons[i]);
    }
}
