/* A case seen as a row of numbers: which cases it is fair to mark on, and which are simpler. */
#ifndef TR_TEACHING_CHECK_CASE_NUMBERS_H
#define TR_TEACHING_CHECK_CASE_NUMBERS_H

#include "teaching/check/call.h"

/* Missing something this thin is wrong, so a tolerance of 0.001 is. */
#define TR_SLIVER 0.0005

/* What a number stands for. */
enum {
    TR_ROLE_X = 'x',
    TR_ROLE_Y = 'y',
    TR_ROLE_RIGHT = 'X', /* a box's high edge; its low edge is two numbers before it */
    TR_ROLE_TOP = 'Y',
    TR_ROLE_LENGTH = 'l',
    TR_ROLE_SPEED = 'v',
    TR_ROLE_ANGLE = 'a',
    TR_ROLE_STEPS = 'i',
    TR_ROLE_NORMAL = 'n',
};

enum {
    TR_MOST_CASE_NUMBERS = TR_MOST_NUMBERS + 4 * (2 + TR_MOST_OWN_WALLS),
    TR_CASE_DECIMALS = 4,
};

/* A call's own numbers, then its tanks', then its own walls'. They point into the call. */
typedef struct {
    double *at[TR_MOST_CASE_NUMBERS];
    char roles[TR_MOST_CASE_NUMBERS];
    int count;
} tr_case_numbers;

tr_case_numbers tr_numbers_of_case(tr_call *call);

/* The nearest number with 0 to TR_CASE_DECIMALS decimals, as a student would get by typing it. */
double tr_typed(double number, int decimals);

/* The part of the right answer that changes by jumps, such as hit or miss, as one number. */
double tr_ruling_on(const tr_call *call);

/* Whether the exercise covers this case, and its answer does not hang on a last digit. */
bool tr_is_fair_case(const tr_call *call);

/* These two are in shrinking.c. Bulk is how hard a case is to read, and 0 unless it is generated.
 */
int tr_bulk_of_case(const tr_call *call);

/* Appends fair cases that are one change away from this one, and have less bulk. */
void tr_add_simpler_cases(tr_calls *calls, const tr_call *call);

#endif
