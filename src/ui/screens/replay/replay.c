/* The replay screen. */
#include "ui/screens/replay/replay.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "system/os/clock.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/board.h"
#include "ui/board/board_drawing.h"
#include "ui/board/panel.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

static const int pauses_ms[] = {2000, 1000, 500, 250, 125, 60};
static const char *const speed_names[] = {"0.25", "0.5", "1", "2", "4", "8"};

enum {
    USUAL_SPEED = 2,
    /* From this speed, shells are not shown in flight. */
    HASTY_SPEED = 4,
};

static const char *const help = N_(
    "# Moving through the game\n"
    "{←→} go one action back or forward, and {↑↓} ten. {Home} and {End} go to the ends.\n"
    "{earlier} and {later} go to the previous and the next marked action.\n"
    "{jump} jumps to a turn by its number.\n"
    "{Space} plays by itself, or stops. {more} and {less} change the speed.\n"
    "\n"
    "# The timeline\n"
    "The bottom row is the whole game: ○ is a miss and ● a hit, in the player's colour. Where the "
    "game can be solved, ? marks the move that threw it away. Click or drag along it to go there.\n"
    "In textbook physics, ! marks where exact physics would have ruled otherwise, and {physics} "
    "goes to the next such action.\n"
    "\n"
    "# Looking closer\n"
    "{inspect} inspects the last action, one collision test at a time.\n"
    "{hint} tells the best action here, and {threats} shades where the tank can be hit.\n"
    "{zoom} zooms.\n"
    "{play} plays on from here, as a new game. This record stays as it is.\n");

typedef struct {
    tr_match *match;
    int32_t count; /* actions to go through; undone ones are left out */
    board shown;
    painter picture;
    branch_player *play_on;
    bool running;
    int speed;
    bool has_judged;
    int32_t blunder;
    bool *is_faulty;              /* for each action; NULL in exact physics */
    int32_t checked, fault_count; /* the actions that have been looked at, and the faults in them */
} replay;

typedef enum {
    MARK_NONE,
    MARK_SHOT,
    MARK_HIT,
    MARK_BLUNDER,
    MARK_FAULT,
} mark;

/* The column for the moment when `played` actions have been made. */
static int column_of(int32_t played, int32_t count, int width)
{
    return count == 0 ? 0 : (int)((int64_t)played * (width - 1) / count);
}

static mark mark_for(const replay *viewer, int32_t action)
{
    const tr_result result = viewer->match->history.entries[action].result;
    if (action < viewer->checked && viewer->is_faulty[action]) {
        return MARK_FAULT;
    }
    if (action == viewer->blunder) {
        return MARK_BLUNDER;
    }
    return result == TR_HIT || result == TR_RAMMED ? MARK_HIT
           : result == TR_MISS                     ? MARK_SHOT
                                                   : MARK_NONE;
}

/* Where many actions share a column, the most notable shows. */
static void draw_timeline(rect row, const replay *viewer)
{
    const tr_match *match = viewer->match;
    const int32_t count = viewer->count;
    static const uint32_t glyphs[] = {L'─', L'○', L'●', '?', '!'};
    const int cursor = column_of(viewer->shown.played, count, row.width);
    int32_t next = 0;
    for (int column = 0; column < row.width; column++) {
        mark best = MARK_NONE;
        ink colour = column < cursor ? INK_TEXT : INK_LINE;
        for (; next < count && column_of(next + 1, count, row.width) == column; next++) {
            const tr_entry *entry = &match->history.entries[next];
            const mark own = mark_for(viewer, next);
            if (own > best) {
                best = own;
                colour = own == MARK_FAULT     ? INK_FIRE
                         : own == MARK_BLUNDER ? INK_ACCENT
                                               : side_ink(&match->map, entry->player);
            }
        }
        const uint32_t glyph = best != MARK_NONE  ? glyphs[best]
                               : column == cursor ? L'│'
                               : column < cursor  ? L'━'
                                                  : glyphs[MARK_NONE];
        canvas_put(row.x + column, row.y, column == cursor ? on(INK_ACCENT) : plain(colour), glyph);
    }
}

static int digits_in(int32_t count)
{
    return snprintf(NULL, 0, "%d", (int)count);
}

/* The bottom row, but for the counter at its left. */
static rect timeline_area(const replay *viewer)
{
    const int x = 2 * digits_in(viewer->count) + 3;
    return (rect){x, canvas_area().height - 1, canvas_area().width - x - 1, 1};
}

