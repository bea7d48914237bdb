/*
 * One slip costs one grade: a function is right if it passes with the student's own helpers, or
 * with right ones in their place. So one that fails may be run in up to three rounds:
 *
 *   1. with right helpers for those that are unwritten, or have failed so far;
 *   2. with the student's own, if round 1 used any right one;
 *   3. with right helpers for all that have failed, if that adds any.
 *
 * In a last round the failing call is shrunk, and then tried alone, which shows up any kept state.
 */
#include "teaching/check/grades.h"

#include <string.h>

#include "teaching/check/case_numbers.h"
#include "teaching/check/cases.h"

enum {
    RETRY_ROUND = 4,
    MOST_SHRINKS = 20,
};

const char *const tr_verdict_codes[5] = {"missing", "right", "wrong", "error", "timeout"};

int tr_grades_right(const tr_grades *grades)
{
    int right = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        right += (grades->counted & TR_EXERCISE_BIT(id)) != 0 &&
                 grades->of[id].verdict == TR_GRADE_RIGHT;
    }
    return right;
}

int tr_grades_total(const tr_grades *grades)
{
    int total = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        total += (grades->counted & TR_EXERCISE_BIT(id)) != 0;
    }
    return total;
}

static void begin_grades(tr_grades *grades, const tr_contents *contents, tr_check_scope scope)
{
    *grades = (tr_grades){.set = scope.only != NULL            ? scope.only->set
                                 : scope.set != TR_SET_OF_FILE ? scope.set
                                                               : tr_set_of(contents)};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_exercise *exercise = &tr_exercises[id];
        const bool wanted =
            scope.only != NULL ? exercise == scope.only : exercise->set == grades->set;
        if (wanted && (!exercise->is_extra || scope.only != NULL)) {
            grades->counted |= TR_EXERCISE_BIT(id);
        } else if (wanted && contents->functions[id] >= TR_BROKEN) {
            grades->reported |= TR_EXERCISE_BIT(id);
        }
        grades->of[id] = (tr_grade){.id = (tr_exercise_id)id, .language = contents->language};
    }
    grades->reported |= grades->counted;
}

void tr_grade_unreadable(tr_grades *grades, const tr_contents *contents, tr_check_scope scope,
                         const tr_error *problem)
{
    begin_grades(grades, contents, scope);
    grades->problem = *problem;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        grades->of[id].verdict = TR_GRADE_ERROR;
    }
}

void tr_begin_grading(tr_grading *grading, const tr_contents *contents, tr_check_scope scope)
{
    *grading = (tr_grading){.seed = scope.seed, .round = 1, .id = -1};
    tr_grades *grades = &grading->grades;
    begin_grades(grades, contents, scope);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        grades->of[id].trouble = contents->places[id];
        grading->uses[id] = contents->uses[id];
        if (contents->functions[id] == TR_BROKEN) {
            grades->of[id].verdict = TR_GRADE_ERROR;
        } else if (contents->functions[id] == TR_WRITTEN) {
            grading->written |= TR_EXERCISE_BIT(id);
        }
    }
    grading->graded = grades->reported;
    for (tr_exercise_bits known = 0; known != grading->graded;) {
        known = grading->graded;
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            grading->graded |= (known & TR_EXERCISE_BIT(id)) != 0 ? grading->uses[id] : 0;
        }
    }
    for (int i = 0; i < contents->warning_count; i++) {
        grades->warnings[grades->warning_count++] = contents->warnings[i];
    }
    for (int i = 0; i < contents->skipped_count; i++) {
        const tr_trouble *piece = &contents->skipped[i];
        bool is_told = false;
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            const tr_trouble *place = &contents->places[id];
            is_told |= tr_is_reported(grades, id) && place->kind == piece->kind &&
                       place->line == piece->line && place->cell == piece->cell;
        }
        if (!is_told) {
            grades->skipped[grades->skipped_count++] = *piece;
        }
    }
}

static tr_exercise_bits helpers_to_replace(const tr_grading *grading)
{
    const tr_grades *grades = &grading->grades;
    tr_exercise_bits replaced = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT && grading->round != 2; id++) {
        const tr_exercise_bits bit = TR_EXERCISE_BIT(id);
        const bool has_had_its_turn = grading->round == 3 || id < grading->id;
        if (id != grading->id && tr_exercises[id].set == grades->set &&
            (grading->right & bit) == 0 && (has_had_its_turn || (grading->written & bit) == 0) &&
            tr_can_be_replaced((tr_exercise_id)id, grades->of[id].language)) {
            replaced |= bit;
        }
    }
    return replaced & grading->uses[grading->id];
}

