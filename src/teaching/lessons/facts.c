/* Every fact is read from the trace or the outcome. Nothing here tests for a collision. */
#include "teaching/lessons/facts.h"

#include <math.h>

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
        return tr_hits_a_tank(trial->setup.map, &trial->outcome, fact == TR_FACT_BACKFIRES);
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

static double fact_of_shape(tr_fact fact, tr_shape shape, const tr_shape_result *result)
{
    const bool moves = shape.kind == TR_SHAPE_SWEEP || shape.kind == TR_SHAPE_PUSH;
    switch (fact) {
    case TR_FACT_COLLIDES:
        return result->wall.kind != TR_NOTHING;
    case TR_FACT_TESTS:
        return result->tests;
    case TR_FACT_CELLS:
        return result->cells > 0 ? result->cells : (double)NAN;
    case TR_FACT_TIME:
        return result->time >= 0 ? result->time : (double)NAN;
    case TR_FACT_DX:
        return moves ? result->end.x - tr_in_units(shape.at.x) : (double)NAN;
    case TR_FACT_DY:
        return moves ? result->end.y - tr_in_units(shape.at.y) : (double)NAN;
    default:
        return (double)NAN;
    }
}

double tr_fact_of(tr_fact fact, const tr_inspection *inspection)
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
    if (trial->story.scene.shape != NULL) {
        return fact_of_shape(fact, trial->shape, &trial->result);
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

/* The first of that kind, or if `direction` is -1 the last; -1 if there is none. */
static int32_t find_page(const tr_story *story, tr_trace_kind kind, int direction)
{
    const int32_t end = tr_first_endnote(story);
    for (int32_t page = direction > 0 ? 0 : end - 1; page >= 0 && page < end; page += direction) {
        if (tr_entry_of(story, page)->kind == kind) {
            return page;
        }
    }
    return -1;
}

int32_t tr_page_about(tr_fact fact, const tr_story *story)
{
    const int32_t verdict = tr_first_endnote(story) - 1;
    if (story->scene.shape != NULL) {
        /* A moving box's pages build on each other, as do those of a search among walls. */
        const tr_shape_kind kind = story->scene.shape->kind;
        const bool stands_alone = kind == TR_SHAPE_TURNED || kind == TR_SHAPE_RAY;
        return stands_alone && story->deciding_page < verdict ? story->deciding_page
                                                              : tr_min(1, verdict);
    }
    if (fact == TR_FACT_ROUNDS || fact == TR_FACT_START_X || fact == TR_FACT_START_Y) {
        return 0;
    }
    const int32_t rebound = find_page(story, TR_TRACE_REBOUND, -1);
    const int32_t cell = find_page(story, TR_TRACE_CELL, 1);
    if (rebound >= 0 && (fact == TR_FACT_DX || fact == TR_FACT_DY || tr_is_yes_or_no(fact))) {
        return rebound;
    }
    if (fact == TR_FACT_DX || fact == TR_FACT_DY) {
        return tr_max(0, find_page(story, TR_TRACE_DIRECTION, -1));
    }
    if (fact == TR_FACT_CELLS && cell >= 0) {
        return cell;
    }
    /* What the textbook overlooked is in none of its own tests. */
    const tr_outcome *outcome = story->scene.outcome;
    if (story->endnote_count > 0 && story->scene.state->setup->rules.physics == TR_TEXTBOOK &&
        !tr_changed_nothing(outcome->result)) {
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
