/* The inspector's keys, and which story and page they lead to. */
#include "ui/inspector/inspector.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "core/formats/action_text.h"
#include "system/os/files.h"
#include "teaching/explain/names.h"
#include "teaching/explain/svg.h"
#include "ui/inspector/diagram.h"
#include "ui/inspector/panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pager.h"

enum {
    NUMBER_WIDTH = 5, /* of a line number in the source */
};

static bool is_comment(tr_slice line)
{
    line = tr_trim(line);
    return line.length > 0 &&
           (line.start[0] == '/' ||
            (line.start[0] == '*' && (line.length == 1 || strchr(" /", line.start[1]) != NULL)));
}

static void put_source(rect *room, const void *subject)
{
    const tr_source *source = subject;
    int number = source->line;
    for (tr_slice rest = source->text; rest.length > 0; number++) {
        const tr_slice line = tr_take_until(&rest, '\n');
        canvas_printf(room->x, room->y, plain(INK_LINE), "%*d", NUMBER_WIDTH - 1, number);
        take_rows(room, draw_code_line(room->x + NUMBER_WIDTH, room->y, room->width - NUMBER_WIDTH,
                                       plain(is_comment(line) ? INK_DIM : INK_TEXT), line));
    }
}

void ui_show_source(tr_source source, const char *function)
{
    if (source.file != NULL) {
        show_page(_("Source"), tr_phrase_of(_("%s() in %s"), function, source.file).text, INT_MAX,
                  (page_content){put_source, &source}, CONTROL_VIEW);
    }
}

/* The function that made the page's test, if there is one. */
static void show_function(const tr_trace_entry *test)
{
    if (test != NULL) {
        ui_show_source(tr_source_of(test->function), test->function);
    }
}

static void show_inspector_help(void)
{
    static const char *const paragraphs[] = {
        N_("The game has just played this action again, and its collision code has written down "
           "each "
           "test that it made. You are reading that record; nothing is worked out for show.\n"),
        N_("# Keys\n"
           "{←} {→} the test before or after; {PgUp} {PgDn} ten at a time\n"
           "{↑} {↓} the stage before or after: a corner, the sweep, a run of clear points\n"
           "{jump} or {Enter} the test that decided; again, why the two physics differ\n"
           "{Home} {End} the first page or the last\n"
           "{view} the source of the function that made the test\n"
           "{save} save this page as an SVG picture\n"
           "{physics} the same action under the other physics\n"
           "{earlier} {later} an earlier or a later action of the game\n"
           "{more} {less} scroll the text, if it does not fit\n"
           "{zoom} zoom\n"),
        N_("# Folds\n"
           "Tests that found nothing are folded into one page for each corner, or for each run of "
           "points, walls or cells. {undo} unfolds them all, and folds them again.\n"),
        N_("# The picture\n"
           "The wall or tank being tested is lit up.\n"
           "A dotted box is where the hull would go, or the area that it sweeps.\n"
           "● the point in question; in a slab test, the later entry\n"
           "○ in a slab test, the earlier exit\n"
           "· a point that was tested earlier\n"
           "The lens magnifies the place where the test is decided, as much as it takes.\n"
           "On the bar above the text, ● is this page and ▲ is the test that decided.\n"),
        N_("# Words\n"
           "The hull is a tank's box, without its cannon. The sweep is the box around a hull "
           "before and "
           "after a step.\n"
           "A grid's walls are named by column and row, from 0 at the top left, as in its file. A "
           "cell of the walk is named by its lower-left corner.\n"
           "A slab is the strip between two opposite sides of a box, carried on for ever. A ray is "
           "in "
           "the box while it is in both of its slabs. Each of its sums is (edge-start)/dx or "
           "(edge-start)/dy: how far along the ray it crosses that edge.\n"
           "Numbers have four decimals, or more where it takes more to tell two apart."),
    };
    show_help_in_parts(_("The inspector"), paragraphs, TR_COUNT_OF(paragraphs));
}

typedef struct {
    const tr_history *history;       /* NULL outside a game */
    int32_t action;                  /* in the history */
    const tr_inspection *inspection; /* NULL for a bare trace */
    tr_physics physics;              /* the one shown */
    const tr_story *whole;
    tr_story folded;
    const tr_story *story; /* one of those two */
    int32_t page;
    pager *text;
    bool zoomed, is_unfolded;
    const char *subject;
} inspector;

static bool can_compare(const inspector *screen)
{
    return screen->inspection != NULL && screen->inspection->no_other == NULL;
}