static bool next_function(tr_grading *grading)
{
    const tr_exercise_bits failing = grading->written & grading->graded & ~grading->right;
    while (grading->round < RETRY_ROUND) {
        if (++grading->id == TR_EXERCISE_COUNT) {
            grading->round++;
            grading->id = -1;
        } else if ((failing & TR_EXERCISE_BIT(grading->id)) != 0) {
            grading->replaced = helpers_to_replace(grading);
            if (grading->round == 1) {
                grading->first_replaced[grading->id] = grading->replaced;
                return true;
            }
            if (grading->round == 2
                    ? grading->grades.of[grading->id].used_right_helpers != 0
                    : (grading->replaced & ~grading->first_replaced[grading->id]) != 0) {
                return true;
            }
        }
    }
    return false;
}

/* Other troubles are slow to repeat, or have nothing to do with the call. */
static bool is_worth_retrying(const tr_grade *grade)
{
    const tr_trouble_kind trouble = grade->trouble.kind;
    return grade->has_call && (trouble == TR_NO_TROUBLE || trouble == TR_TROUBLE_EXCEPTION ||
                               trouble == TR_TROUBLE_CRASH || trouble == TR_TROUBLE_NO_RETURN);
}

static bool next_retry(tr_grading *grading, tr_calls *calls)
{
    for (; grading->id < TR_EXERCISE_COUNT; grading->id++, grading->retries = 0) {
        if (grading->id < 0 || !tr_is_reported(&grading->grades, grading->id)) {
            continue;
        }
        const tr_grade *grade = &grading->grades.of[grading->id];
        if (is_worth_retrying(grade) && grading->retries <= MOST_SHRINKS) {
            grading->replaced = grade->used_right_helpers;
            if (grading->retries < MOST_SHRINKS) {
                tr_add_simpler_cases(calls, &grade->call);
            }
            if (calls->count == 0) {
                grading->retries = MOST_SHRINKS;
                tr_calls_add(calls, grade->call);
            }
            return true;
        }
    }
    return false;
}

bool tr_next_run(tr_grading *grading, tr_calls *calls)
{
    calls->count = 0;
    if (!next_function(grading)) {
        return next_retry(grading, calls);
    }
    tr_add_cases(calls, (tr_exercise_id)grading->id, grading->seed);
    return true;
}

/* The answer is cut short if need be, so that the remark after it fits. */
static void spell_answer(char *to, const tr_grade *grade, const tr_answer *answer,
                         const char *remark)
{
    tr_text text = {0};
    tr_write_answer(&text, &grade->call, answer, grade->language);
    tr_copy_printable(to, sizeof grade->got - sizeof answer->after - 2, tr_text_slice(&text));
    tr_text_clear(&text);
    tr_text_printf(&text, "%s%s%s", to, remark[0] != '\0' ? "; " : "", remark);
    tr_copy_printable(to, sizeof grade->got, tr_text_slice(&text));
    tr_text_free(&text);
}

static void spell_answers(tr_grade *grade, const tr_answer *expected, const tr_answer *given)
{
    spell_answer(grade->expected, grade, expected, given->before);
    spell_answer(grade->got, grade, given, given->after);
    if (grade->verdict != TR_GRADE_RIGHT && strcmp(grade->expected, grade->got) == 0) {
        tr_text remark = {0};
        tr_write_difference(&remark, expected, given);
        spell_answer(grade->expected, grade, expected, tr_text_string(&remark));
        tr_text_clear(&remark);
        tr_write_difference(&remark, given, expected);
        spell_answer(grade->got, grade, given, tr_text_string(&remark));
        tr_text_free(&remark);
    }
}

void tr_grade_call(tr_grade *grade, const tr_call *call, const tr_answer *given,
                   tr_code_language language)
{
    const tr_trouble_kind trouble = given->trouble.kind;
    *grade = (tr_grade){.id = call->id,
                        .language = language,
                        .verdict = trouble == TR_TROUBLE_ENDLESS ? TR_GRADE_TIMEOUT
                                   : trouble != TR_NO_TROUBLE    ? TR_GRADE_ERROR
                                   : tr_is_right(call, given)    ? TR_GRADE_RIGHT
                                                                 : TR_GRADE_WRONG,
                        .trouble = given->trouble,
                        .has_call = true,
                        .call = *call,
                        .is_misshapen = trouble == TR_NO_TROUBLE && !given->is_proper};
    if (grade->verdict == TR_GRADE_WRONG && given->after[0] != '\0') {
        grade->mistake = tr_mistake_of(TR_SLIP_CHANGES_ARGUMENTS);
    }
    tr_answer expected;
    if (tr_right_answer(call, &expected)) {
        spell_answers(grade, &expected, given);
        tr_draw_case(&grade->picture, call, &expected, given);
    }
    tr_answer_free(&expected);
    if (given->used_stand_in && grade->verdict != TR_GRADE_RIGHT) {
        grade->verdict = TR_GRADE_ERROR;
        grade->trouble.kind = TR_TROUBLE_NUMPY;
        grade->got[0] = '\0';
        grade->is_misshapen = false;
    }
}

