/* Setting a page up, and grading an answer to it. */
#include "teaching/lessons/quiz.h"

#include <math.h>

#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/game/shot.h"
#include "teaching/explain/pages.h"
#include "teaching/lessons/facts.h"
#include "teaching/lessons/probe_text.h"
#include "teaching/lessons/task_text.h"

static bool needs_a_game(const tr_task *task)
{
    const tr_means means = task->probe.means;
    return (task->has_probe || task->kind == TR_ACHIEVE) && means != TR_BY_POINT &&
           means != TR_BY_SHAPE;
}

/* A cannon is too small to show its angle. A line does, too short to give the answer away. */
static void mark_aim(tr_quiz *quiz, tr_angle angle)
{
    tr_tank *tank = &quiz->aimed.tanks[tr_active_tank(&quiz->aimed)];
    tank->cannon = tr_reduced(angle);
    const tr_ray ray = tr_aim_ray(tank->hull, tank->cannon, NULL);
    const tr_length length = tr_longer_side(&quiz->scene.map->arena) / 5;
    tr_mark_line(&quiz->question.marks, TR_MARK_PATH,
                 tr_real_point_at(&ray, tr_time_to_fly(&ray, length / 3)),
                 tr_real_point_at(&ray, tr_time_to_fly(&ray, length)));
}

static void mark_dots(tr_marks *marks, const tr_sketch *sketch)
{
    const tr_real_box at = tr_real_box_of(sketch->at);
    for (int32_t i = 0; i <= sketch->steps; i++) {
        const double share = (double)i / sketch->steps;
        tr_mark_point(
            marks, TR_MARK_SAMPLE,
            (tr_real_point){at.x0 + share * (at.x1 - at.x0), at.y0 + share * (at.y1 - at.y0)});
    }
}

static void mark_shadows(tr_marks *marks, tr_shape turned, const tr_arena *arena, tr_point axis)
{
    const double length = hypot(axis.x, axis.y);
    const tr_real_box wall =
        arena->wall_count > 0 ? tr_real_box_of(arena->walls[0]) : (tr_real_box){0};
    tr_mark_shadows(marks, turned, arena->wall_count > 0 ? &wall : NULL,
                    (tr_real_point){axis.x / length, axis.y / length});
}

/* The page's `draw` lines, in the marks that the inspector uses. */
static void mark_sketches(tr_quiz *quiz)
{
    static const tr_mark plain[] = {
        [TR_SKETCH_POINT] = {.kind = TR_MARK_POINT, .form = TR_FORM_POINT},
        [TR_SKETCH_LABEL] = {.kind = TR_MARK_CAPTION, .form = TR_FORM_POINT},
        [TR_SKETCH_CIRCLE] = {.kind = TR_MARK_BLAST, .form = TR_FORM_CIRCLE},
        [TR_SKETCH_LINE] = {.kind = TR_MARK_SIDE, .form = TR_FORM_LINE},
        [TR_SKETCH_GUIDE] = {.kind = TR_MARK_GUIDE, .form = TR_FORM_LINE},
        [TR_SKETCH_ARROW] = {.kind = TR_MARK_PATH, .form = TR_FORM_LINE},
        [TR_SKETCH_BOX] = {.kind = TR_MARK_OUTLINE, .form = TR_FORM_BOX},
    };
    const tr_lesson_page *page = quiz->page;
    const tr_arena *arena = &quiz->scene.map->arena;
    const tr_probe *probe = &page->task.probe;
    tr_marks *marks = &quiz->sketches;
    /* The result of a ray or a turned box has slabs or shadows of its own, which replace these. */
    const bool has_own =
        probe->means == TR_BY_SHAPE && arena->wall_count > 0 &&
        (probe->shape.kind == TR_SHAPE_RAY || probe->shape.kind == TR_SHAPE_TURNED);
    tr_marks *of_idea = has_own ? &quiz->question.marks : marks;
    for (const tr_sketch *sketch = page->sketches; sketch < page->sketches + page->sketch_count;
         sketch++) {
        const tr_real_box at = tr_real_box_of(sketch->at);
        const char *label = tr_text_string(&sketch->label);
        switch (sketch->kind) {
        case TR_SKETCH_X_SLAB:
        case TR_SKETCH_Y_SLAB:
            tr_mark_slab(of_idea, arena, sketch->kind == TR_SKETCH_X_SLAB, fmin(at.x0, at.y0),
                         fmax(at.x0, at.y0), label);
            break;
        case TR_SKETCH_DOTS:
            mark_dots(marks, sketch);
            tr_caption_mark(marks, label);
            break;
        case TR_SKETCH_GRID:
            tr_mark_grid(marks, arena);
            break;
        case TR_SKETCH_SHADOWS:
            mark_shadows(of_idea, probe->shape, arena, tr_corner(sketch->at, 0));
            break;
        case TR_SKETCH_LENS:
            quiz->lens = at;
            break;
        case TR_SKETCH_ZOOM:
            quiz->zoom = sketch;
            break;
        default:
            tr_add_mark(marks,
                        (tr_mark){plain[sketch->kind].kind, plain[sketch->kind].form, .at = at});
            tr_caption_mark(marks, label);
        }
    }
}

