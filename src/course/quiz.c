/* Trying a probe, and reading a fact from what came of it. */
#include "course/quiz.h"

#include <math.h>
#include <stdio.h>

#include "formats/action_text.h"
#include "formats/task_text.h"
#include "text/number.h"

tr_match *tr_stage_page(const tr_lesson *lesson, int32_t page, tr_error *error)
{
    const tr_lesson_page *plan = &lesson->pages[page];
    const tr_options options = {.physics = plan->physics};
    tr_match *match = tr_match_new(&lesson->scenes[plan->scene], &options, error);
    if (match == NULL) {
        error->line = plan->line;
    }
    return match;
}

static const tr_trace_entry *last_of_kind(const tr_trace *trace, tr_trace_kind kind)
{
    for (int32_t i = trace->count - 1; i >= 0; i--) {
        if (trace->entries[i].kind == kind) {
            return &trace->entries[i];
        }
    }
    return NULL;
}

/* Of the tests before `end`. */
static int32_t count_of_kind(const tr_trace *trace, int32_t end, tr_trace_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < end; i++) {
        count += trace->entries[i].kind == kind;
    }
    return count;
}

/* Here and below, NAN stands for a fact that the probe does not have. */
static double fact_of_step(tr_fact fact, const tr_trial *trial, const tr_trace_entry *move)
{
    switch (fact) {
    case TR_FACT_MOVES:
        return trial->outcome.result == TR_MOVED;
    case TR_FACT_ROUNDS:
        return move->move.sum.x != move->point.x || move->move.sum.y != move->point.y;
    case TR_FACT_CORNERS:
        return count_of_kind(&trial->trace, trial->trace.count, TR_TRACE_CORNER);
    default:
        return (double)NAN;
    }
}

static bool hits_a_tank(const tr_trial *trial, bool own)
{
    for (int32_t i = 0; i < trial->outcome.event_count; i++) {
        const tr_event *event = &trial->outcome.events[i];
        if (event->kind == TR_EVENT_HIT &&
            (tr_player_of(&trial->before, event->tank) == trial->outcome.player) == own) {
            return true;
        }
    }
    return false;
}

static double fact_of_shot(tr_fact fact, const tr_trial *trial, const tr_trace_entry *aim)
{
    const tr_trace *trace = &trial->trace;
    const tr_trace_entry *rebound = last_of_kind(trace, TR_TRACE_REBOUND);
    const tr_trace_entry *sample = last_of_kind(trace, TR_TRACE_SAMPLE);
    const tr_real_point direction = rebound != NULL ? rebound->rebound.after : aim->aim.direction;
    const int32_t cells = count_of_kind(trace, tr_deciding_entry(trace), TR_TRACE_CELL);
    const double distance = tr_path_length(&trial->outcome);
    switch (fact) {
    case TR_FACT_HITS:
    case TR_FACT_BACKFIRES:
        return hits_a_tank(trial, fact == TR_FACT_BACKFIRES);
    case TR_FACT_STEPS:
        return sample != NULL ? sample->number : (double)NAN;
    case TR_FACT_CELLS:
        return cells > 0 ? cells : (double)NAN;
    case TR_FACT_REBOUNDS:
        return count_of_kind(trace, trace->count, TR_TRACE_REBOUND);
    case TR_FACT_START_X:
        return aim->point.x;
    case TR_FACT_START_Y:
        return aim->point.y;
    case TR_FACT_DX:
        return direction.x;
    case TR_FACT_DY:
        return direction.y;
    case TR_FACT_DISTANCE:
        return distance;
    default:
        return (double)NAN;
    }
}

static double fact_of(tr_fact fact, const tr_inspection *inspection)
{
    const tr_trial *trial = &inspection->trials[inspection->played];
    const tr_obstacle met = trial->outcome.met;
    const tr_trace_entry *move = last_of_kind(&trial->trace, TR_TRACE_MOVE);
    const tr_trace_entry *aim = last_of_kind(&trial->trace, TR_TRACE_DIRECTION);
    if (fact == TR_FACT_X || fact == TR_FACT_Y) {
        return fact == TR_FACT_X ? trial->outcome.end.x : trial->outcome.end.y;
    }
    if (fact == TR_FACT_WALL) {
        return met.kind == TR_WALL ? met.index + 1 : 0;
    }
    if (fact == TR_FACT_DISAGREE && inspection->no_other == NULL) {
        return !inspection->difference.agree;
    }
    if (fact == TR_FACT_INSIDE && trial->story.scene.outcome == NULL) {
        return met.kind == TR_WALL;
    }
    if (move != NULL) {
        return fact_of_step(fact, trial, move);
    }
    return aim != NULL ? fact_of_shot(fact, trial, aim) : (double)NAN;
}

