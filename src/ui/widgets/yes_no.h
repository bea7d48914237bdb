/*
 * Answering yes or no. Besides the keys for them, the first letter of each word in the user's
 * language answers. Where that letter is also a step key, as the s of "sí" is, Enter must follow
 * it, so that a step typed a moment late cannot agree to anything.
 */
#ifndef TR_UI_WIDGETS_YES_NO_H
#define TR_UI_WIDGETS_YES_NO_H

#include "ui/widgets/screen.h"

typedef enum {
    ANSWER_NONE,
    ANSWER_YES,
    ANSWER_NO,
} yes_or_no;

typedef struct {
    const char *yes, *no;
    bool awaits_enter;
} yes_no_prompt;

/* In the language in use. */
yes_no_prompt new_yes_no_prompt(void);

yes_or_no take_answer(yes_no_prompt *prompt, keypress key);

/* Both answers with their keys, as buttons on one row. */
void draw_answers(rect row, const yes_no_prompt *prompt);

#endif
