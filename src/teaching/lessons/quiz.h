/* Grading a lesson's tasks. Unless its author gave the answer, the engine works it out afresh. */
#ifndef TR_TEACHING_LESSONS_QUIZ_H
#define TR_TEACHING_LESSONS_QUIZ_H

#include "core/game/match.h"
#include "teaching/explain/drawing.h"
#include "teaching/explain/inspection.h"
#include "teaching/explain/names.h"
#include "teaching/lessons/lesson.h"

/* A page of a lesson, set up to be shown and answered. It borrows the lesson. */
typedef struct {
    const tr_lesson_page *page;
    tr_scene scene;  /* its map is NULL if the page has none, and its state if there is no game */
    tr_match *match; /* if the map has tanks for two players */
    tr_state aimed;  /* the same state, with the cannon turned as the question has it */
    tr_explanation question; /* only marks: what the question adds to the picture */
    tr_marks sketches;
    tr_real_box lens;
    const tr_sketch *zoom; /* the place that a screen starts zoomed in on, or NULL */
} tr_quiz;

/* Pages count from 0. If it succeeds, end with tr_close_quiz. */
bool tr_open_quiz(tr_quiz *quiz, const tr_lesson *lesson, int32_t page, tr_error *error);
void tr_close_quiz(tr_quiz *quiz);

/* The picture that goes with the question. It borrows `quiz`. */
tr_drawing tr_question_drawing(const tr_quiz *quiz);

/* Start from {0}; end with tr_attempt_free. */
typedef struct {
    bool right;
    tr_text feedback;          /* a passage about this answer; it may be empty */
    tr_probe probe;            /* what the engine tried */
    tr_inspection *inspection; /* of that; NULL if the page has nothing to try */
    int32_t page;              /* of its story: the one that bears most on the question */
    tr_explanation verdict;    /* the story's own last page */
} tr_attempt;

/* False, with nothing to free, if `text` is not an answer of the kind that the task asks for. */
bool tr_grade_answer(const tr_quiz *quiz, tr_slice text, tr_attempt *attempt, tr_error *error);

/* For a page with a `try` line and no task: tries it. */
bool tr_try_page(const tr_quiz *quiz, tr_attempt *attempt, tr_error *error);
void tr_attempt_free(tr_attempt *attempt);

/* The picture of what the engine did, for an attempt that has an inspection. It borrows both. */
tr_drawing tr_result_drawing(const tr_quiz *quiz, const tr_attempt *attempt);

/* The task's fact, of what `attempt` tried. False if that has no such fact. */
bool tr_engine_answer(const tr_quiz *quiz, const tr_attempt *attempt, double *value,
                      tr_error *error);

/* An answer in the words to show for it: "yes" in the language in force, say. */
tr_phrase tr_answer_in_words(tr_answer_form form, const char *answer);

/*
 * The lesson on paper: appends one HTML page that needs no other file, for a lesson that has passed
 * tr_check_lesson. `language` is a code such as "en".
 */
bool tr_write_worksheet(tr_text *text, const tr_lesson *lesson, bool with_answers,
                        const char *language, tr_error *error);

#endif