static void draw_bars(const inspector *screen)
{
    if (can_compare(screen) || (screen->inspection != NULL && screen->history != NULL)) {
        const bool exact = screen->physics == TR_EXACT;
        const char *played = exact ? _("exact physics") : _("textbook physics");
        const char *supposed = exact ? _("what if: exact physics") : _("what if: textbook physics");
        title_printf(_("Inspector"), "%s · %s", screen->subject,
                     screen->physics == screen->inspection->played ? played : supposed);
    } else {
        draw_title(_("Inspector"), screen->subject);
    }

    /* Hints that do not fit are dropped from the end. */
    const char *const hints[] = {
        _("{←→} test"),
        hidden_rows(screen->text) > 0 ? _("{more}{less} scroll") : NULL,
        _("{jump} decider"),
        screen->is_unfolded ? _("{undo} fold") : NULL,
        _("{view} code"),
        can_compare(screen) ? _("{physics} physics") : NULL,
        _("{Esc} back"),
        _("{help} help"),
        screen->history != NULL ? _("{earlier}{later} action") : NULL,
        _("{↑↓} stage"),
        _("{save} save"),
        _("{zoom} zoom"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

static page_bar bar_of(const tr_story *story, int32_t page)
{
    return (page_bar){page, story->page_count, story->deciding_page};
}

static void draw_inspector(const void *subject)
{
    const inspector *screen = subject;
    const tr_story *story = screen->story;
    tr_explanation explanation = tr_explain(story, screen->page);
    const tr_drawing picture = tr_drawing_of_page(story, screen->page, &explanation);
    const side_by_side layout = lay_out_diagram(&picture, screen->zoomed);
    rect room = layout.panel;
    draw_diagram(&layout.seen, &picture);
    draw_progress(&room, _(story->stages[story->pages[screen->page].stage].name),
                  bar_of(story, screen->page));
    if (screen->inspection != NULL) {
        draw_comparison(&room, screen->inspection, screen->physics);
    }
    draw_stages(&room, story, screen->page);
    const rect beside = room;

    draw_explanation(&room, &explanation, screen->page == story->deciding_page, screen->text);
    draw_close_up(beside, room.height, &layout.seen, &picture);
    tr_explanation_free(&explanation);
    draw_bars(screen);
}

static rect panel_of(const inspector *screen)
{
    return lay_out_diagram(&(tr_drawing){.scene = screen->story->scene}, screen->zoomed).panel;
}

static void save_page(const inspector *screen)
{
    const painter behind = {draw_inspector, screen};
    text_field name = {0};
    snprintf(name.text, sizeof name.text, "page-%d.svg", (int)screen->page + 1);
    tr_text svg = {0};
    tr_write_page_svg(&svg, screen->story, screen->page, screen->subject);
    while (ask_for_path(
        behind, _("Save this page"), &name,
        _("Name the SVG file. It goes in the current folder, unless you give a path."))) {
        tr_error error;
        const bool exists = access(name.text, F_OK) == 0;
        if (exists && !ask_yes_or_no(behind, _("Replace this file?"), "%s", name.text)) {
            continue;
        }
        if (svg.failed ? TR_OUT_OF_MEMORY(&error)
                       : write_file(name.text, tr_text_slice(&svg),
                                    exists ? REPLACE_EXISTING : KEEP_EXISTING, &error)) {
            tell(behind, _("The page is saved"), "%s", name.text);
            break;
        }
        tell_error(behind, _("The page was not saved"), name.text, &error);
    }
    tr_text_free(&svg);
}

/* Without the memory to fold it, it is shown whole. */
static void show_story(inspector *screen, const tr_story *whole)
{
    tr_story_free(&screen->folded);
    screen->whole = whole;
    screen->is_unfolded = screen->is_unfolded || !tr_fold_story(&screen->folded, whole);
    screen->story = screen->is_unfolded ? whole : &screen->folded;
}

static void fold_or_unfold(inspector *screen)
{
    const tr_story *before = screen->story;
    if (screen->is_unfolded) {
        screen->is_unfolded = false;
        show_story(screen, screen->whole);
    } else {
        screen->is_unfolded = true;
        screen->story = screen->whole;
    }
    screen->page = tr_same_page(screen->story, before, screen->page);
}

static void show_physics(inspector *screen, tr_physics physics)
{
    screen->physics = physics;
    show_story(screen, &screen->inspection->trials[physics].story);
}

/* The two stories have little in common, so keep only to the start, or to an endnote. */
static void switch_physics(inspector *screen)
{
    const int32_t endnote = screen->page - tr_first_endnote(screen->story);
    show_physics(screen, tr_other_physics(screen->physics));
    if (endnote >= 0) {
        screen->page = tr_first_endnote(screen->story) + endnote;
    } else if (screen->page > 0) {
        screen->page = screen->story->deciding_page;
    }
}

/* Where a key leads, which may be off either end. */
static int32_t page_after(const tr_story *story, int32_t page, rect bar, keypress key)
{
    const int32_t stage = story->pages[page].stage;
    switch (meaning_of(key)) {
    case CONTROL_UP:
        return story->stages[story->pages[tr_max(0, page - 1)].stage].first_page;
    case CONTROL_DOWN:
        return stage + 1 < story->stage_count ? story->stages[stage + 1].first_page : page + 1;
    case CONTROL_JUMP:
    case CONTROL_CONFIRM:
        return page == story->deciding_page && story->endnote_count > 0 ? tr_first_endnote(story)
                                                                        : story->deciding_page;
    default:
        return turned_page(bar_of(story, page), bar, key);
    }
}

/* The nearest action, from `action` on in `direction`, for which anything was tested; or -1. */
static int32_t tested_action(const tr_history *history, int32_t action, int direction)
{
    for (; action >= 0 && action < history->count; action += direction) {
        const tr_result result = history->entries[action].result;
        if (result != TR_CHOSEN && result != TR_ENDED && result != TR_REFUSED &&
            !tr_is_declaration(history->entries[action].action.kind)) {
            return action;
        }
    }
    return -1;
}

/* Returns the action of the history to go on to, or -1 to close. */
static int32_t browse(inspector *screen)
{
    for (;;) {
        const keypress key = wait_for_key((painter){draw_inspector, screen}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || meaning == CONTROL_INSPECT) {
            return -1;
        }
        if (screen->history != NULL && (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER)) {
            const int direction = meaning == CONTROL_LATER ? 1 : -1;
            const int32_t next =
                tested_action(screen->history, screen->action + direction, direction);
            if (next >= 0) {
                return next;
            }
        } else if (meaning == CONTROL_PHYSICS && can_compare(screen)) {
            switch_physics(screen);
        } else if (meaning == CONTROL_UNDO) {
            fold_or_unfold(screen);
        } else if (meaning == CONTROL_ZOOM) {
            screen->zoomed = !screen->zoomed;
        } else if (meaning == CONTROL_SAVE) {
            save_page(screen);
        } else if (meaning == CONTROL_VIEW) {
            show_function(tr_entry_of(screen->story, screen->page));
        } else if (meaning == CONTROL_HELP) {
            show_inspector_help();
        } else if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
            scroll_pager(screen->text, key);
        } else {
            screen->text->first_row = 0;
            screen->page = tr_clamp(page_after(screen->story, screen->page, panel_of(screen), key),
                                    0, screen->story->page_count - 1);
        }
    }
}

static void tell_nothing_to_inspect(const char *text)
{
    tell(title_alone(_("Inspector")), _("Nothing to inspect"), "%s", text);
}

void ui_inspect(const tr_history *history, int32_t action_index)
{
    inspector screen = {.history = history,
                        .action = tested_action(history, action_index, -1),
                        .text = &(pager){0}};
    if (screen.action < 0) {
        tell_nothing_to_inspect(
            _("Take a step or fire a shot first. Then come back, and see each test that the "
              "game made."));
    }
    while (screen.action >= 0) {
        const tr_entry *entry = &history->entries[screen.action];
        const tr_state before = tr_history_state(history, screen.action);
        tr_inspection *inspection = tr_inspect(&before, entry->action);
        if (inspection == NULL) {
            tell_nothing_to_inspect(_("There is not enough memory."));
            break;
        }
        screen.inspection = inspection;
        show_physics(&screen, inspection->played);
        screen.page = tr_fault_in(inspection).found ? tr_first_endnote(screen.story) : 0;
        const tr_phrase subject =
            tr_phrase_of(_("Turn %d, player %d: %s"), (int)entry->turn, (int)entry->player + 1,
                         tr_write_action(entry->action).text);
        screen.subject = subject.text;
        screen.action = browse(&screen);
        tr_inspection_free(inspection);
    }
    tr_story_free(&screen.folded);
}

void ui_inspect_action(const tr_inspection *inspection, const char *subject, int32_t page)
{
    inspector screen = {.inspection = inspection, .subject = subject, .text = &(pager){0}};
    show_physics(&screen, inspection->played);
    screen.page = tr_same_page(screen.story, screen.whole, page);
    /* The very test that was asked for must be seen. */
    if (screen.story->pages[screen.page].is_folded) {
        fold_or_unfold(&screen);
        screen.page = page;
    }
    browse(&screen);
    tr_story_free(&screen.folded);
}

void ui_inspect_trace(tr_scene scene, const tr_trace *trace, const char *subject)
{
    tr_story story;
    if (tr_story_init(&story, scene, trace)) {
        inspector screen = {.subject = subject, .text = &(pager){0}};
        show_story(&screen, &story);
        browse(&screen);
        tr_story_free(&screen.folded);
    } else {
        tell_nothing_to_inspect(_("There is not enough memory."));
    }
    tr_story_free(&story);
}
