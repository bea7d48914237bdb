/* Marking a lesson's tasks. Every answer is read from the engine's trace, there and then. */
#ifndef TR_COURSE_QUIZ_H
#define TR_COURSE_QUIZ_H

#include "explain/inspection.h"
#include "explain/narrate.h"
#include "formats/lesson_text.h"
#include "game/match.h"

/* A new game in the page's scene and physics. NULL on an error; else end with tr_match_free. */
tr_match *tr_stage_page(const tr_lesson *lesson, int32_t page, tr_error *error);

typedef struct {
    bool right;
    tr_probe probe;            /* what the engine tried */
    tr_inspection *inspection; /* of that; the caller frees it */
    int32_t page;              /* of its story: the one that bears most on the question */
} tr_marking;

/* False, with nothing to free, if `answer` is not of the kind that the task asks for. */
bool tr_mark_answer(const tr_task *task, const tr_state *state, tr_slice answer,
                    tr_marking *marking, tr_error *error);

/* A right answer, as a student would type it. An angle is a whole number of degrees. */
bool tr_find_answer(const tr_task *task, const tr_state *state, tr_phrase *answer, tr_error *error);

/* False unless every page makes a game, and every task has an answer. */
bool tr_check_lesson(const tr_lesson *lesson, tr_error *error);

#endif
