/* The pictures that are files of their own. Declared in svg.h. */
#include "teaching/explain/narrate.h"
#include "teaching/explain/svg.h"

enum {
    MAP_SIZE = 640,
    PAGE_SIZE = 480,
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

static void mark_action(tr_marks *marks, const tr_state *before, const tr_outcome *outcome,
                        const tr_state *after)
{
    for (int32_t tank = 0; tank < tr_tank_count(before); tank++) {
        const tr_box from = before->tanks[tank].hull;
        const tr_box to = after->tanks[tank].hull;
        if (from.x0 != to.x0 || from.y0 != to.y0) {
            tr_mark_box(marks, TR_MARK_OUTLINE, tr_real_box_of(to));
        }
    }
    for (int32_t i = 1; i < outcome->path_count; i++) {
        tr_mark_line(marks, TR_MARK_PATH, outcome->path[i - 1], outcome->path[i]);
    }
    if (outcome->path_count > 0) {
        tr_mark_point(marks, TR_MARK_EXIT, outcome->end);
    }
}

bool tr_write_turn_svg(tr_text *text, const tr_history *history, int32_t turn)
{
    int32_t first = 0;
    while (first < history->count && history->entries[first].turn != turn) {
        first++;
    }
    if (first == history->count) {
        return false;
    }
    tr_marks marks = {0};
    tr_state start = tr_history_state(history, first);
    tr_state state = start;
    tr_text caption = {0};
    for (int32_t i = first; i < history->count && history->entries[i].turn == turn; i++) {
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        mark_action(&marks, &before, &outcome, &state);
        tr_narrate(&caption, &before, &outcome);
        tr_text_add(&caption, "\n");
        start.tanks[outcome.tank].cannon = state.tanks[outcome.tank].cannon;
    }
    const tr_drawing drawing = {.scene = {.map = start.setup->map, .state = &start},
                                .more = &marks};
    tr_write_svg(text, &drawing, MAP_SIZE, tr_slice_of(tr_phrase_of(_("Turn %d"), (int)turn).text),
                 tr_text_slice(&caption));
    tr_text_free(&caption);
    tr_marks_free(&marks);
    return true;
}