static void mark_question(tr_quiz *quiz)
{
    const tr_lesson_page *page = quiz->page;
    const tr_probe *probe = &page->task.probe;
    mark_sketches(quiz);
    if (page->task.has_probe && probe->means == TR_BY_SHAPE) {
        tr_mark_shape(&quiz->question, probe->shape);
    } else if (page->task.has_probe && probe->means >= TR_BY_FIRE) {
        mark_aim(quiz, probe->action.angle);
    }
}

bool tr_open_quiz(tr_quiz *quiz, const tr_lesson *lesson, int32_t page, tr_error *error)
{
    const tr_lesson_page *plan = &lesson->pages[page];
    *quiz = (tr_quiz){.page = plan};
    if (plan->scene == TR_NO_SCENE) {
        return true;
    }
    quiz->scene.map = &lesson->scenes[plan->scene];
    if (needs_a_game(&plan->task) || tr_count_players(quiz->scene.map) > 1) {
        quiz->match = tr_match_new(quiz->scene.map, &(tr_options){.physics = plan->physics}, error);
        if (quiz->match == NULL) {
            error->line = plan->line;
            return false;
        }
        quiz->scene = (tr_scene){.map = &quiz->match->map, .state = &quiz->match->history.now};
        quiz->aimed = *quiz->scene.state;
    }
    mark_question(quiz);
    return true;
}

void tr_close_quiz(tr_quiz *quiz)
{
    tr_match_free(quiz->match);
    tr_explanation_free(&quiz->question);
    tr_marks_free(&quiz->sketches);
    *quiz = (tr_quiz){0};
}

tr_drawing tr_question_drawing(const tr_quiz *quiz)
{
    return (tr_drawing){
        .scene = {.map = quiz->scene.map, .state = quiz->match != NULL ? &quiz->aimed : NULL},
        .shows_start = true,
        .explanation = &quiz->question,
        .more = &quiz->sketches,
        .lens = quiz->lens,
        /* A lone wall needs no number, which would be read as part of a label. */
        .hides_wall_numbers = quiz->scene.map != NULL && quiz->scene.map->arena.wall_count == 1};
}

static const tr_story *story_of(const tr_attempt *attempt)
{
    return &attempt->inspection->trials[attempt->inspection->played].story;
}

tr_drawing tr_result_drawing(const tr_quiz *quiz, const tr_attempt *attempt)
{
    tr_drawing drawing = tr_question_drawing(quiz);
    drawing.story = story_of(attempt);
    drawing.scene = drawing.story->scene;
    drawing.page = tr_first_endnote(drawing.story) - 1;
    drawing.explanation = &attempt->verdict;
    return drawing;
}

void tr_attempt_free(tr_attempt *attempt)
{
    tr_text_free(&attempt->feedback);
    tr_explanation_free(&attempt->verdict);
    tr_inspection_free(attempt->inspection);
    *attempt = (tr_attempt){0};
}

