/*
 * Text within a width: on one line, wrapped, or as hints of keys.
 *
 * In marked-up text, {fire} is the key in force for that control (see control_table), {steps} is
 * the four step keys, and anything else in braces, such as {Enter}, is shown as a key. Never pass
 * a user's text as markup.
 */
#ifndef TR_UI_WIDGETS_TEXT_H
#define TR_UI_WIDGETS_TEXT_H

#include "ui/term/canvas.h"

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

/*
 * Draws a line with its spaces kept, and tab stops every four columns. What passes the width goes
 * on the rows below, indented. Returns the rows that it took.
 */
int draw_code_line(int x, int y, int width, style look, tr_slice line);

/* The columns that a text takes, and that the widest of several does. */
int string_width(const char *text);
int widest_of(const char *const *texts, int count);

/* One line, cut to `width` with an ellipsis. Returns the next column. */
int draw_fitted(int x, int y, int width, style look, const char *text);
int fitted_printf(rect row, style look, const char *format, ...) TR_PRINTF(3, 4);
void draw_centred(rect area, style look, const char *text);
void draw_right_aligned(rect area, style look, const char *text);

/*
 * The bottom row: "{Enter} choose  {Esc} back". Hints are two spaces apart. Those that
 * do not fit are left out, but never the ways to get help or to leave.
 */
void draw_footer(const char *markup);

/* The same from separate hints, less those that are NULL, with the keys of `player` or ANY_PLAYER.
 */
void draw_footer_of(int32_t player, const char *const *hints, int count);

/* The same hints within `area`, on as many rows as they need, which it returns. */
int draw_hints(rect area, const char *markup);

#endif
