/* Choosing the file to check: one in the current folder, another, or a new starter. */
#include <stdio.h>
#include <stdlib.h>

#include "system/os/files.h"
#include "system/os/paths.h"
#include "system/runner/submission.h"
#include "ui/screens/check/check.h"
#include "ui/widgets/dialogs.h"

enum {
    MOST_FILES = 5000,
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
    name_list files;
    int selected;
} picker;

static int count_rows(const picker *choice)
{
    return choice->files.count + 1 + TR_COUNT_OF(starters);
}

static void list_files(picker *choice)
{
    name_list *files = &choice->files;
    list_names(".", MOST_FILES, files);
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        char *name = files->names[i];
        if (is_file(name) && is_submission_name(name)) {
            files->names[kept++] = name;
        } else {
            free(name);
        }
    }
    files->count = kept;
    choice->selected = tr_min(choice->selected, count_rows(choice) - 1);
}

static void draw_file(const void *subject, list_row row)
{
    const picker *choice = subject;
    const int extra = row.index - choice->files.count;
    draw_fitted(row.area.x + 2, row.area.y, row.area.width - 4,
                draw_list_row(row.area, row.is_selected),
                extra < 0    ? choice->files.names[row.index]
                : extra == 0 ? _("A file somewhere else…")
                             : _(starters[extra - 1].label));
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
    draw_list(without_top(body, used),
              (list_view){count_rows(choice), choice->selected, draw_file, choice, NULL});
    draw_footer(_("{↑↓} choose  {Enter} check  {Esc} back"));
}

static bool begin_file(painter behind, int index)
{
    tr_error error;
    const bool is_written = write_starter_file(starters[index].file, starters[index].set,
                                               starters[index].language, &error);
    if (!is_written) {
        tell_error(behind, _("Check your code"), starters[index].file, &error);
    }
    return is_written;
}

/* The path that the selected row leads to, or NULL. */
static const char *confirm_row(const picker *choice, text_field *typed)
{
    const painter behind = {draw_picker, choice};
    const int extra = choice->selected - choice->files.count;
    if (extra < 0) {
        return choice->files.names[choice->selected];
    }
    if (extra > 0) {
        return begin_file(behind, extra - 1) ? starters[extra - 1].file : NULL;
    }
    return ask_for_path(behind, _("Check your code"), typed,
                        _("Type the path of a .py, .ipynb or .c file."))
               ? typed->text
               : NULL;
}

bool pick_file_to_check(file_choice *choice)
{
    picker shown = {.selected = choice->selected};
    const char *path = NULL;
    list_files(&shown);
    for (keypress key;
         path == NULL &&
         !closes_screen(key = wait_for_key((painter){draw_picker, &shown}, NO_TIMEOUT));) {
        if (meaning_of(key) == CONTROL_CONFIRM) {
            path = confirm_row(&shown, &choice->typed);
        } else {
            move_in_list(key, count_rows(&shown), &shown.selected);
        }
    }
    const bool is_chosen = path != NULL;
    snprintf(choice->path.text, sizeof choice->path.text, "%s", is_chosen ? path : "");
    choice->selected = shown.selected;
    name_list_free(&shown.files);
    return is_chosen;
}