static void draw_replay(const void *subject)
{
    const replay *viewer = subject;
    const board_layout layout = draw_board(&viewer->shown, C_("heading", "Replay"));
    rect room = layout.panel;
    draw_standings(&room, &viewer->shown, NULL);

    draw_heading(take_rows(&room, 1),
                 tr_phrase_of(_("Turn %d"), (int)viewer->shown.state.turn).text);
    tr_text keys = {0};
    tr_text_printf(&keys, "%s  %s  ", _("{←→} step"),
                   viewer->running ? _("{Space} stop") : _("{Space} play"));
    tr_text_printf(&keys, _("{less}{more} speed ×%s"), speed_names[viewer->speed]);
    if (viewer->fault_count > 0) {
        tr_text_printf(&keys, "  %s", _("{physics} next fault (!)"));
    }
    tr_text_printf(&keys, "  %s",
                   _("{jump} jump  {play} play on  {inspect} inspect  {help} help  {leave} leave"));
    take_rows(&room, draw_hints(room, tr_text_string(&keys)));
    tr_text_free(&keys);
    take_gap(&room, &viewer->shown);
    draw_log(&room, layout.panel, &viewer->shown, "");

    const rect line = timeline_area(viewer);
    canvas_fill((rect){0, line.y, canvas_area().width, 1}, on(INK_RAISED), ' ');
    canvas_printf(1, line.y, plain(INK_TEXT), "%*d/%d", digits_in(viewer->count),
                  (int)viewer->shown.played, (int)viewer->count);
    draw_timeline(line, viewer);
    mouse_area(line);
}

static void add_remarks(replay *viewer)
{
    const int32_t played = viewer->shown.played;
    if (played > 0 && played - 1 == viewer->blunder) {
        board_say(&viewer->shown, INK_ACCENT, _("This is the move that threw the game away."));
    }
    if (played == viewer->count && viewer->match->undo_used) {
        board_say(&viewer->shown, INK_TEXT, _("Undo was used in this game."));
    }
}

static void go_to(replay *viewer, int32_t played)
{
    tr_history *history = &viewer->match->history;
    tr_history_seek(history, tr_clamp(played, 0, viewer->count));
    board_sync(&viewer->shown);
    if (history->played > 0) {
        tr_outcome outcome;
        recall_outcome(history, history->played - 1, &outcome);
        board_tell_of(&viewer->shown, &outcome);
    }
    add_remarks(viewer);
}

static void step_forward(replay *viewer)
{
    tr_history *history = &viewer->match->history;
    if (history->played == viewer->count || (viewer->running && viewer->speed >= HASTY_SPEED)) {
        go_to(viewer, history->played + 1);
    } else {
        tr_outcome outcome;
        recall_outcome(history, history->played, &outcome);
        tr_history_seek(history, history->played + 1);
        board_show_action(&viewer->shown, viewer->picture, &outcome);
        add_remarks(viewer);
    }
    viewer->running = viewer->running && history->played < viewer->count;
}

static void go_to_mark(replay *viewer, int32_t by)
{
    int32_t played = viewer->shown.played + by;
    while (played > 0 && played < viewer->count && mark_for(viewer, played - 1) == MARK_NONE) {
        played += by;
    }
    go_to(viewer, played);
}

/* After the last comes the first. */
static void go_to_next_fault(replay *viewer)
{
    if (viewer->fault_count == 0) {
        board_say_only(&viewer->shown, _("No fault of textbook physics was found in this game."));
        return;
    }
    int32_t action = viewer->shown.played % viewer->count;
    while (mark_for(viewer, action) != MARK_FAULT) {
        action = (action + 1) % viewer->count;
    }
    go_to(viewer, action + 1);
}

static void jump_to_turn(replay *viewer)
{
    const tr_entry *entries = viewer->match->history.entries;
    const int32_t last = tr_history_state(&viewer->match->history, viewer->count).turn;
    tr_phrase question = tr_phrase_of(_("Which turn, from 1 to %d?"), (int)last);
    for (text_field field = {{0}};
         ask_for_text(viewer->picture, _("Jump"), &field, "%s", question.text);) {
        uint64_t turn = 0;
        if (tr_read_whole(tr_trim(tr_slice_of(field.text)), &turn) && turn >= 1 &&
            turn <= (uint64_t)last) {
            int32_t played = 0;
            while (played < viewer->count && entries[played].turn < (int32_t)turn) {
                played++;
            }
            go_to(viewer, played);
            return;
        }
        question = tr_phrase_of(_("There is no such turn. Give a number from 1 to %d."), (int)last);
        field.text[0] = '\0';
    }
}

static void play_from_here(replay *viewer)
{
    if (viewer->shown.state.winner != TR_STILL_PLAYING) {
        board_say_only(&viewer->shown, _("The game is over here. Go back to play on."));
        return;
    }
    tr_error error;
    tr_match *branch = tr_match_branch(viewer->match, viewer->shown.played, &error);
    if (branch == NULL) {
        tell_error(viewer->picture, _("No game"), NULL, &error);
        return;
    }
    viewer->play_on(viewer->picture, branch);
}