/* Of a step that nothing stopped: the test that came nearest to doing so. */
static int32_t closest_call(const tr_story *story, int32_t verdict)
{
    int32_t closest = 0;
    double least = (double)INFINITY;
    for (int32_t page = 0; page < verdict; page++) {
        tr_explanation explanation = tr_explain(story, page);
        if (explanation.has_focus && explanation.margin < least) {
            closest = page;
            least = explanation.margin;
        }
        tr_explanation_free(&explanation);
    }
    return closest;
}

static int32_t page_about(tr_fact fact, const tr_story *story)
{
    const int32_t verdict = tr_first_endnote(story) - 1;
    if (fact == TR_FACT_ROUNDS || fact == TR_FACT_START_X || fact == TR_FACT_START_Y) {
        return 0;
    }
    for (int32_t page = verdict; page >= 0 && (fact == TR_FACT_DX || fact == TR_FACT_DY); page--) {
        const tr_trace_kind kind = tr_entry_of(story, page)->kind;
        if (kind == TR_TRACE_REBOUND || kind == TR_TRACE_DIRECTION) {
            return page;
        }
    }
    /* What the textbook overlooked is in none of its own tests. */
    const tr_outcome *outcome = story->scene.outcome;
    const bool textbook = story->scene.state->setup->rules.physics == TR_TEXTBOOK;
    if (story->endnote_count > 0 && textbook && !tr_changed_nothing(outcome->result)) {
        return verdict + 1;
    }
    if (story->deciding_page < verdict) {
        return story->deciding_page;
    }
    if (outcome == NULL) {
        return verdict - 1;
    }
    return outcome->result == TR_MOVED ? closest_call(story, verdict) : 0;
}

