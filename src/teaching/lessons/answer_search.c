/* The answer to an `achieve` task is found by trying each likely one in turn. */
#include "teaching/lessons/answer_search.h"

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/game/apply.h"
#include "teaching/lessons/write_task.h"

enum {
    WIDEST_RUN = 30, /* of angles, each side of the first that is right */

    /* The cost of one try, in the search's budget. Each wall adds one. */
    COST_OF_A_TRY = 400,
    BRIEF_CHECK_BUDGET = 400000,
};

/* A point that is in no wall if there is a tank, then the middle of each wall that shows. */
static tr_point likely_point(const tr_map *map, int32_t number)
{
    const tr_box clear = map->tank_count > 0 ? map->tanks[0].hull : (tr_box){0};
    const tr_box box = number == 0 ? clear : map->walls[number - 1];
    const tr_point low = tr_nearest_point(map->arena.bounds, tr_corner(box, 0));
    const tr_point high = tr_nearest_point(map->arena.bounds, tr_corner(box, 3));
    return tr_centre((tr_box){low.x, low.y, high.x, high.y});
}

static tr_phrase as_typed(tr_probe probe)
{
    if (probe.means == TR_BY_POINT) {
        return tr_phrase_of("%s %s", tr_write_decimal(probe.point.x, 3, 0).text,
                            tr_write_decimal(probe.point.y, 3, 0).text);
    }
    return probe.means == TR_BY_STEP ? tr_phrase_of("%s", tr_write_action(probe.action).text)
                                     : tr_phrase_of("%d", (int)(probe.action.angle / TR_DEGREE));
}

static tr_probe shot_at(int32_t degrees)
{
    return (tr_probe){.means = TR_BY_FIRE,
                      .action = {.kind = TR_FIRE, .angle = degrees * TR_DEGREE}};
}

/* The answers worth trying, numbered from 0. False, with an error, once they run out. */
static bool candidate(const tr_quiz *quiz, int32_t number, tr_probe *probe, tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    *probe = (tr_probe){.means = task->probe.means};
    if (probe->means == TR_BY_POINT) {
        if (number > quiz->scene.map->wall_count) {
            return TR_FAIL(error, task->line,
                           _("no point achieves this; change the scene or the task"));
        }
        probe->point = likely_point(quiz->scene.map, number);
        return true;
    }
    if (probe->means == TR_BY_STEP) {
        probe->action.kind = (tr_action_kind)number;
        return number <= TR_RIGHT ||
               TR_FAIL(error, task->line, _("no step achieves this; change the scene or the task"));
    }
    *probe = shot_at(number % 2 ? (number + 1) / 2 : -number / 2);
    return number < 360 || TR_FAIL(error, task->line,
                                   _("no shot at a whole number of degrees achieves this; change "
                                     "the scene or the task"));
}

static bool achieves(const tr_quiz *quiz, tr_probe probe, bool *right, tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    /* Most shots can be ruled out without the cost of a trace. */
    if (probe.means == TR_BY_FIRE &&
        (task->fact == TR_FACT_HITS || task->fact == TR_FACT_BACKFIRES)) {
        tr_state state = *quiz->scene.state;
        tr_outcome outcome;
        tr_apply(&state, probe.action, &outcome, NULL);
        *right = tr_hits_a_tank(quiz->scene.map, &outcome, task->fact == TR_FACT_BACKFIRES) ==
                 (task->wanted != 0);
        if (outcome.result != TR_REFUSED) {
            return true;
        }
    }
    tr_attempt attempt;
    const bool graded = tr_grade_answer(quiz, tr_slice_of(as_typed(probe).text), &attempt, error);
    *right = attempt.right;
    tr_attempt_free(&attempt);
    return graded;
}

/* The first angle that works only clips the target, so take the middle of those that work. */
static bool widen_run(tr_search *search, const tr_quiz *quiz, tr_error *error)
{
    int32_t *end = search->widening < 0 ? &search->low : &search->high;
    bool right = false;
    if (!achieves(quiz, shot_at(*end + search->widening), &right, error)) {
        return false;
    }
    if (right && search->tried++ < WIDEST_RUN) {
        *end += search->widening;
    } else if (search->widening < 0) {
        search->widening = 1;
        search->tried = 0;
    } else {
        search->answer = as_typed(shot_at((search->low + search->high) / 2));
        search->is_found = true;
    }
    return true;
}