static void note_faults(tr_grade *grade, const tr_conversation *talk)
{
    for (int i = 0; i < talk->answer_count; i++) {
        const tr_call *call = &talk->calls[i];
        if (call->probes != TR_NO_FAULT) {
            const bool kept = tr_agrees(call, &talk->answers[i], (tr_slip){TR_SLIP_AS_TEXTBOOK, 0});
            *(kept ? &grade->faults_kept : &grade->faults_cured) |= 1U << call->probes;
        }
    }
}

static bool fails_alike(const tr_answer *answer, const tr_grade *grade)
{
    return answer->trouble.kind == grade->trouble.kind &&
           (answer->trouble.kind == TR_NO_TROUBLE && !answer->is_proper) == grade->is_misshapen &&
           (answer->after[0] != '\0') ==
               (grade->mistake == tr_mistake_of(TR_SLIP_CHANGES_ARGUMENTS));
}

/* Of those that fail in the way that `like` does, unless it is NULL. -1 if there is none. */
static int simplest_failure(const tr_conversation *talk, const tr_grade *like)
{
    int simplest = -1;
    for (int i = 0; i < talk->answer_count; i++) {
        if ((like == NULL || fails_alike(&talk->answers[i], like)) &&
            !tr_is_right(&talk->calls[i], &talk->answers[i]) &&
            (simplest < 0 ||
             tr_bulk_of_case(&talk->calls[i]) < tr_bulk_of_case(&talk->calls[simplest]))) {
            simplest = i;
        }
    }
    return simplest;
}

static void show_failure(tr_grade *grade, const tr_conversation *talk, int index)
{
    tr_grade_call(grade, &talk->calls[index], &talk->answers[index], talk->contents.language);
    if (grade->trouble.line == 0) {
        grade->trouble.line = talk->contents.places[grade->id].line;
        grade->trouble.cell = talk->contents.places[grade->id].cell;
    }
}

static void grade_answers(tr_grade *grade, const tr_conversation *talk)
{
    const bool is_whole = talk->answer_count == talk->call_count;
    /* Whatever ended the run matters more than a wrong answer before it. */
    const int shown = is_whole ? simplest_failure(talk, NULL) : talk->answer_count - 1;
    if (shown < 0) {
        *grade = (tr_grade){talk->calls[0].id, talk->contents.language, .verdict = TR_GRADE_RIGHT};
        note_faults(grade, talk);
        return;
    }
    show_failure(grade, talk, shown);
    if (is_whole && grade->mistake == NULL && grade->trouble.kind != TR_TROUBLE_NUMPY) {
        grade->mistake = tr_find_mistake(talk->calls, talk->answers, talk->answer_count);
    }
}

static void grade_retry(tr_grading *grading, const tr_conversation *talk)
{
    tr_grade *grade = &grading->grades.of[grading->id];
    if (grading->retries++ == MOST_SHRINKS) {
        if (simplest_failure(talk, NULL) < 0) {
            grade->mistake = tr_mistake_of(TR_SLIP_KEEPS_STATE);
        }
        return;
    }
    const int simpler = simplest_failure(talk, grade);
    if (simpler < 0) {
        grading->retries = MOST_SHRINKS;
        return;
    }
    const tr_mistake *mistake = grade->mistake;
    show_failure(grade, talk, simpler);
    grade->mistake = mistake;
    grade->used_right_helpers = grading->replaced;
}

void tr_grade_run(tr_grading *grading, const tr_conversation *talk)
{
    if (grading->round == RETRY_ROUND) {
        grade_retry(grading, talk);
        return;
    }
    tr_grade grade;
    grade_answers(&grade, talk);
    grade.used_right_helpers = talk->used_right_helpers;
    if (grade.verdict == TR_GRADE_RIGHT) {
        grading->right |= TR_EXERCISE_BIT(grade.id);
    }
    /* A failure with right helpers is the one that shows the function's own mistake. */
    if (grade.verdict == TR_GRADE_RIGHT || grading->round == 1 || grade.used_right_helpers) {
        grading->grades.of[grade.id] = grade;
    }
}