/* Tries marking->probe. If it succeeds, the caller frees marking->inspection. */
static bool try_probe(const tr_task *task, const tr_state *state, tr_marking *marking,
                      double *value, tr_error *error)
{
    const tr_probe *probe = &marking->probe;
    tr_inspection *inspection =
        probe->means == TR_BY_POINT
            ? tr_inspect_point((tr_scene){.map = state->setup->map, .state = state}, probe->point)
            : tr_inspect(state, probe->action);
    if (inspection == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    *value = fact_of(task->fact, inspection);
    if (isnan(*value)) {
        tr_inspection_free(inspection);
        return TR_FAIL(error, task->line,
                       _("'%s' is not a fact about %s in this scene and physics; ask for another"),
                       tr_fact_names[task->fact],
                       probe->means == TR_BY_POINT ? "a point"
                                                   : tr_write_action(probe->action).text);
    }
    marking->inspection = inspection;
    marking->page = page_about(task->fact, &inspection->trials[inspection->played].story);
    return true;
}

static bool read_guess(tr_fact fact, tr_slice answer, double *guess, tr_error *error)
{
    static const char *const replies[] = {"no", "yes", "n", "y"};
    if (tr_is_yes_or_no(fact)) {
        const int reply = tr_find_word(answer, replies, TR_COUNT_OF(replies));
        *guess = reply % 2;
        return reply >= 0 || TR_FAIL(error, 0, _("answer yes or no"));
    }
    int64_t millionths = 0;
    if (!tr_read_decimal(answer, 6, &millionths)) {
        return TR_FAIL(error, 0, _("answer with a number, such as %s"),
                       tr_is_measurement(fact) ? "0.25" : "12");
    }
    *guess = (double)millionths / 1e6;
    return true;
}

bool tr_mark_answer(const tr_task *task, const tr_state *state, tr_slice answer,
                    tr_marking *marking, tr_error *error)
{
    *marking = (tr_marking){.probe = task->probe};
    double guess = task->wanted;
    double value = 0;
    const bool understood =
        task->kind == TR_PREDICT
            ? read_guess(task->fact, tr_trim(answer), &guess, error)
            : tr_read_probe_by(task->probe.means, answer, &marking->probe, error);
    if (!understood || !try_probe(task, state, marking, &value, error)) {
        return false;
    }
    /* The little extra lets in a guess that is off by exactly the tolerance. */
    const double leeway = tr_is_measurement(task->fact) ? tr_in_units(task->tolerance) + 1e-9 : 0;
    marking->right = fabs(guess - value) <= leeway;
    return true;
}

static tr_phrase point_as_typed(tr_point point)
{
    tr_phrase typed;
    snprintf(typed.text, sizeof typed.text, "%.20s %.20s", tr_write_decimal(point.x, 3, 0).text,
             tr_write_decimal(point.y, 3, 0).text);
    return typed;
}

/* The answers worth trying, numbered from 0. False once they run out. */
static bool candidate(tr_means means, const tr_state *state, int32_t number, tr_phrase *typed)
{
    const tr_map *map = state->setup->map;
    if (means == TR_BY_POINT) {
        /* One that is in no wall, then the middle of each wall that shows. */
        if (number > map->wall_count) {
            return false;
        }
        const tr_box box = number == 0 ? map->tanks[0].hull : map->walls[number - 1];
        const tr_point low = tr_nearest_point(map->arena.bounds, tr_corner(box, 0));
        const tr_point high = tr_nearest_point(map->arena.bounds, tr_corner(box, 3));
        *typed = point_as_typed(tr_centre((tr_box){low.x, low.y, high.x, high.y}));
        return true;
    }
    if (means == TR_BY_STEP && number <= TR_RIGHT) {
        snprintf(typed->text, sizeof typed->text, "%s",
                 tr_write_action((tr_action){.kind = (tr_action_kind)number}).text);
        return true;
    }
    snprintf(typed->text, sizeof typed->text, "%d",
             (int)(number % 2 ? (number + 1) / 2 : -number / 2));
    return means == TR_BY_FIRE && number < 360;
}

/* The last whole angle, going from a right one in `direction`, before the first that is wrong. */
static int last_right_angle(const tr_task *task, const tr_state *state, int angle, int direction)
{
    enum {
        FARTHEST = 30
    };
    for (int tried = 0; tried < FARTHEST; tried++) {
        tr_marking marking;
        tr_error ignored;
        const tr_digits typed = tr_write_decimal(angle + direction, 0, 0);
        if (!tr_mark_answer(task, state, tr_slice_of(typed.text), &marking, &ignored)) {
            break;
        }
        tr_inspection_free(marking.inspection);
        if (!marking.right) {
            break;
        }
        angle += direction;
    }
    return angle;
}

/* The first angle found only clips its target. The middle of their run is what a student finds. */
static void centre_angle(const tr_task *task, const tr_state *state, int angle, tr_phrase *answer)
{
    const int low = last_right_angle(task, state, angle, -1);
    const int high = last_right_angle(task, state, angle, 1);
    snprintf(answer->text, sizeof answer->text, "%d", (low + high) / 2);
}

static bool search(const tr_task *task, const tr_state *state, tr_phrase *answer, tr_error *error)
{
    for (int32_t number = 0; candidate(task->probe.means, state, number, answer); number++) {
        tr_marking marking;
        if (!tr_mark_answer(task, state, tr_slice_of(answer->text), &marking, error)) {
            return false;
        }
        tr_inspection_free(marking.inspection);
        if (marking.right && task->probe.means == TR_BY_FIRE) {
            const int angle = marking.probe.action.angle / TR_DEGREE;
            centre_angle(task, state, angle, answer);
        }
        if (marking.right) {
            return true;
        }
    }
    static const char *const tried[] = {"point", "step", "shot at a whole number of degrees"};
    return TR_FAIL(error, task->line, _("no %s achieves this; change the scene or the task"),
                   tried[task->probe.means]);
}

bool tr_find_answer(const tr_task *task, const tr_state *state, tr_phrase *answer, tr_error *error)
{
    if (task->kind == TR_ACHIEVE) {
        return search(task, state, answer, error);
    }
    tr_marking marking = {.probe = task->probe};
    double value = 0;
    if (!try_probe(task, state, &marking, &value, error)) {
        return false;
    }
    tr_inspection_free(marking.inspection);
    const char *reply = value != 0 ? "yes" : "no";
    snprintf(answer->text, sizeof answer->text, "%s",
             tr_is_yes_or_no(task->fact) ? reply : tr_write_rounded(value, 3, 0).text);
    return true;
}

bool tr_check_lesson(const tr_lesson *lesson, tr_error *error)
{
    bool sound = true;
    for (int32_t page = 0; sound && page < lesson->page_count; page++) {
        const tr_task *task = &lesson->pages[page].task;
        tr_match *match = tr_stage_page(lesson, page, error);
        tr_phrase answer;
        sound = match != NULL && (task->kind == TR_NO_TASK ||
                                  tr_find_answer(task, &match->history.now, &answer, error));
        tr_match_free(match);
    }
    return sound;
}
