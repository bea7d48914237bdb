/* Putting places and rays to a student's functions, and judging their answers. */
#include "teaching/check/survey.h"

#include <stdlib.h>

#include "base/number.h"
#include "core/collision/cast.h"
#include "core/collision/textbook.h"

void tr_begin_survey(tr_survey *survey, const tr_map *map, const tr_tank_plan *plan)
{
    *survey = (tr_survey){
        .map = map, .hull = plan->hull, .step = plan->step, .heading = tr_reduced(plan->cannon)};
}

static int first_written(const tr_student_code *code, const tr_exercise_id *ids, int count)
{
    for (int i = 0; i < count; i++) {
        if ((code->written & TR_EXERCISE_BIT(ids[i])) != 0) {
            return (int)ids[i];
        }
    }
    return -1;
}

tr_box tr_surveyed_hull(const tr_survey *survey, int place)
{
    return tr_shifted(survey->middle,
                      (tr_point){(place % TR_SURVEY_SIDE - TR_SURVEY_STEPS) * survey->step,
                                 (place / TR_SURVEY_SIDE - TR_SURVEY_STEPS) * survey->step});
}

/* -1 if the tank has left the places that were tried. */
static int index_here(const tr_survey *survey)
{
    const int column = (survey->hull.x0 - survey->middle.x0) / survey->step + TR_SURVEY_STEPS;
    const int row = (survey->hull.y0 - survey->middle.y0) / survey->step + TR_SURVEY_STEPS;
    return column >= 0 && column < TR_SURVEY_SIDE && row >= 0 && row < TR_SURVEY_SIDE
               ? row * TR_SURVEY_SIDE + column
               : -1;
}

/* One step beyond the edge is worth trying too. */
static bool is_near_arena(const tr_survey *survey, tr_box hull)
{
    const tr_box room = tr_grown(survey->map->arena.bounds, survey->step);
    return tr_inside_or_on(tr_corner(hull, 0), room) && tr_inside_or_on(tr_corner(hull, 3), room);
}

static tr_surveyed_place judge_place(const tr_survey *survey, tr_box hull,
                                     const tr_conversation *talk, int first, int end)
{
    const tr_obstacle_kind exact = tr_obstacle_in(&survey->map->arena, hull).kind;
    const bool true_is_free = survey->place_function == TR_EX_VALIDATE_MOV ||
                              survey->place_function == TR_EX_VALIDATE_COORD;
    /* The other functions know nothing of the arena's edge. */
    tr_surveyed_place judged = {!true_is_free && exact == TR_EDGE ? TR_SAYS_BLOCKED : TR_SAYS_FREE,
                                false, false};
    for (int i = first; i < end; i++) {
        if (talk == NULL || i >= talk->answer_count) {
            return (tr_surveyed_place){judged.is_wrong ? TR_SAYS_NOTHING : TR_NOT_ASKED,
                                       judged.is_wrong, false};
        }
        const tr_answer *answer = &talk->answers[i];
        judged.is_wrong |= !tr_is_right(&talk->calls[i], answer);
        if (!answer->is_proper) {
            judged.verdict = TR_SAYS_NOTHING;
        } else if (answer->truth != true_is_free && judged.verdict == TR_SAYS_FREE) {
            judged.verdict = TR_SAYS_BLOCKED;
        }
    }
    judged.is_inexact = (judged.verdict == TR_SAYS_FREE) != (exact == TR_NOTHING);
    return judged;
}

