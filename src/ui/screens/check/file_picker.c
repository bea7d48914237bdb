/* Choosing the file to check: one in the current folder, another, or a new starter. */
#include <stdlib.h>
#include <string.h>

#include "system/os/files.h"
#include "system/runner/class_folder.h"
#include "system/runner/submission.h"
#include "ui/screens/check/check.h"
#include "ui/widgets/dialogs.h"

enum {
    WIDTH = 72
};

static const struct {
    const char *file, *label;
    tr_exercise_set set;
    tr_code_language language;
} starters[] = {
    {"course.py", N_("Begin course.py: a tank game's functions, in Python"), TR_COURSE_SET,
     TR_IN_PYTHON},
    {"geometry.py", N_("Begin geometry.py: the general tests, in Python"), TR_GEOMETRY_SET,
     TR_IN_PYTHON},
    {"geometry.c", N_("Begin geometry.c: the general tests, in C"), TR_GEOMETRY_SET, TR_IN_C},
};

/* The rows are the files, then one for another file, then the starters. */
typedef struct {
    folder_listing files;
    int selected;
} picker;

static int count_rows(const picker *choice)
{
    return choice->files.count + 1 + TR_COUNT_OF(starters);
}

static void list_files(picker *choice)
{
    folder_listing *files = &choice->files;
    tr_error unused;
    free_listing(files);
    list_folder(".", files, &unused);
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        const folder_entry entry = files->entries[i];
        if (!entry.is_folder && is_submission_name(entry.name)) {
            files->entries[kept++] = entry;
        } else {
            free(entry.name);
        }
    }
    files->count = kept;
    choice->selected = tr_min(choice->selected, count_rows(choice) - 1);
}

static void draw_picker(const void *subject)
{
    const picker *choice = subject;
    const rect body = centred(body_area(), WIDTH, body_area().height - 2);
    draw_title(_("Check your code"), "");
    const int used =
        1 + draw_wrapped(body, plain(INK_TEXT),
                         _("Write collision functions in your own editor, and see here "
                           "which are right, and where the others go wrong. Which file?"));
    const rect list = without_top(body, used);
    const int first = first_list_row(choice->selected, count_rows(choice), list.height);
    for (int i = first; i < tr_min(count_rows(choice), first + list.height); i++) {
        const rect row = {list.x, list.y + i - first, list.width, 1};
        const int extra = i - choice->files.count;
        draw_fitted(row.x + 2, row.y, row.width - 4, draw_list_row(row, i == choice->selected),
                    extra < 0    ? choice->files.entries[i].name
                    : extra == 0 ? _("A file somewhere else…")
                                 : _(starters[extra - 1].label));
    }
    draw_scroll_marks(list, first, count_rows(choice));
    draw_footer(_("{↑↓} choose  {Enter} check  {Esc} back"));
}

static void begin_file(painter behind, int index)
{
    tr_text text = {0};
    tr_error error;
    tr_write_starter(&text, starters[index].set, starters[index].language);
    if (write_file(starters[index].file, tr_text_slice(&text), KEEP_EXISTING, &error)) {
        ui_check_file(starters[index].file);
    } else {
        tell_error(behind, _("Check your code"), starters[index].file, &error);
    }
    tr_text_free(&text);
}

void ui_check(void)
{
    picker choice = {0};
    text_field path = {0};
    const painter picture = {draw_picker, &choice};
    list_files(&choice);
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const int extra = choice.selected - choice.files.count;
        if (meaning_of(key) != CONTROL_CONFIRM) {
            move_in_list(key, count_rows(&choice), &choice.selected);
            continue;
        }
        if (extra < 0) {
            ui_check_file(choice.files.entries[choice.selected].name);
        } else if (extra > 0) {
            begin_file(picture, extra - 1);
        } else if (ask_for_text(picture, _("Check your code"), &path,
                                _("Type the path of a .py, .ipynb or .c file."))) {
            ui_check_file(path.text);
        }
        list_files(&choice);
    }
    free_listing(&choice.files);
}
