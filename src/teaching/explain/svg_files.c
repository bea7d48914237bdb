/* The pictures that are files of their own. Declared in svg.h. */
#include <stdlib.h>

#include "teaching/explain/narrate.h"
#include "teaching/explain/svg.h"

enum {
    MAP_SIZE = 640,
    PAGE_SIZE = 480,
    MOST_TURN_MARKS = 4096,
};

void tr_write_map_svg(tr_text *text, const tr_map *map, const char *description)
{
    tr_text caption = {0};
    tr_text_printf(&caption, "%s\n", description);
    tr_text_add(&caption, _("Walls are grey, and numbered as in the map's file. Tanks are black, "
                            "with their player's number."));
    if (map->crate_count > 0 || map->barrel_count > 0) {
        tr_text_printf(&caption, " %s", _("A crate is +, and a barrel is !."));
    }
    tr_write_svg(text, &(tr_drawing){.scene.map = map, .shows_start = true}, MAP_SIZE,
                 tr_slice_of(map->name), tr_text_slice(&caption));
    tr_text_free(&caption);
}

void tr_write_page_svg(tr_text *text, const tr_story *story, int32_t page, const char *subject)
{
    tr_explanation explanation = tr_explain(story, page);
    const tr_drawing drawing = tr_drawing_of_page(story, page, &explanation);
    tr_text caption = {0};
    for (int32_t i = 0; i < explanation.working_count; i++) {
        tr_write_working(&caption, &explanation.working[i]);
        tr_text_add(&caption, "\n");
    }
    tr_text_printf(&caption, "%s\n%s · ", tr_text_string(&explanation.sentence), subject);
    tr_text_printf(&caption, _("page %d of %d"), (int)page + 1, (int)story->page_count);
    tr_write_svg(text, &drawing, PAGE_SIZE, tr_text_slice(&explanation.title),
                 tr_text_slice(&caption));
    tr_text_free(&caption);
    tr_explanation_free(&explanation);
}

/* A turn being drawn. Marks past the limit are left out. */
typedef struct {
    tr_mark marks[MOST_TURN_MARKS];
    int32_t count;
} turn_marks;

static void add_mark(turn_marks *turn, tr_mark_kind kind, tr_real_point from, tr_real_point to)
{
    if (turn->count < MOST_TURN_MARKS) {
        turn->marks[turn->count++] = (tr_mark){kind, {from.x, from.y, to.x, to.y}};
    }
}

static void mark_action(turn_marks *turn, const tr_state *before, const tr_outcome *outcome,
                        const tr_state *after)
{
    for (int32_t tank = 0; tank < tr_tank_count(before); tank++) {
        const tr_box from = before->tanks[tank].hull;
        const tr_box to = after->tanks[tank].hull;
        if (from.x0 != to.x0 || from.y0 != to.y0) {
            add_mark(turn, TR_MARK_OUTLINE, tr_real_point_of(tr_corner(to, 0)),
                     tr_real_point_of(tr_corner(to, 3)));
        }
    }
    for (int32_t i = 1; i < outcome->path_count; i++) {
        add_mark(turn, TR_MARK_PATH, outcome->path[i - 1], outcome->path[i]);
    }
    if (outcome->path_count > 0) {
        add_mark(turn, TR_MARK_EXIT, outcome->end, outcome->end);
    }
}

bool tr_write_turn_svg(tr_text *text, const tr_history *history, int32_t turn)
{
    int32_t first = 0;
    while (first < history->count && history->entries[first].turn != turn) {
        first++;
    }
    turn_marks *marks = first < history->count ? calloc(1, sizeof *marks) : NULL;
    if (marks == NULL) {
        text->failed = text->failed || first < history->count;
        return first < history->count;
    }
    tr_state start = tr_history_state(history, first);
    tr_state state = start;
    tr_text caption = {0};
    for (int32_t i = first; i < history->count && history->entries[i].turn == turn; i++) {
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        mark_action(marks, &before, &outcome, &state);
        tr_narrate(&caption, &before, &outcome);
        tr_text_add(&caption, "\n");
        start.tanks[outcome.tank].cannon = state.tanks[outcome.tank].cannon;
    }
    const tr_drawing drawing = {.scene = {.map = start.setup->map, .state = &start},
                                .more = marks->marks,
                                .more_count = marks->count};
    tr_write_svg(text, &drawing, MAP_SIZE, tr_slice_of(tr_phrase_of(_("Turn %d"), (int)turn).text),
                 tr_text_slice(&caption));
    tr_text_free(&caption);
    free(marks);
    return true;
}
