/* Cutting a trace into pages and stages. */
#include "teaching/explain/story.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void tr_add_verdict(tr_trace *trace, const char *function, tr_obstacle met, tr_real_point end)
{
    tr_trace_add(trace, &(tr_trace_entry){.kind = TR_TRACE_VERDICT,
                                          .function = function,
                                          .obstacle = met,
                                          .collides = met.kind != TR_NOTHING,
                                          .point = end});
}

/* How many tests go on the page that starts at `first`. */
static int32_t page_length(const tr_trace *trace, int32_t first)
{
    if (trace->entries[first].kind != TR_TRACE_SAMPLE) {
        return 1;
    }
    int32_t end = first + 1;
    for (; end < trace->count && trace->entries[end].kind == TR_TRACE_POINT; end++) {
        if (trace->entries[end].collides) {
            return 1;
        }
    }
    return end - first;
}

/* TRANSLATORS: This and the other short names in this file are stages of the inspector. */
static const char walled_cells[] = N_("Walled cells");
static const char empty_cells[] = N_("Empty cells");

static const char *overlap_stage(tr_obstacle_kind kind)
{
    if (kind == TR_WALL) {
        return N_("Sweep");
    }
    if (kind == TR_BARREL) {
        return N_("Barrels");
    }
    return kind == TR_HULL ? N_("Tanks") : N_("Crates");
}

/* NULL for a test that belongs with the one before it. */
static const char *stage_of(const tr_trace_entry *test, const tr_page *page, const char *current)
{
    static const char *const corners[] = {N_("Corner 1"), N_("Corner 2"), N_("Corner 3"),
                                          N_("Corner 4")};
    static const char *const by_kind[] = {
        [TR_TRACE_MOVE] = N_("Position"),   [TR_TRACE_MUZZLE] = N_("Start"),
        [TR_TRACE_EDGE] = N_("Edge"),       [TR_TRACE_DIRECTION] = N_("Direction"),
        [TR_TRACE_NEAREST] = N_("Nearest"), [TR_TRACE_RANGE] = N_("Range"),
        [TR_TRACE_REBOUND] = N_("Rebound"), [TR_TRACE_ARC] = N_("Walls"),
        [TR_TRACE_BLAST] = N_("Blast"),     [TR_TRACE_VERDICT] = N_("Verdict"),
        [TR_TRACE_BARREL] = N_("Blast"),    [TR_TRACE_STRIKE] = N_("Cover"),
        [TR_TRACE_PUSH] = N_("Knockback"),  [TR_TRACE_SHAPE] = N_("Shape"),
        [TR_TRACE_CIRCLE] = N_("Walls"),    [TR_TRACE_GROW] = N_("Walls"),
        [TR_TRACE_IMPACT] = N_("Walls"),    [TR_TRACE_PUSH_OUT] = N_("Walls"),
        [TR_TRACE_SHADOWS] = N_("Walls"),   [TR_TRACE_LOOK_UP] = N_("Cells"),
    };
    switch (test->kind) {
    case TR_TRACE_CORNER:
        return corners[test->number];
    case TR_TRACE_SAMPLE:
        return page->count > 1 ? N_("Clear points") : N_("Last point");
    case TR_TRACE_POINT:
        return page->subject < 0 ? N_("Point") : NULL;
    case TR_TRACE_OVERLAP:
        return overlap_stage(test->obstacle.kind);
    case TR_TRACE_CELL:
        return test->cell.wall_count == 0 ? empty_cells : walled_cells;
    case TR_TRACE_SEAM:
        return NULL;
    case TR_TRACE_SLAB:
        if (test->obstacle.kind == TR_HULL || test->obstacle.kind == TR_BARREL) {
            return overlap_stage(test->obstacle.kind);
        }
        return current == walled_cells ? NULL : N_("Walls");
    default:
        return by_kind[test->kind];
    }
}

static const char *current_stage(const tr_story *story)
{
    return story->stage_count > 0 ? story->stages[story->stage_count - 1].name : "";
}

static void add_page(tr_story *story, tr_page page, const char *stage)
{
    if (story->stage_count == 0 || (stage != NULL && strcmp(stage, current_stage(story)) != 0)) {
        story->stages[story->stage_count++] =
            (tr_stage){stage != NULL ? stage : N_("Tests"), story->page_count};
    }
    page.stage = story->stage_count - 1;
    story->pages[story->page_count++] = page;
}

/* A burst that reaches a hull, or a crate that is taken, matters more than what was run into. */
static int32_t deciding_test(const tr_scene *scene, const tr_trace *trace)
{
    /* Against a lone wall, the test that finds a shape clear of it settles the matter. */
    if (scene->shape != NULL && scene->result->tests == 1 &&
        scene->result->wall.kind == TR_NOTHING) {
        return trace->count - 2;
    }
    for (int32_t i = 0; i < trace->count; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        const bool is_burst_on_hull =
            test->kind == TR_TRACE_BLAST && test->obstacle.kind == TR_HULL;
        if (test->collides && (is_burst_on_hull || test->obstacle.kind == TR_CRATE)) {
            return i;
        }
    }
    return tr_deciding_entry(trace);
}

