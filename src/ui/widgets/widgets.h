/*
 * The parts that screens are made of.
 *
 * In marked-up text, {fire} is the key in force for that control (see control_table), {steps} is
 * the four step keys, and anything else in braces, such as {Enter}, is shown as a key. Never pass
 * a user's text as markup.
 */
#ifndef TR_UI_WIDGETS_WIDGETS_H
#define TR_UI_WIDGETS_WIDGETS_H

#include "ui/widgets/screen.h"

/* The top row: a title, then what it is about, which may be a user's text. */
void draw_title(const char *title, const char *detail);
void title_printf(const char *title, const char *format, ...) TR_PRINTF(2, 3);

/*
 * The bottom row: "{Enter} choose  {Esc} back". Hints are two spaces apart. Those that
 * do not fit are left out, but never the ways to get help or to leave.
 */
void draw_footer(const char *markup);
void draw_footer_for(int32_t player, const char *markup);

/* The same, from separate hints. Those that are NULL are left out. */
void draw_footer_of(const char *const *hints, int count);

/* The same hints within `area`, on as many rows as they need, which it returns. */
int draw_hints(rect area, const char *markup);

/* What lies between those two rows. */
rect body_area(void);

/* Takes rows from the top of `*room`, as many as are left, and returns them. */
rect take_rows(rect *room, int count);

/*
 * Both wrap at spaces and newlines, stay within `area`, and return the rows that they need. They
 * keep a sum such as "y = 0.2", a point such as "(0.1, 0.2)", or a word and its number, on one row.
 */
int draw_wrapped(rect area, style look, const char *text);
int draw_markup(rect area, style look, const char *markup);
int wrapped_height(int width, const char *text);
int wrapped_printf(rect area, style look, const char *format, ...) TR_PRINTF(3, 4);

/* The same at the top of `*room`, whose rows it takes. */
void put_wrapped(rect *room, style look, const char *format, ...) TR_PRINTF(3, 4);

/* Shows that player's own keys, if any. */
int draw_markup_for(int32_t player, rect area, style look, const char *markup);

/* The columns that the widest of these takes. */
int widest_of(const char *const *texts, int count);

/* One line, cut to `width` with an ellipsis. Returns the next column. */
int draw_fitted(int x, int y, int width, style look, const char *text);
int fitted_printf(rect row, style look, const char *format, ...) TR_PRINTF(3, 4);
void draw_centred(rect area, style look, const char *text);
void draw_right_aligned(rect area, style look, const char *text);

/* A rule across `area`'s first row, with a heading in it. */
void draw_heading(rect area, const char *heading);

typedef enum {
    FRAME_SINGLE,
    FRAME_DOUBLE,
} frame_kind;

/* Draws along the inside of `area`'s edge. The title may be NULL. */
void draw_frame(rect area, frame_kind kind, ink colour, const char *title);

/* Fills one row of a list, marked if selected, and returns the style for text on it. */
style draw_list_row(rect row, bool selected);

/* A row with a label and, from `column`, a value that the arrows change. It may have none: "". */
void draw_setting(rect row, int column, const char *label, const char *value, bool selected);

/* The first row to show, so that `selected` is in view; and marks for rows out of view. */
int first_list_row(int selected, int count, int height);
void draw_scroll_marks(rect area, int first, int count);

/* Up, down, Home, End, the page keys and the mouse. False if `key` is none of them. */
bool move_in_list(keypress key, int count, int *selected);

enum {
    WHEEL_ROWS = 3, /* that a text scrolls for each notch of the mouse wheel */
};

/* Where `key` takes a text that is scrolled by `scroll` rows, of at most `last`. */
int scrolled(int scroll, int last, keypress key);

/* A line being typed. Start from {0}. */
typedef struct {
    char text[256];
} text_field;

/* A character, Backspace or Ctrl-U. False if `key` is none of them. */
bool edit_field(text_field *field, keypress key);
void draw_field(rect row, const text_field *field);

#endif
