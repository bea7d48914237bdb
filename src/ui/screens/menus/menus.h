/*
 * The main menu, the past games, the settings and setting a game up. Those with state return what
 * the user has asked for, and take up where they left off when they are run again.
 */
#ifndef TR_UI_SCREENS_MENUS_MENUS_H
#define TR_UI_SCREENS_MENUS_MENUS_H

#include "core/game/options.h"
#include "system/store/saved_games.h"
#include "ui/screens/menus/setup_form.h"
#include "ui/widgets/screen.h"

typedef enum {
    GO_BACK,
    GO_PLAY,
    GO_BRAWL,
    GO_CONTINUE,
    GO_MISSIONS,
    GO_REPLAY,
    GO_MAPS,
    GO_SETUP,
    GO_HOST,
    GO_JOIN,
    GO_LESSONS,
    GO_CHECK,
    GO_LAB,
    GO_CONVOY,
    GO_PAST_GAMES,
    GO_SETTINGS,
} destination;

/* Its pointers last until the screen that gave it is run again, or closed. */
typedef struct {
    destination next;
    painter behind; /* for a dialog */
    tr_options options;
    const char *record; /* to continue or replay */
} menu_choice;

enum {
    MOST_MENU_ENTRIES = 24
};

typedef enum {
    PAGE_HOME,
    PAGE_LEARN,
    PAGE_MORE_GAMES,
} menu_page;

typedef struct {
    menu_page page;
    tr_options options; /* from the command line */
    char *unfinished;
    tr_level opponents[MOST_MENU_ENTRIES]; /* for each entry */
    int listed[MOST_MENU_ENTRIES];         /* the entries that are shown */
    int count, selected;
} main_menu;

/* An opponent in `options` comes before `brawl_opponent`. */
main_menu open_menu(const tr_options *options, tr_level brawl_opponent);
void set_brawl_opponent(main_menu *home, tr_level opponent);
menu_choice run_menu(main_menu *home);
void close_menu(main_menu *home);

/* Start from {0}. */
typedef struct {
    name_list list;
    struct past_game *rows; /* filled in as they are drawn */
    int selected;
    bool was_continued; /* the selected game */
} past_games;

menu_choice run_past_games(past_games *games);
void close_past_games(past_games *games);

void change_settings(void);

/* Opens on the last choices, or the first time, on `options`. False if no map could be loaded. */
bool open_setup(setup_form *game, const tr_options *options, bool is_hosted);

/* True if the user starts the game that the form describes, and false if they go back. */
bool run_setup(setup_form *game);
void close_setup(setup_form *game);

#endif