static void take_key(replay *viewer, keypress key)
{
    const control meaning = meaning_of(key);
    const int32_t played = viewer->shown.played;
    if (key.code == INPUT_SPACE || key.code == INPUT_ENTER) {
        viewer->running = !viewer->running;
        if (viewer->running && played == viewer->count) {
            go_to(viewer, 0);
        }
        return;
    }
    if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
        viewer->speed = tr_clamp(viewer->speed + (meaning == CONTROL_MORE ? 1 : -1), 0,
                                 TR_COUNT_OF(pauses_ms) - 1);
        return;
    }
    viewer->running = viewer->running && (meaning == CONTROL_ZOOM || meaning == CONTROL_THREATS);
    if (key.code == INPUT_HOME || key.code == INPUT_END) {
        go_to(viewer, key.code == INPUT_HOME ? 0 : viewer->count);
    } else if (key.code == INPUT_CLICK || key.code == INPUT_DRAG) {
        const rect line = timeline_area(viewer);
        go_to(viewer, (int32_t)lround((double)(key.x - line.x) / (line.width - 1) * viewer->count));
    } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        go_to(viewer, played + (key.code == INPUT_WHEEL_UP ? -1 : 1));
    } else if (meaning == CONTROL_RIGHT || meaning == CONTROL_REDO) {
        step_forward(viewer);
    } else if (meaning == CONTROL_LEFT || meaning == CONTROL_UNDO) {
        go_to(viewer, played - 1);
    } else if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
        go_to(viewer, played + (meaning == CONTROL_UP ? -10 : 10));
    } else if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        go_to_mark(viewer, meaning == CONTROL_LATER ? 1 : -1);
    } else if (meaning == CONTROL_PHYSICS) {
        go_to_next_fault(viewer);
    } else if (meaning == CONTROL_JUMP) {
        jump_to_turn(viewer);
    } else if (meaning == CONTROL_PLAY_FROM_HERE) {
        play_from_here(viewer);
    } else if (meaning == CONTROL_HELP) {
        show_help(C_("heading", "Replay"), _(help));
    } else {
        take_board_key(&viewer->shown, viewer->picture, meaning);
    }
}

/* While no key is waiting. It gives way to one, and goes on where it left off. */
static void look_for_blunder(replay *viewer)
{
    show(viewer->picture);
    if (prepare_advice(&viewer->shown)) {
        tr_history whole = viewer->match->history;
        whole.count = viewer->count;
        tr_history_seek(&whole, viewer->count);
        viewer->blunder = tr_find_blunder(viewer->shown.adviser, &whole);
        viewer->has_judged = true;
    }
}

/* For a moment at a time, so that keys are answered in a long game. True if there is more to do. */
static bool look_for_faults(replay *viewer)
{
    if (viewer->is_faulty == NULL || viewer->checked == viewer->count) {
        return false;
    }
    const tr_history *history = &viewer->match->history;
    const int64_t start = milliseconds_now();
    tr_state state = tr_history_state(history, viewer->checked);
    while (viewer->checked < viewer->count && milliseconds_now() - start < UNNOTICED_MS / 2) {
        const tr_action action = history->entries[viewer->checked].action;
        const bool found = tr_find_fault(&state, action).found;
        viewer->is_faulty[viewer->checked++] = found;
        viewer->fault_count += found;
        tr_apply(&state, action, &(tr_outcome){0}, NULL);
    }
    return viewer->checked < viewer->count;
}

void replay_screen(tr_match *match, const char *notice, branch_player *play_on)
{
    replay viewer = {.match = match,
                     .count = match->history.played,
                     .play_on = play_on,
                     .speed = USUAL_SPEED,
                     .blunder = -1};
    viewer.picture = (painter){draw_replay, &viewer};
    if (match->setup.rules.physics == TR_TEXTBOOK) {
        viewer.is_faulty = calloc((size_t)viewer.count + 1, sizeof *viewer.is_faulty);
    }
    tr_history_seek(&match->history, 0);
    board_init(&viewer.shown, match);
    if (notice[0] != '\0') {
        board_say(&viewer.shown, INK_ACCENT, "%s", notice);
    }
    for (;;) {
        const bool is_looking = look_for_faults(&viewer);
        if (!viewer.has_judged && !viewer.running && !is_looking) {
            look_for_blunder(&viewer);
        }
        const keypress key = wait_for_key(viewer.picture, viewer.running ? pauses_ms[viewer.speed]
                                                          : is_looking   ? 0
                                                                         : NO_TIMEOUT);
        if (closes_screen(key)) {
            break;
        }
        if (key.code != INPUT_TIMEOUT) {
            take_key(&viewer, key);
        } else if (viewer.running) {
            step_forward(&viewer);
        }
    }
    free(viewer.is_faulty);
    board_free(&viewer.shown);
    tr_history_seek(&match->history, viewer.count);
}
