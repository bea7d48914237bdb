/* One call of an exercise's function, and what came of it. */
#ifndef TR_TEACHING_CHECK_CALL_H
#define TR_TEACHING_CHECK_CALL_H

#include "tankroyale/geometry.h"
#include "teaching/check/exercises.h"

enum {
    TR_MOST_NUMBERS = 10,
    TR_MOST_OWN_WALLS = 5,
    TR_MOST_PATH_POINTS = 600, /* of a longer list, a driver sends the start and the last item */
};

/* The faults of textbook physics. An answer is right with them or without. */
typedef enum {
    TR_NO_FAULT,
    TR_FAULT_CORNERS, /* four corners miss a wall */
    TR_FAULT_SUMS,    /* 0.65 + 0.05 is not 0.7 */
    TR_FAULT_JUMPS,   /* steps jump over a thin wall */
    TR_FAULT_ROOF,    /* every shot leaves from the roof */
    TR_FAULT_COUNT,
} tr_textbook_fault;

typedef struct {
    double x, y, width, height;
} tr_course_tank;

/* Each function uses the fields that its `kinds` name. */
typedef struct {
    tr_exercise_id id;
    double numbers[TR_MOST_NUMBERS]; /* the numbers in order, with four for a box */
    char key;
    bool is_generated; /* and so may be shrunk */
    int player;        /* 1 or 2 */
    tr_course_tank tanks[2];
    const tr_real_box *walls; /* borrowed from a game; or NULL for `own_walls` */
    int wall_count;
    tr_textbook_fault probes; /* the fault that this call would bring out */
    tr_real_box own_walls[TR_MOST_OWN_WALLS];
} tr_call;

static inline const tr_real_box *tr_walls_of(const tr_call *call)
{
    return call->walls != NULL ? call->walls : call->own_walls;
}

/* Start from {0}; end with tr_calls_free. */
typedef struct {
    tr_call *items;
    int32_t count, capacity;
    bool failed; /* memory ran out */
} tr_calls;

void tr_calls_add(tr_calls *calls, tr_call call);
void tr_calls_free(tr_calls *calls);

/* Whether one of its parameters is of that kind. */
bool tr_takes(tr_exercise_id id, char kind);

/* What a tank's tank_angle is before a call. No case fires at it. */
#define TR_ANGLE_BEFORE(player) ((player) == 1 ? 10 : 170)

static inline tr_real_box tr_box_from(const double *numbers)
{
    return (tr_real_box){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static inline tr_real_box tr_hull_of(tr_course_tank tank)
{
    return (tr_real_box){tank.x, tank.y, tank.x + tank.width, tank.y + tank.height};
}

typedef enum {
    TR_NO_TROUBLE,
    TR_TROUBLE_EXCEPTION,
    TR_TROUBLE_SYNTAX,
    TR_TROUBLE_COMPILE,
    TR_TROUBLE_BRACES,
    TR_TROUBLE_SIGNATURE,
    TR_TROUBLE_ENDLESS,
    TR_TROUBLE_MEMORY,
    TR_TROUBLE_INPUT,
    TR_TROUBLE_EXIT,
    TR_TROUBLE_CRASH,
    TR_TROUBLE_NUMPY,
    TR_TROUBLE_NO_RETURN,
    TR_TROUBLE_WARNING, /* never the reason for a verdict */
    TR_TROUBLE_CELL,    /* nor are these two, which say why a piece was left out */
    TR_TROUBLE_REPLACED,
    TR_TROUBLE_MISSPELT, /* nor is this; its text is the name that was probably meant */
    TR_TROUBLE_COUNT,
} tr_trouble_kind;

/* As drivers and JSON spell them. */
extern const char *const tr_trouble_codes[TR_TROUBLE_COUNT];

/* Why there is no answer. Its texts are printable. */
typedef struct {
    tr_trouble_kind kind;
    int32_t line, cell; /* from 1; or 0 if unknown, or not in a notebook */
    char text[200];     /* in Python's or the compiler's own words */
    char source[120];   /* that line of the student's */
} tr_trouble;

/* Start from {0}; end with tr_answer_free. */
typedef struct {
    tr_trouble trouble;
    bool is_proper; /* it has the shape that the exercise gives, and is in the fields below */
    bool is_none, is_text;
    bool is_in_pairs; /* a path came as one list of (x, y), and is in `points` */
    bool printed;
    bool used_stand_in; /* for numpy's arrays, so a failure may not be the student's */

    bool truth;
    tr_real_point pair;    /* a lone number is its x, and none is TR_NO_HIT */
    tr_real_point *points; /* a path; or each wall's corner and size in turn */
    int point_count;
    double angles[2]; /* each tank_angle afterwards */
    char shown[200];  /* as Python prints it; or empty */

    /* If it changed an argument, the first such part: "obstacles_x[0] = [0, 1]". Else empty. */
    char before[100], after[100];
} tr_answer;

void tr_answer_free(tr_answer *answer);

/* Copies as much of `raw` as fits, made printable. */
void tr_copy_printable(char *to, size_t size, tr_slice raw);

/* Ready to paste into the student's file. */
void tr_write_call(tr_text *text, const tr_call *call, tr_code_language language);

/* For reading: of the tanks and of a long list of walls, only what matters to the answer. */
void tr_write_brief_call(tr_text *text, const tr_call *call, tr_code_language language);

/* The arguments as a JSON array. */
void tr_write_arguments(tr_text *text, const tr_call *call);

/* Long paths are cut short, and their numbers rounded. */
void tr_write_answer(tr_text *text, const tr_call *call, const tr_answer *answer,
                     tr_code_language language);

/* For two answers that are written alike: how many points it has, or the one most unlike. */
void tr_write_difference(tr_text *text, const tr_answer *answer, const tr_answer *other);

/* In as few digits as give the same double back. */
void tr_write_exactly(tr_text *text, double number);

#endif
