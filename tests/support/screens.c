/* The table of screens. Give each new screen a row: many tests then cover it. */
#include "support/screens.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/formats/record.h"
#include "support/games.h"
#include "system/store/saved_games.h"

#define MENU                                                                                       \
    {                                                                                              \
        "--seed", "1"                                                                              \
    }
#define DUEL                                                                                       \
    {                                                                                              \
        "play", YARD                                                                               \
    }
#define TACTICS                                                                                    \
    {                                                                                              \
        "play", "--rules", "tactics", "--seed", "1"                                                \
    }
#define LAB                                                                                        \
    {                                                                                              \
        "lab", YARD                                                                                \
    }
#define REPLAY                                                                                     \
    {                                                                                              \
        "replay", YARD_RECORD                                                                      \
    }

enum {
    LONGEST_LIST = 60
};

const screen screens[] = {
    {"the menu", MENU, NULL, NULL, SAYS_MENU, ESCAPE_STAYS},
    {"more games", MENU, "More games", NULL, "Set up a game", 0},
    {"the map picker", MENU, SAYS_MAPS_ENTRY, NULL, "labyrinth", 0},
    {"set-up", MENU, SAYS_SET_UP_ENTRY, NULL, SAYS_START, 0},
    {"joining", MENU, SAYS_JOIN_ENTRY, NULL, "Type or paste", TAKES_TEXT},
    {"past games", MENU, SAYS_PAST_GAMES_ENTRY, NULL, "No games", 0},
    {"settings", MENU, SAYS_SETTINGS_ENTRY, NULL, SAYS_FIRE_KEY, 0},
    {"a duel", DUEL, NULL, "w", SAYS_TURN(2), ESCAPE_STAYS},
    {"tactics", TACTICS, NULL, NULL, SAYS_TURN(1), ESCAPE_STAYS},
    {"aiming", DUEL, NULL, "q4", SAYS_ANGLE, TAKES_TEXT},
    {"aiming a lob", TACTICS, NULL, "e30\r1", SAYS_DISTANCE, TAKES_TEXT},
    {"asking to undo", DUEL, NULL, "q0\ru", SAYS_AGREE, 0},
    {"victory", DUEL, NULL, "q270\r" PRESS_UNUSED, SAYS_REMATCH, 0},
    {"help", DUEL, NULL, "?", SAYS_HELP, SCROLLS},
    {"a replay", REPLAY, NULL, PRESS_END, SAYS_REPLAY, 0},
    {"jumping to a turn", REPLAY, NULL, "j1", SAYS_JUMP, TAKES_TEXT},
    {"the inspector", DUEL, NULL, "q30\ri", SAYS_INSPECTOR, 0},
    {"the missions", {"mission"}, NULL, NULL, "Missions", 0},
    {"a puzzle", {"mission", "gap"}, NULL, "h", "Spent 0", ESCAPE_STAYS},
    {"a puzzle that is won", {"mission", "gap"}, NULL, "ddq330\r" PRESS_UNUSED, "Par!", 0},
    {"the lessons", {"learn"}, NULL, NULL, "Lessons", 0},
    {"a lesson", {"learn", "1"}, NULL, NULL, "page 1", SCROLLS},
    {"the lab", LAB, NULL, NULL, "Drive", 0},
    {"the lab's comparison", LAB, NULL, "mm", "Compare", 0},
    {"the first-person view", LAB, NULL, "v", "turn 5", 0},
    {"the map editor", LAB, NULL, "b", "f save", 0},
    {"saving a map", LAB, NULL, "fab", "Type a name", TAKES_TEXT},
    {"convoy", {"convoy", "--seed", "1"}, NULL, NULL, "Convoy", KEEPS_MOVING},
};

const int screen_count = TR_COUNT_OF(screens);

int screens_set_up(void **unused)
{
    static const char yard[] = "name Yard\n"
                               "size 0.6 0.4\n"
                               "wall 0 0.1 0.2 0.2\n"
                               "tank 1 0.05 0.2\n"
                               "tank 2 0.45 0.2 angle=180\n";
    term_set_up(unused);
    write_scratch_file(YARD, yard);
    tr_match *match = make_match(yard, NULL);
    play_actions(match, YARD_ACTIONS);
    tr_text record = {0};
    tr_write_record(&record, match);
    write_scratch_file(YARD_RECORD, tr_text_string(&record));
    tr_text_free(&record);
    tr_match_free(match);
    return 0;
}

void let_screen_draw(terminal *term, const screen *shown)
{
    if ((shown->traits & KEEPS_MOVING) != 0) {
        term_catch_up(term);
    } else {
        term_settle(term);
    }
}

