/* For each question of each built-in lesson, a likely wrong answer, and the right one by hand. */
#ifndef TESTS_SUPPORT_LESSON_ANSWERS_H
#define TESTS_SUPPORT_LESSON_ANSWERS_H

typedef struct {
    const char *wrong, *right;
} page_answers;

enum {
    LESSON_COUNT = 14,
    MOST_QUESTIONS = 8,
};

/* A lesson's last page, which asks for a function, is {NULL, NULL}. */
extern const page_answers lesson_answers[LESSON_COUNT][MOST_QUESTIONS + 1];

#endif
