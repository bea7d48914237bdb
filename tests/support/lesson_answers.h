/* For each page of each built-in lesson, a likely wrong answer, and the right one by hand. */
#ifndef TESTS_SUPPORT_LESSON_ANSWERS_H
#define TESTS_SUPPORT_LESSON_ANSWERS_H

typedef struct {
    const char *wrong, *right;
} page_answers;

enum {
    LESSON_COUNT = 9,
    MOST_PAGES = 5,
};

/* Pages past a lesson's last are {NULL, NULL}. */
extern const page_answers lesson_answers[LESSON_COUNT][MOST_PAGES + 1];

#endif
