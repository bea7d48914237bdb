/* Whatever the action, the inspector's words fit the smallest window, and its point is in sight. */
#include "core/formats/map_text.h"
#include "support/sample_actions.h"
#include "support/testing.h"
#include "ui/inspector/diagram.h"
#include "ui/inspector/panel.h"
#include "ui/term/display.h"
#include "ui/widgets/widgets.h"

enum {
    MOST_HIDDEN = 3,
    MOST_PAGES_DRAWN = 12
};

static bool shows_glyph(rect area, uint32_t glyph)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (canvas_cell(x, y).glyph == glyph) {
                return true;
            }
        }
    }
    return false;
}

static void check_page(const tr_inspection *inspection, const tr_story *story, int32_t page)
{
    tr_explanation explanation = tr_explain(story, page);
    const tr_drawing picture = tr_drawing_of_page(story, page, &explanation);
    canvas_begin(LEAST_COLUMNS, LEAST_ROWS, (abilities){GLYPHS_ASCII, 0});
    const side_by_side layout = lay_out_diagram(&picture, false);
    rect room = layout.panel;
    draw_progress(&room, "", (page_bar){page, story->page_count, story->deciding_page});
    draw_comparison(&room, inspection, inspection->played);
    /* A slab test that the other physics disputes may lose its last lines until it is scrolled. */
    pager scroll = {0};
    draw_explanation(&room, &explanation, true, &scroll);
    const int hidden = hidden_rows(&scroll);
    if (hidden > (explanation.working_count < 7 ? 0 : MOST_HIDDEN)) {
        fail_msg("\"%s\" has %d rows too many", tr_text_string(&explanation.title), hidden);
    }

    const tr_trace_entry *test = tr_entry_of(story, page);
    draw_diagram(&layout.seen, &picture);
    draw_close_up(layout.panel, layout.panel.height, &layout.seen, &picture);
    if (test != NULL && test->kind == TR_TRACE_POINT) {
        const rect below_the_bar = inset(layout.panel, 0, 2);
        assert_true(shows_glyph(below_the_bar, '*'));
    }
    tr_explanation_free(&explanation);
}

/* Every test is on one page, and none that found anything is hidden in a fold. */
static void check_folds(const tr_inspection *inspection, const tr_story *whole)
{
    tr_story folded;
    assert_true(tr_fold_story(&folded, whole));
    int32_t next = 0;
    for (int32_t page = 0; page < tr_first_endnote(&folded); page++) {
        assert_int_equal(folded.pages[page].first, next);
        assert_int_equal(tr_same_page(&folded, whole, tr_same_page(whole, &folded, page)), page);
        for (int32_t i = 0; i < folded.pages[page].count; i++, next++) {
            assert_false(folded.pages[page].is_folded && whole->trace->entries[next].collides);
        }
        if (folded.pages[page].is_folded) {
            check_page(inspection, &folded, page);
        }
    }
    assert_int_equal(next, whole->trace->count);
    assert_ptr_equal(tr_entry_of(&folded, folded.deciding_page),
                     tr_entry_of(whole, whole->deciding_page));
    tr_story_free(&folded);
}

static void check_action(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = tr_inspect(before, action);
    const tr_story *story = &inspection->trials[inspection->played].story;
    const int32_t gap = 1 + story->page_count / MOST_PAGES_DRAWN;
    for (int32_t page = 0; page < story->page_count; page++) {
        if (page % gap == 0 || page >= story->deciding_page) {
            check_page(inspection, story, page);
        }
    }
    check_folds(inspection, story);
    tr_inspection_free(inspection);
}

TEST(every_page_fits)
{
    play_sample_actions(40, check_action);
    canvas_free();
}

TEST(a_crate_shows_through_the_hull_that_takes_it)
{
    static const tr_real_box hull = {0.4, 0.4, 0.6, 0.6};
    tr_map map;
    tr_error error;
    assert_true(tr_read_map(tr_slice_of("tank 1 0.1 0.1\ntank 2 0.8 0.8\n"), &map, &error));
    tr_explanation explanation = {0};
    tr_mark_box(&explanation.marks, TR_MARK_MOVING, hull);
    tr_mark_box(&explanation.marks, TR_MARK_PIECE, (tr_real_box){0.45, 0.45, 0.55, 0.55});
    const tr_drawing picture = {.scene.map = &map, .explanation = &explanation};
    canvas_begin(LEAST_COLUMNS, LEAST_ROWS, (abilities){GLYPHS_ASCII, 0});
    const view seen = lay_out_diagram(&picture, false).seen;
    draw_diagram(&seen, &picture);
    assert_true(shows_glyph(seen.area, 'X'));
    canvas_free();
    tr_explanation_free(&explanation);
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_fits),
        cmocka_unit_test(a_crate_shows_through_the_hull_that_takes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
