/*
 * One slip costs one mark: a function is right if it passes with the student's own helpers, or with
 * right ones in their place. So one that fails may be run in up to three rounds:
 *
 *   1. with right helpers for those that are unwritten, or have failed so far;
 *   2. with the student's own, if round 1 used any right one;
 *   3. with right helpers for all that have failed, if that adds any.
 */
#include "teaching/check/marks.h"

const char *const tr_verdict_codes[5] = {"missing", "right", "wrong", "error", "timeout"};

int tr_marks_right(const tr_marks *marks)
{
    int right = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        right +=
            (marks->counted & TR_EXERCISE_BIT(id)) != 0 && marks->of[id].verdict == TR_MARK_RIGHT;
    }
    return right;
}

int tr_marks_total(const tr_marks *marks)
{
    int total = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        total += (marks->counted & TR_EXERCISE_BIT(id)) != 0;
    }
    return total;
}

static void begin_marks(tr_marks *marks, const tr_contents *contents, tr_check_scope scope)
{
    *marks = (tr_marks){.set = scope.only != NULL            ? scope.only->set
                               : scope.set != TR_SET_OF_FILE ? scope.set
                                                             : tr_set_of(contents)};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_exercise *exercise = &tr_exercises[id];
        const bool wanted =
            scope.only != NULL ? exercise == scope.only : exercise->set == marks->set;
        if (wanted && (!exercise->is_extra || scope.only != NULL)) {
            marks->counted |= TR_EXERCISE_BIT(id);
        } else if (wanted && contents->functions[id] >= TR_BROKEN) {
            marks->reported |= TR_EXERCISE_BIT(id);
        }
        marks->of[id] =
            (tr_exercise_mark){.id = (tr_exercise_id)id, .language = contents->language};
    }
    marks->reported |= marks->counted;
}

void tr_mark_unreadable(tr_marks *marks, const tr_contents *contents, tr_check_scope scope,
                        const tr_error *problem)
{
    begin_marks(marks, contents, scope);
    marks->problem = *problem;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        marks->of[id].verdict = TR_MARK_ERROR;
    }
}

void tr_begin_marking(tr_marking *marking, const tr_contents *contents, tr_check_scope scope)
{
    *marking = (tr_marking){.round = 1, .id = -1};
    tr_marks *marks = &marking->marks;
    begin_marks(marks, contents, scope);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        marks->of[id].trouble = contents->places[id];
        marking->uses[id] = contents->uses[id];
        if (contents->functions[id] == TR_BROKEN) {
            marks->of[id].verdict = TR_MARK_ERROR;
        } else if (contents->functions[id] == TR_WRITTEN) {
            marking->written |= TR_EXERCISE_BIT(id);
        }
    }
    for (int i = 0; i < contents->skipped_count; i++) {
        const tr_trouble *piece = &contents->skipped[i];
        bool is_told = false;
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            const tr_trouble *place = &contents->places[id];
            is_told |= tr_is_reported(marks, id) && place->kind == piece->kind &&
                       place->line == piece->line && place->cell == piece->cell;
        }
        if (!is_told) {
            marks->skipped[marks->skipped_count++] = *piece;
        }
    }
}

static tr_exercise_bits helpers_to_replace(const tr_marking *marking)
{
    const tr_marks *marks = &marking->marks;
    tr_exercise_bits replaced = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT && marking->round != 2; id++) {
        const tr_exercise_bits bit = TR_EXERCISE_BIT(id);
        const bool has_had_its_turn =
            marking->round == 3 || (id < marking->id && tr_is_reported(marks, id));
        if (id != marking->id && tr_exercises[id].set == marks->set &&
            (marking->right & bit) == 0 && (has_had_its_turn || (marking->written & bit) == 0) &&
            tr_can_be_replaced((tr_exercise_id)id, marks->of[id].language)) {
            replaced |= bit;
        }
    }
    return replaced & marking->uses[marking->id];
}

