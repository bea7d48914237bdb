/* `check` as a screen: choosing a file, and following its grades as it is saved. */
#ifndef TR_UI_SCREENS_CHECK_CHECK_H
#define TR_UI_SCREENS_CHECK_CHECK_H

#include "system/runner/checking.h"
#include "ui/widgets/widgets.h"

/* Start from {0}. */
typedef struct {
    int selected;
    text_field typed; /* the last path that was */
    text_field path;  /* the choice */
} file_choice;

/* False if the user goes back instead. */
bool pick_file_to_check(file_choice *choice);

typedef struct {
    watched_check check;
    tr_grades grades;
    int ids[TR_EXERCISE_COUNT]; /* of the functions that are listed */
    int count, selected;
} check_view;

/* `path` must last until close_check. */
void open_check(check_view *shown, const char *path);

/* True if the user asks for the built-in lesson of index `*lesson`, and false if they go back. */
bool run_check(check_view *shown, int *lesson);
void close_check(check_view *shown);

#endif