static bool work_out(tr_search *search, const tr_quiz *quiz, tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    double value = task->wanted;
    tr_attempt attempt = {0};
    search->is_found = task->kind == TR_ANSWER || (tr_try_page(quiz, &attempt, error) &&
                                                   tr_engine_answer(quiz, &attempt, &value, error));
    tr_attempt_free(&attempt);
    if (search->is_found) {
        const char *word = value != 0 ? "yes" : "no";
        search->answer = tr_phrase_of(
            "%s", task->form == TR_AS_YES_OR_NO
                      ? word
                      : tr_write_rounded(value, task->kind == TR_ANSWER ? 6 : 3, 0).text);
    }
    return search->is_found;
}

bool tr_search_on(tr_search *search, const tr_quiz *quiz, tr_error *error)
{
    if (quiz->page->task.kind != TR_ACHIEVE) {
        return work_out(search, quiz, error);
    }
    if (search->widening != 0) {
        return widen_run(search, quiz, error);
    }
    tr_probe probe;
    bool right = false;
    if (!candidate(quiz, search->tried++, &probe, error) || !achieves(quiz, probe, &right, error)) {
        return false;
    }
    if (right && probe.means == TR_BY_FIRE) {
        const int32_t degrees = probe.action.angle / TR_DEGREE;
        *search = (tr_search){.low = degrees, .high = degrees, .widening = -1};
    } else if (right) {
        search->answer = as_typed(probe);
        search->is_found = true;
    }
    return true;
}

bool tr_find_answer(const tr_quiz *quiz, tr_phrase *answer, tr_error *error)
{
    tr_search search = {0};
    while (!search.is_found) {
        if (!tr_search_on(&search, quiz, error)) {
            return false;
        }
    }
    *answer = search.answer;
    return true;
}

/* A reply to one answer alone would never be seen if that answer were right. */
static bool check_replies(const tr_quiz *quiz, tr_error *error)
{
    const tr_answer_form form = quiz->page->task.form;
    for (int32_t i = 0; i < quiz->page->reply_count; i++) {
        const tr_lesson_reply *reply = &quiz->page->replies[i];
        tr_phrase answer = tr_phrase_of("%s", tr_write_rounded(reply->low, 6, 0).text);
        if (form == TR_AS_YES_OR_NO) {
            answer = tr_phrase_of("%s", reply->low != 0 ? "yes" : "no");
        } else if (form == TR_AS_STEP) {
            answer = as_typed(
                (tr_probe){.means = TR_BY_STEP, .action.kind = (tr_action_kind)reply->low});
        }
        tr_attempt attempt = {0};
        const bool graded = reply->low != reply->high ||
                            tr_grade_answer(quiz, tr_slice_of(answer.text), &attempt, error);
        const bool right = attempt.right;
        tr_attempt_free(&attempt);
        if (right) {
            return TR_FAIL(error, reply->line,
                           _("this reply is to the right answer; use 'then' for that"));
        }
        if (!graded) {
            error->line = reply->line;
            return false;
        }
    }
    return true;
}

static bool check_page(const tr_quiz *quiz, int32_t cost, int64_t *budget, tr_error *error)
{
    const tr_task *task = &quiz->page->task;
    *budget -= cost * (2 + quiz->page->reply_count);
    if (task->kind == TR_NO_TASK) {
        return true;
    }
    if (task->kind == TR_WRITE) {
        return tr_check_write_task(task, error);
    }
    for (tr_search search = {0}; !search.is_found && *budget > 0; *budget -= cost) {
        if (!tr_search_on(&search, quiz, error)) {
            return false;
        }
    }
    return *budget <= 0 || check_replies(quiz, error);
}

bool tr_check_lesson(const tr_lesson *lesson, tr_thoroughness thoroughness, tr_error *error)
{
    int64_t budget = thoroughness == TR_CHECK_BRIEFLY ? BRIEF_CHECK_BUDGET : INT64_MAX;
    bool sound = true;
    for (int32_t page = 0; sound && budget > 0 && page < lesson->page_count; page++) {
        const int32_t scene = lesson->pages[page].scene;
        const int32_t cost =
            COST_OF_A_TRY + (scene != TR_NO_SCENE ? lesson->scenes[scene].wall_count : 0);
        tr_quiz quiz;
        sound = tr_open_quiz(&quiz, lesson, page, error) && check_page(&quiz, cost, &budget, error);
        tr_close_quiz(&quiz);
    }
    return sound;
}
