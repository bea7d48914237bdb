/* The one list, and the form that is built on it. Both scroll, and take the mouse. */
#ifndef TR_UI_WIDGETS_LIST_H
#define TR_UI_WIDGETS_LIST_H

#include "teaching/explain/names.h"
#include "ui/widgets/screen.h"

typedef struct {
    rect area;
    int index;
    bool is_selected;
} list_row;

typedef struct {
    int count, selected;
    void (*draw_row)(const void *subject, list_row row); /* it begins with draw_list_row */
    const void *subject;
    bool (*starts_group)(const void *subject, int index); /* after a blank row; may be NULL */
} list_view;

/* Draws the rows that fit, around the selected one. */
void draw_list(rect area, list_view list);

/* Fills one row of a list, marked if selected, and returns the style for text on it. */
style draw_list_row(rect row, bool selected);

/* Up, down, Home, End, the page keys and the mouse. False if `key` is none of them. */
bool move_in_list(keypress key, int count, int *selected);

/* In `area`'s last column, for those of `count` rows that are above or below it. */
void draw_scroll_marks(rect area, int first, int count);

typedef struct {
    tr_phrase label, value;  /* the value may be "" */
    const char *explanation; /* for the screen to show where it has room */
    style value_look;
    bool has_arrows; /* that change the value; if not, a click is Enter */
    bool starts_group;
} form_row;

/* A list of labels and their values. */
typedef struct {
    int count, selected;
    form_row (*describe)(const void *subject, int index);
    const void *subject;
} form_view;

/* The usual row: it has arrows if it has a value. */
form_row form_row_of(const char *label, const char *value, const char *explanation);

/* Where values begin if they are to clear every label; at most `most`. */
int value_column(form_view form, int most);

void draw_form(rect area, int column, form_view form);

/* Moves as move_in_list does. Returns -1 or 1 if `key` asks for another value, and else 0. */
int move_in_form(keypress key, int count, int *selected);

/* The value `by` places on from `value`, among 0 to `count` - 1, going round. */
static inline int cycled(int value, int by, int count)
{
    return (value + by + count) % count;
}

#endif
