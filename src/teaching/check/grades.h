/* Grading a file: which runs to ask for, and what their answers come to. */
#ifndef TR_TEACHING_CHECK_GRADES_H
#define TR_TEACHING_CHECK_GRADES_H

#include "teaching/check/case_picture.h"
#include "teaching/check/code_trace.h"
#include "teaching/check/mistakes.h"
#include "teaching/check/protocol.h"

typedef enum {
    TR_GRADE_MISSING,
    TR_GRADE_RIGHT,
    TR_GRADE_WRONG,
    TR_GRADE_ERROR,
    TR_GRADE_TIMEOUT,
} tr_grade_verdict;

/* As JSON and CSV spell them. */
extern const char *const tr_verdict_codes[5];

/* A plain value. */
typedef struct {
    tr_exercise_id id;
    tr_code_language language;
    tr_grade_verdict verdict;
    tr_trouble trouble;        /* for an error or a timeout */
    const tr_mistake *mistake; /* or NULL */

    bool has_call; /* the simplest that fails, and what goes with it */
    tr_call call;
    char expected[400], got[400];
    bool is_misshapen; /* what it gave is not even the kind of thing wanted */
    tr_case_picture picture;
    const tr_code_trace *trace; /* borrowed, for a report that is to show it; or NULL */

    tr_exercise_bits used_right_helpers; /* those that stood in for the student's own */
    unsigned faults_kept, faults_cured;  /* of a right one: a bit for each tr_textbook_fault */
} tr_grade;

/* A plain value. */
typedef struct {
    tr_exercise_set set;
    tr_exercise_bits reported; /* the grades that mean anything */
    tr_exercise_bits counted;
    tr_grade of[TR_EXERCISE_COUNT];
    tr_trouble skipped[TR_MOST_SKIPPED];
    int skipped_count;
    tr_trouble warnings[TR_MOST_WARNINGS];
    int warning_count;
    tr_error problem; /* why the whole file could not be graded; else its message is empty */
} tr_grades;

int tr_grades_right(const tr_grades *grades);
int tr_grades_total(const tr_grades *grades);

static inline bool tr_is_reported(const tr_grades *grades, int id)
{
    return (grades->reported & TR_EXERCISE_BIT(id)) != 0;
}

/* What to grade. {0} is the whole of the file's own set. */
typedef struct {
    tr_exercise_set set;
    const tr_exercise *only; /* one function of tr_exercises, or NULL */
    uint64_t seed;           /* of the cases */
} tr_check_scope;

typedef struct {
    tr_grades grades;
    uint64_t seed;
    tr_exercise_bits graded; /* those reported, and the helpers that they use */
    tr_exercise_bits written, right, uses[TR_EXERCISE_COUNT];
    int round, id, retries;
    tr_exercise_bits replaced, first_replaced[TR_EXERCISE_COUNT];
} tr_grading;

void tr_begin_grading(tr_grading *grading, const tr_contents *contents, tr_check_scope scope);

/* Sets `calls`, and the grading's `replaced`, to the next run that is needed. False if none is. */
bool tr_next_run(tr_grading *grading, tr_calls *calls);
void tr_grade_run(tr_grading *grading, const tr_conversation *talk);

/* Makes every function an error. */
void tr_grade_unreadable(tr_grades *grades, const tr_contents *contents, tr_check_scope scope,
                         const tr_error *problem);

/* The grade for one call alone, as in a game. */
void tr_grade_call(tr_grade *grade, const tr_call *call, const tr_answer *given,
                   tr_code_language language);

#endif
