/* Drawing a page of a lesson: its scene on the left, and its text on the right. */
#include "ui/lessons/sitting.h"

#include <stdio.h>

#include "game/shot.h"
#include "ui/inspector/diagram.h"

answering way_to_answer(const sitting *student)
{
    const tr_task *task = &student->page->task;
    if (task->kind == TR_NO_TASK || student->marking.right) {
        return BY_NOTHING;
    }
    if (task->kind == TR_PREDICT) {
        return tr_is_yes_or_no(task->fact) ? BY_YES_OR_NO : BY_TYPING;
    }
    return task->probe.means == TR_BY_STEP ? BY_STEP_KEY : BY_TYPING;
}

/* Text goes down a column from row `y`, and is clipped by the caller. */
typedef struct {
    int x, y, width;
} column;

static void put_text(column *place, int indent, style look, const char *text)
{
    place->y += draw_wrapped((rect){place->x + indent, place->y, place->width - indent, INT16_MAX},
                             look, text);
}

/* A blank row follows each paragraph, unless lines to be shown as they are come next. */
static void put_passage(column *place, const sitting *student, tr_passage passage, style look)
{
    tr_text line = {0};
    for (tr_slice rest = tr_text_slice(&student->page->passages[passage]); rest.length > 0;) {
        tr_text_clear(&line);
        tr_text_add_slice(&line, tr_take_until(&rest, '\n'));
        const char *text = tr_text_string(&line);
        if (text[0] == '\t') {
            put_text(place, 2, plain(INK_SHELL), text + 1);
        } else {
            put_text(place, 0, look, text);
        }
        place->y += rest.length > 0 && rest.start[0] == '\t' ? 0 : 1;
    }
    tr_text_free(&line);
}

static const char *field_label(const tr_task *task)
{
    if (task->kind == TR_PREDICT) {
        return "Answer: ";
    }
    return task->probe.means == TR_BY_POINT ? "x y: " : "Angle: ";
}

static void put_prompt(column *place, const sitting *student)
{
    const answering way = way_to_answer(student);
    const rect row = {place->x, place->y, place->width, 1};
    if (way == BY_TYPING) {
        const int x = canvas_text(row.x, row.y, plain(INK_DIM), field_label(&student->page->task));
        draw_field((rect){x, row.y, tr_min(16, row.x + row.width - x), 1}, &student->field);
    } else if (way != BY_NOTHING) {
        draw_markup(row, plain(INK_DIM),
                    way == BY_YES_OR_NO ? "Press {yes} for yes, or {no} for no."
                                        : "Press an arrow, or one of {steps}.");
    }
    place->y += way != BY_NOTHING ? 1 : 0;
}

/* What the engine did is no secret once the task is done, or if the attempt was the student's. */
static const tr_story *result_on_show(const sitting *student)
{
    const tr_inspection *inspection = student->marking.inspection;
    const bool shown = student->marking.right || student->page->task.kind == TR_ACHIEVE;
    return inspection != NULL && shown ? &inspection->trials[inspection->played].story : NULL;
}

/* Once the task is done, what led up to it makes way for what follows from it. */
static int put_page(column place, const sitting *student)
{
    const int top = place.y;
    const bool done = student->marking.right;
    if (!done) {
        put_passage(&place, student, TR_PASSAGE_TEXT, plain(INK_TEXT));
    }
    put_passage(&place, student, TR_PASSAGE_QUESTION, done ? plain(INK_DIM) : bold(INK_TEXT));
    if (student->remark[0] != '\0') {
        put_text(&place, 0, bold(done ? INK_GOOD : INK_FIRE), student->remark);
        if (done) {
            const tr_story *story = result_on_show(student);
            tr_explanation verdict = tr_explain(story, tr_first_endnote(story) - 1);
            put_text(&place, 0, plain(INK_DIM), tr_text_string(&verdict.sentence));
            tr_explanation_free(&verdict);
        }
        place.y += done || !student->shows_hint ? 1 : 0;
    }
    if (done) {
        put_passage(&place, student, TR_PASSAGE_MORAL, plain(INK_TEXT));
    } else if (student->shows_hint) {
        put_passage(&place, student, TR_PASSAGE_HINT, plain(INK_TEXT));
    }
    put_prompt(&place, student);
    return place.y - top;
}

