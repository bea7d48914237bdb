/* Finding the right answers to a lesson, and checking that it has them. */
#ifndef TR_TEACHING_LESSONS_ANSWER_SEARCH_H
#define TR_TEACHING_LESSONS_ANSWER_SEARCH_H

#include "teaching/lessons/quiz.h"

/* A search for a right answer, which on a large map takes a while. Start from {0}. */
typedef struct {
    int32_t tried;
    int32_t low, high, widening; /* the run of right angles so far, and which way it is growing */
    bool is_found;
    tr_phrase answer; /* once found: as a student would type it. An angle is a whole number */
} tr_search;

/* Tries one more answer. False if it turns out that there is none. */
bool tr_search_on(tr_search *search, const tr_quiz *quiz, tr_error *error);

/* The whole search at once. */
bool tr_find_answer(const tr_quiz *quiz, tr_phrase *answer, tr_error *error);

typedef enum {
    TR_CHECK_BRIEFLY, /* gives up, finding no fault, before a person would notice the wait */
    TR_CHECK_FULLY,
} tr_thoroughness;

/* False unless every page can be shown, every task has an answer, and no `wrong` one is right. */
bool tr_check_lesson(const tr_lesson *lesson, tr_thoroughness thoroughness, tr_error *error);

#endif