static void try_places(tr_survey *survey, const tr_student_code *code)
{
    int starts[TR_SURVEY_PLACES + 1] = {0};
    tr_calls calls = {0};
    tr_call_walls *walls = calloc(TR_SURVEY_PLACES, sizeof *walls);
    const bool can_ask = walls != NULL && survey->place_function >= 0;
    survey->middle = survey->hull;
    for (int i = 0; i < TR_SURVEY_PLACES && can_ask; i++) {
        if (is_near_arena(survey, tr_surveyed_hull(survey, i))) {
            tr_add_place_calls(&calls, &walls[i], (tr_exercise_id)survey->place_function,
                               &survey->map->arena, tr_surveyed_hull(survey, i));
        }
        starts[i + 1] = calls.count;
    }
    const tr_conversation *talk = code->ask(code->context, &calls);
    survey->wrong_count = survey->inexact_count = 0;
    for (int i = 0; i < TR_SURVEY_PLACES; i++) {
        const tr_box hull = tr_surveyed_hull(survey, i);
        survey->places[i] = can_ask && is_near_arena(survey, hull)
                                ? judge_place(survey, hull, talk, starts[i], starts[i + 1])
                                : (tr_surveyed_place){0};
        survey->wrong_count += survey->places[i].is_wrong;
        survey->inexact_count += survey->places[i].is_inexact && !survey->places[i].is_wrong;
    }
    tr_calls_free(&calls);
    free(walls);
}

/* The geometry set is asked in thousandths. If it is wrong in units too, that is what to show. */
static void restate_in_units(tr_disagreement *found, const tr_student_code *code)
{
    tr_call call = found->grade.call;
    for (int i = 0; i < TR_MOST_NUMBERS; i++) {
        call.numbers[i] /= TR_UNIT;
    }
    const tr_conversation *talk = code->ask(code->context, &(tr_calls){&call, 1, 1, false});
    if (talk != NULL && talk->answer_count == 1 && !tr_is_right(&call, &talk->answers[0])) {
        tr_grade_call(&found->grade, &call, &talk->answers[0], talk->contents.language);
        found->scale = 1;
    }
}

bool tr_find_disagreement(tr_disagreement *found, const tr_student_code *code,
                          const tr_conversation *talk, const tr_arena *arena)
{
    for (int i = 0; talk != NULL && i < talk->answer_count; i++) {
        if (!tr_is_right(&talk->calls[i], &talk->answers[i])) {
            const bool is_course = tr_exercises[talk->calls[i].id].set == TR_COURSE_SET;
            tr_grade_call(&found->grade, &talk->calls[i], &talk->answers[i],
                          talk->contents.language);
            found->scale = is_course ? 1 / tr_in_units(tr_longer_side(arena)) : TR_UNIT;
            if (!is_course) {
                restate_in_units(found, code);
            }
            return true;
        }
    }
    return false;
}

/* True if any answer is wrong. The first such is kept, unless there is one already. */
static bool keep_wrong_answer(tr_survey *survey, const tr_student_code *code,
                              const tr_conversation *talk)
{
    tr_disagreement later;
    const bool is_wrong = tr_find_disagreement(survey->has_wrong ? &later : &survey->wrong, code,
                                               talk, &survey->map->arena);
    survey->has_wrong |= is_wrong;
    return is_wrong;
}

static void read_own_end(tr_survey *survey, const tr_conversation *talk, tr_real_point to_edge)
{
    const tr_real_point start = tr_real_point_of(tr_centre(survey->hull));
    const double scale = tr_in_units(tr_longer_side(&survey->map->arena));
    survey->own_end = to_edge;
    survey->has_own_ray = talk != NULL;
    for (int i = 0; talk != NULL && i < talk->answer_count; i++) {
        const tr_answer *answer = &talk->answers[i];
        const double *n = talk->calls[i].numbers;
        const double t = answer->pair.x / TR_UNIT;
        const tr_real_point met = {start.x + t * n[2], start.y + t * n[3]};
        survey->has_own_ray &= answer->is_proper;
        if (survey->ray_function == TR_EX_SHOOT) {
            const tr_real_point *last =
                answer->point_count > 0 ? &answer->points[answer->point_count - 1] : NULL;
            survey->own_end =
                last != NULL ? (tr_real_point){last->x * scale, last->y * scale} : start;
        } else if (answer->pair.x != TR_NO_HIT &&
                   tr_distance_between(start, met) < tr_distance_between(start, survey->own_end)) {
            survey->own_end = met;
        }
    }
    survey->has_own_ray &= tr_distance_between(start, survey->own_end) < 10 * scale;
}