/* Below the heading, and clear of the column for scroll marks. */
static rect text_area(const sitting *student)
{
    const rect panel =
        lay_out_beside(&student->match->map, student->zoomed, (tr_real_point){0, 0}).panel;
    return (rect){panel.x, panel.y + 2, panel.width - 1, panel.height - 2};
}

static int text_height(const sitting *student)
{
    const rect old = canvas_clip((rect){0});
    const int height = put_page((column){0, 0, text_area(student).width}, student);
    canvas_unclip(old);
    return height;
}

int last_scroll(const sitting *student)
{
    return tr_max(0, text_height(student) - text_area(student).height);
}

static view draw_picture(const sitting *student, const tr_drawing *picture)
{
    const tr_real_point centre = centre_of_interest(picture);
    const view seen = lay_out_beside(picture->scene.map, student->zoomed, centre).seen;
    draw_diagram(&seen, picture);
    return seen;
}

/* A cannon is too small to show its angle, so dots carry it on, but not far enough to tell. */
static void draw_aim(const view *seen, const tr_tank *tank)
{
    const tr_ray ray = tr_aim_ray(tank->hull, tank->cannon, NULL);
    const tr_length reach = tr_longer_side(&seen->map->arena) / 5;
    view_line(seen, tr_real_point_at(&ray, tr_time_to_fly(&ray, reach / 3)),
              tr_real_point_at(&ray, tr_time_to_fly(&ray, reach)), INK_SHELL, 2);
}

static void draw_question(const sitting *student)
{
    const tr_task *task = &student->page->task;
    const bool is_aimed = task->kind == TR_PREDICT && task->probe.means >= TR_BY_FIRE;
    tr_state state = student->match->history.now;
    tr_tank *tank = &state.tanks[tr_active_tank(&state)];
    if (is_aimed) {
        tank->cannon = tr_reduced(task->probe.action.angle);
    }
    const view seen = draw_picture(
        student, &(tr_drawing){.scene = {.map = &student->match->map, .state = &state}});
    if (is_aimed) {
        draw_aim(&seen, tank);
    }
}

static void draw_scene_and_result(const sitting *student)
{
    const tr_story *story = result_on_show(student);
    if (story == NULL) {
        draw_question(student);
        return;
    }
    const int32_t verdict = tr_first_endnote(story) - 1;
    tr_explanation explanation = tr_explain(story, verdict);
    draw_picture(student, &(tr_drawing){.scene = story->scene,
                                        .story = story,
                                        .page = verdict,
                                        .explanation = &explanation});
    tr_explanation_free(&explanation);
}

static void draw_keys(const sitting *student)
{
    const bool tried = student->marking.inspection != NULL;
    const bool last = student->number + 1 == student->lesson->page_count;
    const answering way = way_to_answer(student);
    const char *first = last ? "{Enter} finish  " : "{Enter} next page  ";
    if (way != BY_NOTHING) {
        first = student->shows_hint ? "{hint} the answer  " : "{hint} hint  ";
    } else if (tried && !student->has_watched) {
        first = "{Enter} watch the engine decide  ";
    }
    char keys[200];
    snprintf(keys, sizeof keys, "%s%s%s%s{earlier}{later} page  {Esc} back  {help} help",
             way == BY_TYPING ? "{Enter} check  " : "", first,
             tried && (way != BY_NOTHING || student->has_watched) ? "{inspect} inspect  " : "",
             last_scroll(student) > 0 ? "{PgUp} {PgDn} scroll  " : "");
    draw_footer(keys);
}

void draw_sitting(const void *subject)
{
    const sitting *student = subject;
    const rect area = text_area(student);
    const int scroll = tr_min(student->scroll, last_scroll(student));
    char detail[160];
    snprintf(detail, sizeof detail, "%s · page %d of %d · %s physics", student->lesson->title,
             (int)student->number + 1, (int)student->lesson->page_count,
             tr_physics_names[student->page->physics]);
    draw_title("Lesson", detail);
    draw_scene_and_result(student);
    draw_fitted(area.x, area.y - 2, area.width, bold(INK_ACCENT), student->page->heading);
    const rect old = canvas_clip(area);
    const int height = put_page((column){area.x, area.y - scroll, area.width}, student);
    canvas_unclip(old);
    draw_scroll_marks((rect){area.x, area.y, area.width + 1, area.height}, scroll, height);
    draw_keys(student);
}