static bool try_probe(const tr_quiz *quiz, tr_attempt *attempt, tr_error *error)
{
    const tr_probe *probe = &attempt->probe;
    if (probe->means == TR_BY_POINT) {
        attempt->inspection = tr_inspect_point(quiz->scene, probe->point);
    } else if (probe->means == TR_BY_SHAPE) {
        attempt->inspection = tr_inspect_shape(quiz->scene, probe->shape);
    } else {
        attempt->inspection = tr_inspect(quiz->scene.state, probe->action);
    }
    if (attempt->inspection == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    const tr_task *task = &quiz->page->task;
    const bool has_fact = task->kind == TR_PREDICT || task->kind == TR_ACHIEVE;
    attempt->page = tr_page_about(has_fact ? task->fact : TR_FACT_WALL, story_of(attempt));
    attempt->verdict = tr_explain(story_of(attempt), tr_first_endnote(story_of(attempt)) - 1);
    return true;
}

bool tr_try_page(const tr_quiz *quiz, tr_attempt *attempt, tr_error *error)
{
    *attempt = (tr_attempt){.probe = quiz->page->task.probe};
    return try_probe(quiz, attempt, error);
}

bool tr_engine_answer(const tr_quiz *quiz, const tr_attempt *attempt, double *value,
                      tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    const tr_probe *probe = &attempt->probe;
    *value = tr_fact_of(task->fact, attempt->inspection);
    if (!isnan(*value)) {
        return true;
    }
    const tr_action_text action = tr_write_action(probe->action);
    const char *shape = tr_shape_keyword(probe->shape.kind);
    return TR_FAIL(error, task->line,
                   _("'%s' is not a fact about '%s' in this scene and physics; ask for another"),
                   tr_fact_names[task->fact],
                   probe->means == TR_BY_POINT   ? "point"
                   : probe->means == TR_BY_SHAPE ? shape
                                                 : action.text);
}

/* The little extra lets in an answer that is off by exactly the tolerance. */
static bool is_within(const tr_task *task, double answer, double low, double high)
{
    const double leeway = tr_in_units(task->tolerance) + 1e-9;
    if (task->form == TR_AS_ANGLE) {
        answer -= 360 * floor((answer - low) / 360);
    }
    return low - leeway <= answer && answer <= high + leeway;
}

/* The author's reply to this answer, if there is one; else what the engine can say of it. */
static void give_feedback(const tr_quiz *quiz, double answer, double truth, tr_attempt *attempt)
{
    const tr_lesson_page *page = quiz->page;
    const tr_task *task = &page->task;
    tr_text *feedback = &attempt->feedback;
    for (int32_t i = 0; i < page->reply_count; i++) {
        if (is_within(task, answer, page->replies[i].low, page->replies[i].high)) {
            tr_text_add_slice(feedback, tr_text_slice(&page->replies[i].text));
            return;
        }
    }
    if (task->form == TR_AS_POINT) {
        tr_explanation test = tr_explain(story_of(attempt), attempt->page);
        tr_text_add_slice(feedback, tr_text_slice(&test.sentence));
        tr_explanation_free(&test);
    } else if (task->kind == TR_ACHIEVE) {
        tr_text_add_slice(feedback, tr_text_slice(&attempt->verdict.sentence));
    } else if (task->form == TR_AS_NUMBER && is_within(task, -answer, truth, truth)) {
        tr_text_add(feedback, _("That is the right size, with the wrong sign."));
    } else if (task->form == TR_AS_NUMBER) {
        tr_text_add(feedback, answer < truth ? _("That is too low.") : _("That is too high."));
    }
}

static bool read_answer(const tr_lesson_page *page, tr_slice text, double *answer, tr_probe *probe,
                        tr_error *error)
{
    const tr_task *task = &page->task;
    if (task->kind == TR_ACHIEVE && !tr_read_probe_by(task->probe.means, text, probe, error)) {
        return false;
    }
    if (task->form != TR_AS_POINT && !tr_read_answer(text, task->form, answer, error)) {
        return false;
    }
    return task->form != TR_AS_CHOICE ||
           (*answer == floor(*answer) && *answer >= 1 && *answer <= page->choice_count) ||
           TR_FAIL(error, 0, _("choose from 1 to %d"), (int)page->choice_count);
}

bool tr_grade_answer(const tr_quiz *quiz, tr_slice text, tr_attempt *attempt, tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    *attempt = (tr_attempt){.probe = task->probe};
    double answer = 0;
    double truth = task->wanted;
    if (!read_answer(quiz->page, text, &answer, &attempt->probe, error) ||
        ((task->has_probe || task->kind == TR_ACHIEVE) && !try_probe(quiz, attempt, error)) ||
        (task->kind != TR_ANSWER && !tr_engine_answer(quiz, attempt, &truth, error))) {
        tr_attempt_free(attempt);
        return false;
    }
    attempt->right =
        task->kind == TR_ACHIEVE ? truth == task->wanted : is_within(task, answer, truth, truth);
    if (!attempt->right) {
        give_feedback(quiz, answer, truth, attempt);
    } else if (task->kind != TR_ANSWER) {
        tr_text_add_slice(&attempt->feedback, tr_text_slice(&attempt->verdict.sentence));
    }
    return true;
}

tr_phrase tr_answer_in_words(tr_answer_form form, const char *answer)
{
    const char *const steps[] = {C_("direction", "up"), C_("direction", "left"),
                                 C_("direction", "down"), C_("direction", "right")};
    double value = 0;
    tr_error ignored;
    if (form <= TR_AS_STEP && tr_read_answer(tr_slice_of(answer), form, &value, &ignored)) {
        return tr_phrase_of("%s", form == TR_AS_STEP ? steps[(int)value]
                                  : value != 0       ? _("yes")
                                                     : _("no"));
    }
    return tr_phrase_of("%s", tr_excerpt(tr_trim(tr_slice_of(answer))).text);
}
