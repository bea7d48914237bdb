/*
 * A student's code tried all over a map, for `lab --code`. A tank that passes through walls is
 * moved about. Where it stands and where it aims get three verdicts: exact, textbook and theirs.
 */
#ifndef TR_TEACHING_CHECK_SURVEY_H
#define TR_TEACHING_CHECK_SURVEY_H

#include "teaching/check/game_calls.h"
#include "teaching/check/grades.h"

enum {
    TR_SURVEY_STEPS = 22, /* each way from the middle: enough to cover a usual map */
    TR_SURVEY_SIDE = 2 * TR_SURVEY_STEPS + 1,
    TR_SURVEY_PLACES = TR_SURVEY_SIDE * TR_SURVEY_SIDE,
};

/* The student's file, loaded. */
typedef struct {
    tr_exercise_bits written;
    int revision; /* above 0, and it changes when the file does */
    /* The answers last until the next call. NULL if there are no calls, or it cannot be run. */
    const tr_conversation *(*ask)(void *context, const tr_calls *calls);
    void *context;
} tr_student_code;

typedef struct {
    tr_grade grade;
    double scale; /* of the call's lengths to the arena's; 1 wherever the exercise allows */
} tr_disagreement;

/*
 * The first wrong answer in `talk`, which is about that arena and may be NULL. False if there is
 * none. It may ask `code` again, which ends the answers in `talk`.
 */
bool tr_find_disagreement(tr_disagreement *found, const tr_student_code *code,
                          const tr_conversation *talk, const tr_arena *arena);

typedef enum {
    TR_NOT_ASKED,
    TR_SAYS_FREE,
    TR_SAYS_BLOCKED,
    TR_SAYS_NOTHING,
} tr_place_verdict;

typedef struct {
    tr_place_verdict verdict;
    bool is_wrong;
    bool is_inexact; /* it differs from exact physics, as a right textbook answer may */
} tr_surveyed_place;

/* Its wrong answer borrows its walls, so it must stay where it is. There is nothing to free. */
typedef struct {
    const tr_map *map; /* borrowed */
    tr_box hull;
    tr_length step;
    tr_angle heading;

    int revision;                     /* of the code that `places` are for */
    int place_function, ray_function; /* each a tr_exercise_id, or -1 */
    tr_box middle;                    /* the hull at the middle of `places` */
    tr_surveyed_place places[TR_SURVEY_PLACES];
    int wrong_count, inexact_count;

    bool has_ray, has_own_ray, ray_is_wrong;
    tr_real_point exact_end, textbook_end, own_end;

    bool has_wrong;
    tr_disagreement wrong; /* a wrong answer about this place, or else about this ray */
    tr_call_walls place_walls, ray_walls;
} tr_survey;

/* With a tank like `plan`. Nothing is known until it is updated. */
void tr_begin_survey(tr_survey *survey, const tr_map *map, const tr_tank_plan *plan);

/* Asks about the tank's place and ray; and about every place, if the code or the area is new. */
void tr_update_survey(tr_survey *survey, const tr_student_code *code);

/* After either, or a change of `heading`, update the survey. */
void tr_step_survey(tr_survey *survey, tr_action_kind direction);
void tr_go_to_wrong_place(tr_survey *survey);

tr_box tr_surveyed_hull(const tr_survey *survey, int place);
tr_surveyed_place tr_place_under_tank(const tr_survey *survey);

#endif
