/* Boxes that open over a screen and wait for an answer. `behind` draws that screen. */
#ifndef TR_UI_WIDGETS_DIALOGS_H
#define TR_UI_WIDGETS_DIALOGS_H

#include "base/text.h"
#include "ui/widgets/widgets.h"

/* Clears and frames `area`, and returns the room inside. */
rect draw_dialog(rect area, ink colour, const char *title);

/* The text of these is not markup, and so its arguments may be a user's. */
void tell(painter behind, const char *title, const char *format, ...) TR_PRINTF(3, 4);
bool ask_yes_or_no(painter behind, const char *title, const char *format, ...) TR_PRINTF(3, 4);

/* Lets `field` be edited. False if Esc cancelled. */
bool ask_for_text(painter behind, const char *title, text_field *field, const char *format, ...)
    TR_PRINTF(4, 5);

/* The same, for a path: spaces around it are dropped, and "~/" becomes the home folder. */
bool ask_for_path(painter behind, const char *title, text_field *field, const char *format, ...)
    TR_PRINTF(4, 5);

/* As ask_for_text, after an answer that was refused for that reason. */
bool ask_again(painter behind, const char *title, text_field *field, const tr_error *error);

/* Says what went wrong. `where` is a file's name, or NULL. */
void tell_error(painter behind, const char *title, const char *where, const tr_error *error);
void add_error_text(tr_text *text, const char *where, const tr_error *error);

/* A page of markup that scrolls. A line that starts with "# " is a heading. */
void show_help(const char *title, const char *markup);

/* Shows that player's own keys, if any. */
void show_help_for(int32_t player, const char *title, const char *markup);

/* The same, from parts that are translated one by one. */
void show_help_in_parts(const char *title, const char *const *parts, int count);

/* What to put behind a dialog when its screen could not open. */
painter title_alone(const char *title);

/*
 * Answering yes or no, in a dialog or on a screen. Besides the keys for them, the first letter of
 * each word in the user's language answers. Where that letter is also a step key, as the s of "sí"
 * is, Enter must follow it, so that a step typed a moment late cannot agree to anything.
 */
typedef enum {
    ANSWER_NONE,
    ANSWER_YES,
    ANSWER_NO,
} yes_or_no;

typedef struct {
    const char *yes, *no;
    bool awaits_enter;
} yes_no_prompt;

/* As ask_yes_or_no, but it closes with ANSWER_NONE once `is_moot(behind.subject)`. */
yes_or_no ask_until_moot(painter behind, bool (*is_moot)(const void *subject), const char *title,
                         const char *format, ...) TR_PRINTF(4, 5);

/* In the language in use. */
yes_no_prompt new_yes_no_prompt(void);

yes_or_no take_answer(yes_no_prompt *prompt, keypress key);

/* Both answers with their keys, as buttons on one row. */
void draw_answers(rect row, const yes_no_prompt *prompt);

#endif
