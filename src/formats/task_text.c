/* Reading tasks, and the probes that they are about. */
#include "formats/task_text.h"

#include "formats/action_text.h"
#include "formats/map_spellings.h"
#include "text/escape.h"
#include "text/number.h"

const char *const tr_fact_names[TR_FACT_COUNT] = {
    "inside", "moves",    "rounds", "hits", "backfires", "disagree", "wall", "corners", "steps",
    "cells",  "rebounds", "x",      "y",    "start-x",   "start-y",  "dx",   "dy",      "distance"};

static const char *const means_names[TR_MEANS_COUNT] = {"point", "step", "fire", "lob"};

enum {
    USUAL_TOLERANCE = TR_UNIT / 100
};

static tr_slice without_mark(tr_slice text, char opening, char closing)
{
    text = tr_trim(text);
    if (text.length > 0 && text.start[0] == opening) {
        text = (tr_slice){text.start + 1, text.length - 1};
    }
    if (text.length > 0 && text.start[text.length - 1] == closing) {
        text.length--;
    }
    return tr_trim(text);
}

static bool read_point(tr_slice text, tr_point *point, tr_error *error)
{
    tr_slice rest = without_mark(text, '(', ')');
    tr_slice y = rest;
    tr_slice x = without_mark(tr_take_word(&y), ',', ',');
    if (tr_trim(y).length == 0) {
        x = tr_take_until(&rest, ',');
        y = rest;
    }
    y = without_mark(y, ',', ',');
    if (x.length == 0 || y.length == 0) {
        return TR_FAIL(error, 0, _("a point needs an x and a y, such as 0.25 0.5"));
    }
    return tr_read_coordinate(x, &point->x, error) && tr_read_coordinate(y, &point->y, error);
}

bool tr_read_probe_by(tr_means means, tr_slice text, tr_probe *probe, tr_error *error)
{
    *probe = (tr_probe){.means = means, .action.kind = means == TR_BY_LOB ? TR_LOB : TR_FIRE};
    tr_action *action = &probe->action;
    switch (means) {
    case TR_BY_POINT:
        return read_point(text, &probe->point, error);
    case TR_BY_STEP:
        return (tr_read_action(text, action, error) && tr_is_step(action->kind)) ||
               TR_FAIL(error, 0, _("a step is up, down, left or right"));
    case TR_BY_FIRE:
        return tr_read_angle(text, &action->angle, error);
    default:
        return tr_read_angle(tr_take_word(&text), &action->angle, error) &&
               tr_read_distance(tr_trim(text), &action->distance, error);
    }
}

static bool read_probe(tr_slice text, tr_probe *probe, tr_error *error)
{
    tr_slice rest = text;
    const int means = tr_find_word(tr_take_word(&rest), means_names, TR_MEANS_COUNT);
    if (means >= 0) {
        return tr_read_probe_by((tr_means)means, rest, probe, error);
    }
    return tr_read_probe_by(TR_BY_STEP, text, probe, error) ||
           TR_FAIL(error, 0,
                   _("'%s' is nothing that the engine can try; use up, down, left, right, "
                     "fire ANGLE, lob ANGLE DISTANCE or point X Y"),
                   tr_excerpt(tr_trim(text)).text);
}

static bool read_fact(tr_slice word, int count, tr_fact *fact, tr_error *error)
{
    const int found = tr_find_word(word, tr_fact_names, count);
    if (found >= 0) {
        *fact = (tr_fact)found;
        return true;
    }
    tr_text allowed = {0};
    for (int i = 0; i < count; i++) {
        tr_text_printf(&allowed, "%s%s", i == 0 ? "" : ", ", tr_fact_names[i]);
    }
    tr_error_set(error, 0, _("'%s' cannot be asked for here; use one of %s"), tr_excerpt(word).text,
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
    *task = (tr_task){.kind = TR_PREDICT, .tolerance = USUAL_TOLERANCE};
    if (!read_fact(tr_take_word(&text), TR_FACT_COUNT, &task->fact, error)) {
        return false;
    }
    if (!tr_is_word(tr_take_word(&text), "of")) {
        return TR_FAIL(error, 0, _("'of' is missing; write, for example, 'predict x of fire 30'"));
    }
    if (!read_probe(take_before(&text, "within"), &task->probe, error)) {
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
    *task = (tr_task){.kind = TR_ACHIEVE, .wanted = !tr_is_word(word, "not")};
    if (!read_fact(task->wanted ? word : tr_take_word(&text), TR_FACT_WALL, &task->fact, error)) {
        return false;
    }
    word = tr_take_word(&text);
    const int means = tr_find_word(tr_trim(text), means_names, TR_BY_LOB);
    if (!tr_is_word(word, "by") || means < 0) {
        return TR_FAIL(error, 0,
                       _("this does not say how; end it with by point, by step or by fire"));
    }
    task->probe.means = (tr_means)means;
    return true;
}
