/* What the terminal tests know of the screens: their words, and the way to each. */
#ifndef TESTS_SUPPORT_SCREENS_H
#define TESTS_SUPPORT_SCREENS_H

#include "base/text.h"
#include "core/game/match.h"
#include "support/terminal.h"

/* If a screen is reworded, this is the place to follow it. */
#define SAYS_MENU "Classic duel"
#define SAYS_TEXTBOOK_ENTRY "Learn/Textbook duel"
#define SAYS_CONTINUE "Continue"
#define SAYS_CHECK_ENTRY "Learn/Check your code"
#define SAYS_HOST_ENTRY "More games/Host a game"
#define SAYS_JOIN_ENTRY "More games/Join a game"
#define SAYS_MAPS_ENTRY "More games/Maps"
#define SAYS_SET_UP_ENTRY "More games/Set up a game"
#define SAYS_PAST_GAMES_ENTRY "Past games"
#define SAYS_SETTINGS_ENTRY "Settings"
#define SAYS_TURN(player) "Player " #player "'s turn"
#define SAYS_WINNER(player) "Player " #player " wins"
#define SAYS_ROUND "Round "
#define SAYS_SCORE(score) "Score " score
#define SAYS_REMATCH "Rematch"
#define SAYS_WATCH "Watch the replay"
#define SAYS_ANGLE "Angle"
#define SAYS_DISTANCE "Distance"
#define SAYS_AGREE "agree"
#define SAYS_HELP "Help"
#define SAYS_HINT "Hint:"
#define SAYS_REPLAY "Replay"
#define SAYS_JUMP "Which turn"
#define SAYS_INSPECTOR "Inspector"
#define SAYS_NOT_SAVED "saved:"
#define SAYS_DAMAGED "be read"
#define SAYS_SIZE_NEEDED "80x22"
#define SAYS_START "Start the game"
#define SAYS_RULES "Rules"
#define SAYS_PRACTICE "Practice"
#define SAYS_COLOURS "Colours"
#define SAYS_KEYBOARD "Keyboard"
#define SAYS_KEYS_OWNER "Keys for"
#define SAYS_FIRE_KEY "Aim and fire"

/* It has no use, so it only cuts an animation short. */
#define PRESS_UNUSED "&"

#define SETTINGS_FILE ".config/tank-royale/settings"
#define STATE_PATH ".local/state/tank-royale"

/*
 * A small map. Player 1 stands on a wall at (0.05, 0.2), and wins at once by firing at 270;
 * player 2 is at (0.45, 0.2), and by firing at 90.
 */
#define YARD "yard.map"

/* An unfinished game on it, of these actions. */
#define YARD_RECORD "yard.record"
#define YARD_ACTIONS "up; down; fire 0; left; right; fire 180"

/* A new scratch folder with those two files in it. */
#define SCREEN_TEST(name) cmocka_unit_test_setup_teardown(name, screens_set_up, term_tear_down)
int screens_set_up(void **unused);

typedef enum {
    TAKES_TEXT = 1,   /* letters are typed into a field */
    ESCAPE_STAYS = 2, /* Esc does not close it */
    KEEPS_MOVING = 4, /* once a key has started it */
    SCROLLS = 8,      /* so its last paragraph may be cut short */
} screen_trait;

typedef struct {
    const char *name;
    const char *arguments[8];
    const char *entry; /* of the menu, to open first; or NULL */
    const char *keys;  /* to press next; or NULL */
    const char *sign;  /* ASCII that it shows, and the screen before it does not */
    unsigned traits;
} screen;

extern const screen screens[];
extern const int screen_count;

/* In a new scratch folder. `flag` is one more argument, or NULL. */
terminal *open_screen(const screen *wanted, terminal_options options, const char *flag);

/* term_settle, or for a screen that keeps moving, term_catch_up. */
void let_screen_draw(terminal *term, const screen *shown);

/* Goes down a list until the row that starts with `label` is selected. */
void select_row(terminal *term, const char *label);

/* The same, and then Enter. */
void open_entry(terminal *term, const char *label);

/* Plays an action by its keys, cutting its animation short. Not for choosing a tank. */
void press_action(terminal *term, tr_action action);

/* The saved game that was played last. End with tr_match_free. */
tr_match *latest_game(void);
int count_saved_games(void);

/* That game's actions are these: "up; fire 30". With no saved game, they are "". */
void assert_saved(terminal *term, const char *actions);
const char *saved_actions(void); /* valid until the next call */

/* A copy of the screen's text, valid until the next call. */
const char *snapshot(terminal *term);
void assert_unchanged(terminal *term, const char *before);

/* The terminal's modes, cursor and screen are as the program found them; or as a game needs. */
void assert_given_back(terminal *term);
void assert_taken_over(terminal *term);

#endif