terminal *open_screen(const screen *wanted, terminal_options options, const char *flag)
{
    const char *arguments[TR_COUNT_OF(wanted->arguments) + 2] = {NULL};
    int count = 0;
    for (; wanted->arguments[count] != NULL; count++) {
        arguments[count] = wanted->arguments[count];
    }
    arguments[count] = flag;
    screens_set_up(NULL);
    terminal *term = term_start(options, arguments);
    term_name(term, wanted->name);
    let_screen_draw(term, wanted);
    if (wanted->entry != NULL) {
        open_entry(term, wanted->entry);
    }
    if (wanted->keys != NULL) {
        term_send(term, wanted->keys);
    }
    term_wait_for(term, wanted->sign);
    let_screen_draw(term, wanted);
    return term;
}

static bool is_selected(terminal *term, const char *label)
{
    static const char *const marks[] = {"▸", ">"};
    for (int i = 0; i < TR_COUNT_OF(marks); i++) {
        for (const char *at = term_text(term); (at = strstr(at, marks[i])) != NULL;) {
            at += strlen(marks[i]);
            if (strncmp(at + strspn(at, " "), label, strlen(label)) == 0) {
                return true;
            }
        }
    }
    return false;
}

void select_row(terminal *term, const char *label)
{
    term_settle(term);
    for (int row = 0; !is_selected(term, label); row++) {
        if (row == LONGEST_LIST) {
            term_fail(term, "no row is \"%s\"", label);
        }
        term_send(term, PRESS_DOWN);
        term_catch_up(term);
    }
}

void open_entry(terminal *term, const char *label)
{
    /* "PAGE/LINE" is a line on another page of the menu, which may be open already. */
    const char *slash = strchr(label, '/');
    if (slash != NULL) {
        char page[80];
        snprintf(page, sizeof page, "%.*s", (int)(slash - label), label);
        label = slash + 1;
        term_settle(term);
        if (!term_shows(term, label)) {
            open_entry(term, page);
        }
    }
    select_row(term, label);
    term_press(term, PRESS_ENTER);
}

void press_action(terminal *term, tr_action action)
{
    char keys[80];
    const tr_digits angle = tr_write_decimal(action.angle, 2, 0);
    if (action.kind == TR_FIRE) {
        snprintf(keys, sizeof keys, "q%.20s\ry" PRESS_UNUSED, angle.text);
    } else if (action.kind == TR_LOB) {
        snprintf(keys, sizeof keys, "e%.20s\r%.20s\ry" PRESS_UNUSED, angle.text,
                 tr_write_decimal(action.distance, 3, 0).text);
    } else {
        snprintf(keys, sizeof keys, "%c" PRESS_UNUSED,
                 tr_is_step(action.kind) ? "wasd"[action.kind] : ' ');
    }
    term_press(term, keys);
}

int count_saved_games(void)
{
    name_list list = list_saved_games();
    const int count = list.count;
    name_list_free(&list);
    return count;
}

tr_match *latest_game(void)
{
    name_list list = list_saved_games();
    assert_true(list.count > 0);
    tr_error notice;
    tr_error error;
    tr_match *match = load_record(list.names[0], &notice, &error);
    name_list_free(&list);
    if (match == NULL) {
        fail_msg("line %d of the saved game: %s", (int)error.line, error.message);
    }
    return match;
}

const char *saved_actions(void)
{
    static tr_text actions;
    tr_text_clear(&actions);
    if (count_saved_games() > 0) {
        tr_match *match = latest_game();
        for (int32_t i = 0; i < match->history.played; i++) {
            tr_text_printf(&actions, "%s%s", i > 0 ? "; " : "",
                           tr_write_action(match->history.entries[i].action).text);
        }
        tr_match_free(match);
    }
    return tr_text_string(&actions);
}

void assert_saved(terminal *term, const char *actions)
{
    const char *saved = saved_actions();
    if (strcmp(saved, actions) != 0) {
        term_fail(term, "the saved game is \"%s\", not \"%s\"", saved, actions);
    }
}

const char *snapshot(terminal *term)
{
    static tr_text copy;
    tr_text_clear(&copy);
    tr_text_add(&copy, term_text(term));
    return tr_text_string(&copy);
}

void assert_unchanged(terminal *term, const char *before)
{
    if (strcmp(term_text(term), before) != 0) {
        fprintf(stderr, "What was expected:\n%s", before);
        term_fail(term, "the screen is not as it was");
    }
}

void assert_given_back(terminal *term)
{
    const terminal_status now = term_status(term);
    term_check(term, now.modes.c_lflag == now.modes_at_start.c_lflag);
    term_check(term, now.modes.c_iflag == now.modes_at_start.c_iflag);
    term_check(term, now.modes.c_oflag == now.modes_at_start.c_oflag);
    term_check(term, memcmp(now.modes.c_cc, now.modes_at_start.c_cc, sizeof now.modes.c_cc) == 0);
    term_check(term, now.cursor_shown && !now.on_alternate_screen && !now.brackets_pastes);
    term_check(term, !now.reports_mouse);
}

void assert_taken_over(terminal *term)
{
    const terminal_status now = term_status(term);
    term_check(term, (now.modes.c_lflag & (ECHO | ICANON)) == 0 && (now.modes.c_iflag & IXON) == 0);
    term_check(term, !now.cursor_shown && now.on_alternate_screen && now.brackets_pastes);
}
