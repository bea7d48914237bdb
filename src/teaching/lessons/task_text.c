/* Reading tasks and answers. */
#include "teaching/lessons/task_text.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "base/number.h"
#include "core/formats/action_text.h"
#include "teaching/lessons/probe_text.h"

static const char *const yes_or_no[] = {"no", "yes", "n", "y"};

enum {
    USUAL_TOLERANCE = TR_UNIT / 100
};

static bool read_fact(tr_slice word, int count, tr_fact *fact, tr_error *error)
{
    const int found = tr_find_word(word, tr_fact_names, count);
    if (found >= 0) {
        *fact = (tr_fact)found;
        return true;
    }
    tr_text allowed = {0};
    tr_text_add_list(&allowed, tr_fact_names, count);
    tr_error_set(error, 0, _("'%s' cannot be asked for here%s; use one of %s"),
                 tr_excerpt(word).text, tr_did_you_mean(word, tr_fact_names, count).text,
                 tr_text_string(&allowed));
    tr_text_free(&allowed);
    return false;
}

/* Returns what precedes `word`, or everything, and leaves `word` and what follows in `rest`. */
static tr_slice take_before(tr_slice *rest, const char *word)
{
    const char *start = rest->start;
    for (tr_slice ahead = *rest; ahead.length > 0 && !tr_is_word(tr_take_word(&ahead), word);) {
        *rest = ahead;
    }
    return (tr_slice){start, (size_t)(rest->start - start)};
}

bool tr_read_prediction(tr_slice text, tr_task *task, tr_error *error)
{
    if (!read_fact(tr_take_word(&text), TR_FACT_COUNT, &task->fact, error)) {
        return false;
    }
    task->kind = TR_PREDICT;
    task->form = tr_is_yes_or_no(task->fact) ? TR_AS_YES_OR_NO : TR_AS_NUMBER;
    task->tolerance = tr_is_measurement(task->fact) ? USUAL_TOLERANCE : 0;
    task->has_probe = true;
    if (!tr_is_word(tr_take_word(&text), "of")) {
        return TR_FAIL(error, 0, _("'of' is missing; write, for example, 'predict x of fire 30'"));
    }
    if (!tr_read_probe(take_before(&text, "within"), &task->probe, error)) {
        return false;
    }
    if (tr_take_word(&text).length == 0) {
        return true;
    }
    if (!tr_is_measurement(task->fact)) {
        return TR_FAIL(error, 0, _("'%s' is either right or wrong; leave out 'within'"),
                       tr_fact_names[task->fact]);
    }
    return tr_read_distance(tr_trim(text), &task->tolerance, error);
}

bool tr_read_goal(tr_slice text, tr_task *task, tr_error *error)
{
    tr_slice word = tr_take_word(&text);
    const bool is_wanted = !tr_is_word(word, "not");
    task->kind = TR_ACHIEVE;
    task->wanted = is_wanted;
    if (!read_fact(is_wanted ? word : tr_take_word(&text), TR_FACT_WALL, &task->fact, error)) {
        return false;
    }
    word = tr_take_word(&text);
    const int means = tr_find_word(tr_trim(text), tr_means_names, TR_BY_LOB);
    if (!tr_is_word(word, "by") || means < 0) {
        return TR_FAIL(error, 0,
                       _("this does not say how; end it with by point, by step or by fire"));
    }
    task->probe.means = (tr_means)means;
    task->form = means == TR_BY_POINT  ? TR_AS_POINT
                 : means == TR_BY_STEP ? TR_AS_STEP
                                       : TR_AS_ANGLE;
    return true;
}

bool tr_read_answer(tr_slice text, tr_answer_form form, double *answer, tr_error *error)
{
    if (form == TR_AS_YES_OR_NO) {
        const int word = tr_find_word(tr_trim(text), yes_or_no, TR_COUNT_OF(yes_or_no));
        *answer = word % 2;
        return word >= 0 || TR_FAIL(error, 0, _("answer yes or no"));
    }
    if (form == TR_AS_STEP || form == TR_AS_ANGLE) {
        tr_probe probe;
        const bool read =
            tr_read_probe_by(form == TR_AS_STEP ? TR_BY_STEP : TR_BY_FIRE, text, &probe, error);
        *answer =
            form == TR_AS_STEP ? (double)probe.action.kind : (double)probe.action.angle / TR_DEGREE;
        return read;
    }
    return tr_read_sum(text, answer, error);
}

bool tr_read_own_answer(tr_slice text, tr_task *task, tr_error *error)
{
    const tr_slice answer = tr_trim(take_before(&text, "within"));
    const bool is_word = tr_find_word(answer, yes_or_no, TR_COUNT_OF(yes_or_no)) >= 0;
    task->kind = TR_ANSWER;
    task->form = is_word ? TR_AS_YES_OR_NO : TR_AS_NUMBER;
    if (!tr_read_answer(answer, task->form, &task->wanted, error)) {
        return false;
    }
    task->tolerance = task->wanted == floor(task->wanted) ? 0 : USUAL_TOLERANCE;
    if (tr_take_word(&text).length == 0) {
        return true;
    }
    return is_word ? TR_FAIL(error, 0, _("'%s' is either right or wrong; leave out 'within'"),
                             tr_excerpt(answer).text)
                   : tr_read_distance(tr_trim(text), &task->tolerance, error);
}

static bool read_name(tr_slice word, char *name, size_t size)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789_";
    snprintf(name, size, "%.*s", (int)(word.length < size ? word.length : 0), word.start);
    return word.length > 0 && strspn(name, letters) == word.length;
}

bool tr_read_exercise(tr_slice text, tr_task *task, tr_error *error)
{
    task->kind = TR_WRITE;
    const bool read =
        read_name(tr_trim(take_before(&text, "like")), task->exercise, sizeof task->exercise) &&
        (tr_take_word(&text).length == 0 ||
         read_name(tr_trim(text), task->ours, sizeof task->ours));
    return read ||
           TR_FAIL(error, 0, _("'write' needs the name of a function, such as 'write ray_box'"));
}

bool tr_read_wrong_answers(tr_slice text, tr_answer_form form, tr_lesson_reply *reply,
                           tr_error *error)
{
    if (form == TR_AS_POINT) {
        return TR_FAIL(error, 0, _("the engine explains a wrong point itself; leave out 'wrong'"));
    }
    if (!tr_read_answer(take_before(&text, "to"), form, &reply->low, error)) {
        return false;
    }
    reply->high = reply->low;
    if (tr_take_word(&text).length > 0 && !tr_read_answer(text, form, &reply->high, error)) {
        return false;
    }
    return reply->low <= reply->high ||
           TR_FAIL(error, 0, _("this range is backwards; put its lower end first"));
}