bool tr_next_run(tr_marking *marking)
{
    const tr_exercise_bits failing = marking->written & marking->marks.reported & ~marking->right;
    while (marking->round <= 3) {
        if (++marking->id == TR_EXERCISE_COUNT) {
            marking->round++;
            marking->id = -1;
        } else if ((failing & TR_EXERCISE_BIT(marking->id)) != 0) {
            marking->replaced = helpers_to_replace(marking);
            if (marking->round == 1) {
                marking->first_replaced[marking->id] = marking->replaced;
                return true;
            }
            if (marking->round == 2
                    ? marking->marks.of[marking->id].used_right_helpers
                    : (marking->replaced & ~marking->first_replaced[marking->id]) != 0) {
                return true;
            }
        }
    }
    return false;
}

static void spell_answer(char *to, size_t size, const tr_call *call, const tr_answer *answer,
                         tr_code_language language)
{
    tr_text text = {0};
    tr_write_answer(&text, call, answer, language);
    tr_copy_printable(to, size, tr_text_slice(&text));
    tr_text_free(&text);
}

void tr_mark_call(tr_exercise_mark *mark, const tr_call *call, const tr_answer *given,
                  tr_code_language language)
{
    const tr_trouble_kind trouble = given->trouble.kind;
    *mark = (tr_exercise_mark){.id = call->id,
                               .language = language,
                               .verdict = trouble == TR_TROUBLE_ENDLESS ? TR_MARK_TIMEOUT
                                          : trouble != TR_NO_TROUBLE    ? TR_MARK_ERROR
                                          : tr_is_right(call, given)    ? TR_MARK_RIGHT
                                                                        : TR_MARK_WRONG,
                               .trouble = given->trouble,
                               .has_call = true,
                               .call = *call,
                               .is_misshapen = trouble == TR_NO_TROUBLE && !given->is_proper};
    tr_answer expected;
    if (tr_right_answer(call, &expected)) {
        spell_answer(mark->expected, sizeof mark->expected, call, &expected, language);
        spell_answer(mark->got, sizeof mark->got, call, given, language);
        tr_draw_case(&mark->picture, call, &expected, given);
    }
    tr_answer_free(&expected);
}

static void note_faults(tr_exercise_mark *mark, const tr_conversation *talk)
{
    for (int i = 0; i < talk->answer_count; i++) {
        const tr_call *call = &talk->calls[i];
        if (call->probes != TR_NO_FAULT) {
            const bool kept = tr_agrees(call, &talk->answers[i], (tr_slip){TR_SLIP_AS_TEXTBOOK, 0});
            *(kept ? &mark->faults_kept : &mark->faults_cured) |= 1U << call->probes;
        }
    }
}

static void mark_answers(tr_exercise_mark *mark, const tr_conversation *talk)
{
    const bool is_whole = talk->answer_count == talk->call_count;
    const int last = talk->answer_count - 1;
    int shown = 0;
    while (shown <= last && tr_is_right(&talk->calls[shown], &talk->answers[shown])) {
        shown++;
    }
    if (shown > last) {
        *mark = (tr_exercise_mark){talk->calls[0].id, talk->contents.language,
                                   .verdict = TR_MARK_RIGHT};
        note_faults(mark, talk);
        return;
    }
    /* Whatever ended the run matters more than a wrong answer before it. */
    shown = is_whole ? shown : last;
    tr_mark_call(mark, &talk->calls[shown], &talk->answers[shown], talk->contents.language);
    mark->mistake = is_whole ? tr_find_mistake(talk->calls, talk->answers, last + 1) : NULL;
    if (mark->trouble.line == 0) {
        mark->trouble.line = talk->contents.places[mark->id].line;
        mark->trouble.cell = talk->contents.places[mark->id].cell;
    }
}

void tr_mark_run(tr_marking *marking, const tr_conversation *talk)
{
    tr_exercise_mark mark;
    mark_answers(&mark, talk);
    mark.used_right_helpers = talk->used_right_helpers;
    if (mark.verdict == TR_MARK_RIGHT) {
        marking->right |= TR_EXERCISE_BIT(mark.id);
    }
    /* A failure with right helpers is the one that shows the function's own mistake. */
    if (mark.verdict == TR_MARK_RIGHT || marking->round == 1 || mark.used_right_helpers) {
        marking->marks.of[mark.id] = mark;
    }
}