static bool begin_story(tr_story *story, tr_scene scene, const tr_trace *trace)
{
    const size_t most = (size_t)trace->count + TR_MAX_ENDNOTES;
    *story = (tr_story){.scene = scene,
                        .trace = trace,
                        .pages = calloc(most, sizeof *story->pages),
                        .stages = calloc(most, sizeof *story->stages)};
    return story->pages != NULL && story->stages != NULL && trace->count > 0;
}

bool tr_story_init(tr_story *story, tr_scene scene, const tr_trace *trace)
{
    if (!begin_story(story, scene, trace)) {
        return false;
    }
    const int32_t deciding = deciding_test(&scene, trace);
    for (tr_page page = {.subject = -1, .leg = -1}; page.first < trace->count;
         page.first += page.count) {
        const tr_trace_entry *test = &trace->entries[page.first];
        page.count = page_length(trace, page.first);
        if (test->kind == TR_TRACE_CORNER || test->kind == TR_TRACE_SAMPLE) {
            page.subject = page.first;
        } else if (test->kind == TR_TRACE_DIRECTION || test->kind == TR_TRACE_EDGE) {
            page.leg = page.first;
        }
        if (page.first <= deciding) {
            story->deciding_page = story->page_count;
        }
        const bool is_plain_box = scene.shape != NULL && test->kind == TR_TRACE_OVERLAP;
        add_page(story, page,
                 is_plain_box ? N_("Walls") : stage_of(test, &page, current_stage(story)));
    }
    return true;
}

static bool found_nothing(const tr_story *story, int32_t page)
{
    const tr_trace_entry *test = tr_entry_of(story, page);
    switch (test->kind) {
    case TR_TRACE_CORNER:
    case TR_TRACE_SAMPLE:
    case TR_TRACE_CELL:
        return true;
    case TR_TRACE_POINT:
        return !test->collides && story->pages[page].subject >= 0;
    case TR_TRACE_OVERLAP:
        return !test->collides;
    case TR_TRACE_SLAB:
        return test->slab.contact == TR_MISSES;
    default:
        return false;
    }
}

static const char *stage_at(const tr_story *story, int32_t page)
{
    return story->stages[story->pages[page].stage].name;
}

/* A walk goes in and out of walled cells, which as a fold is all one stage. */
static const char *folded_stage_at(const tr_story *story, int32_t page)
{
    const char *stage = stage_at(story, page);
    return stage == walled_cells || stage == empty_cells ? N_("Cells") : stage;
}

/* The last of the pages that fold together with `first`. */
static int32_t end_of_fold(const tr_story *story, int32_t first)
{
    int32_t last = first;
    while (found_nothing(story, last) && found_nothing(story, last + 1) &&
           strcmp(folded_stage_at(story, last + 1), folded_stage_at(story, first)) == 0) {
        last++;
    }
    return last;
}

bool tr_fold_story(tr_story *folded, const tr_story *whole)
{
    if (!begin_story(folded, whole->scene, whole->trace)) {
        return false;
    }
    for (int32_t first = 0; first < tr_first_endnote(whole);) {
        const int32_t last = end_of_fold(whole, first);
        tr_page page = whole->pages[first];
        page.count = whole->pages[last].first + whole->pages[last].count - page.first;
        page.is_folded = last > first;
        if (first <= whole->deciding_page) {
            folded->deciding_page = folded->page_count;
        }
        add_page(folded, page, folded_stage_at(whole, first));
        first = last + 1;
    }
    for (int32_t i = 0; i < whole->endnote_count; i++) {
        tr_add_endnote(folded, &whole->endnotes[i]);
    }
    return true;
}

int32_t tr_same_page(const tr_story *story, const tr_story *other, int32_t page)
{
    if (page >= tr_first_endnote(other)) {
        return page - other->page_count + story->page_count;
    }
    int32_t same = tr_first_endnote(story) - 1;
    while (story->pages[same].first > other->pages[page].first) {
        same--;
    }
    return same;
}

void tr_story_free(tr_story *story)
{
    free(story->pages);
    free(story->stages);
    *story = (tr_story){0};
}

void tr_add_endnote(tr_story *story, const tr_explanation *endnote)
{
    assert(story->endnote_count < TR_MAX_ENDNOTES);
    story->endnotes[story->endnote_count++] = *endnote;
    add_page(story, (tr_page){.first = story->trace->count, .subject = -1, .leg = -1},
             N_("Difference"));
}

const tr_trace_entry *tr_entry_of(const tr_story *story, int32_t page)
{
    return story->pages[page].count > 0 ? &story->trace->entries[story->pages[page].first] : NULL;
}
