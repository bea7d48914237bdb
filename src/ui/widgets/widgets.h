/* The small parts that screens are made of: the title, frames, and a field to type in. */
#ifndef TR_UI_WIDGETS_WIDGETS_H
#define TR_UI_WIDGETS_WIDGETS_H

#include "ui/widgets/list.h"
#include "ui/widgets/screen.h"
#include "ui/widgets/text.h"

/* The top row: a title, then what it is about, which may be a user's text. Gives the next column.
 */
int draw_title(const char *title, const char *detail);
int title_printf(const char *title, const char *format, ...) TR_PRINTF(2, 3);

/* What lies between the title and the footer. */
rect body_area(void);

/* A rule across `area`'s first row, with a heading in it. */
void draw_heading(rect area, const char *heading);

typedef enum {
    FRAME_SINGLE,
    FRAME_DOUBLE,
} frame_kind;

/* Draws along the inside of `area`'s edge. The title may be NULL. */
void draw_frame(rect area, frame_kind kind, ink colour, const char *title);

/* A line being typed. Start from {0}. */
typedef struct {
    char text[256];
} text_field;

/* A character, Backspace or Ctrl-U. False if `key` is none of them. */
bool edit_field(text_field *field, keypress key);
void draw_field(rect row, const text_field *field);

#endif