static void try_ray(tr_survey *survey, const tr_student_code *code)
{
    const tr_arena *arena = &survey->map->arena;
    const tr_point start = tr_centre(survey->hull);
    survey->has_ray = tr_strictly_inside(start, arena->bounds) && !tr_is_walled_in(arena, start);
    survey->has_own_ray = survey->ray_is_wrong = false;
    if (!survey->has_ray) {
        return;
    }
    const tr_ray ray = tr_ray_from(start, tr_direction(survey->heading));
    const tr_stepped_ray stepped = {tr_real_point_of(start), survey->heading,
                                    tr_in_units(tr_longer_side(arena)) / 100, .most_steps = 200};
    survey->exact_end = tr_real_point_at(&ray, tr_cast(arena, &ray, NULL).time);
    survey->textbook_end = tr_cast_in_steps(arena, &stepped, NULL).point;
    if (survey->ray_function >= 0) {
        /* A tank of no size fires from the centre, and its enemy is out of the way. */
        const tr_box far_off =
            tr_box_at((tr_point){-2 * arena->bounds.x1, 0}, survey->step, survey->step);
        const tr_asked_shot shot = {
            0, tr_box_at(start, 0, 0), far_off, stepped.start, survey->exact_end, survey->heading};
        tr_calls calls = {0};
        tr_add_shot_calls(&calls, &survey->ray_walls, (tr_exercise_id)survey->ray_function, arena,
                          &shot);
        const tr_conversation *talk = code->ask(code->context, &calls);
        read_own_end(survey, talk, tr_real_point_at(&ray, tr_hit_on_edge(arena, &ray, NULL).time));
        survey->ray_is_wrong = keep_wrong_answer(survey, code, talk);
        tr_calls_free(&calls);
    }
}

void tr_update_survey(tr_survey *survey, const tr_student_code *code)
{
    static const tr_exercise_id for_places[] = {TR_EX_VALIDATE_MOV, TR_EX_VALIDATE_COORD,
                                                TR_EX_IMPACT_FOUND, TR_EX_BOXES_OVERLAP,
                                                TR_EX_POINT_IN_BOX};
    static const tr_exercise_id for_rays[] = {TR_EX_SHOOT, TR_EX_RAY_BOX};
    survey->place_function = first_written(code, for_places, TR_COUNT_OF(for_places));
    survey->ray_function = first_written(code, for_rays, TR_COUNT_OF(for_rays));
    if (code->revision != survey->revision || index_here(survey) < 0) {
        survey->revision = code->revision;
        try_places(survey, code);
    }
    survey->has_wrong = false;
    if (tr_place_under_tank(survey).is_wrong) {
        tr_calls calls = {0};
        tr_add_place_calls(&calls, &survey->place_walls, (tr_exercise_id)survey->place_function,
                           &survey->map->arena, survey->hull);
        keep_wrong_answer(survey, code, code->ask(code->context, &calls));
        tr_calls_free(&calls);
    }
    try_ray(survey, code);
}

void tr_step_survey(tr_survey *survey, tr_action_kind direction)
{
    const tr_box moved = tr_shifted(survey->hull, tr_step_shift(direction, survey->step));
    if (is_near_arena(survey, moved)) {
        survey->hull = moved;
    }
}

void tr_go_to_wrong_place(tr_survey *survey)
{
    const int here = index_here(survey);
    for (int later = 1; later <= TR_SURVEY_PLACES; later++) {
        if (survey->places[(here + later) % (TR_SURVEY_PLACES)].is_wrong) {
            survey->hull = tr_surveyed_hull(survey, (here + later) % (TR_SURVEY_PLACES));
            return;
        }
    }
}

tr_surveyed_place tr_place_under_tank(const tr_survey *survey)
{
    return survey->places[index_here(survey)];
}
