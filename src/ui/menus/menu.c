/* The main menu. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/fresh_seed.h"
#include "platform/map_files.h"
#include "platform/saved_games.h"
#include "ui/base/dialogs.h"
#include "ui/base/settings_file.h"
#include "ui/convoy/convoy_screen.h"
#include "ui/lab/lab.h"
#include "ui/lessons/lessons.h"
#include "ui/menus/logo.h"
#include "ui/menus/map_picker.h"
#include "ui/menus/screens.h"
#include "ui/play/help.h"
#include "ui/play/play.h"
#include "ui/ui.h"

enum {
    LIST_WIDTH = 32,
    WORDS_WIDTH = 36,
    GAP = 4,
    MOST_ENTRIES = 16,
};

typedef struct menu menu;

typedef struct {
    const char *name;
    void (*open)(menu *from);
    bool starts_group;
    const char *words;
} entry;

struct menu {
    tr_options options; /* from the command line */
    tr_level level;
    char *unfinished;
    const entry *listed[MOST_ENTRIES];
    int count, selected;
    painter picture;
};

static void play_named(menu *from, const char *name, const tr_options *options)
{
    tr_map map;
    tr_error error;
    if (load_map(name, options->seed, &map, &error)) {
        play_map(from->picture, &map, options);
        tr_map_free(&map);
    } else {
        tell_error(from->picture, "No game", name, &error);
    }
}

static void open_duel(menu *from)
{
    play_named(from, from->options.preset == TR_TACTICS ? TACTICS_MAP : CLASSIC_MAP,
               &from->options);
}

static void open_textbook_duel(menu *from)
{
    tr_options options = from->options;
    options.physics = TR_TEXTBOOK;
    options.preset = TR_CLASSIC;
    play_named(from, CLASSIC_MAP, &options);
}

static void open_unfinished(menu *from)
{
    play_record(from->picture, from->unfinished);
}

static void open_computer_duel(menu *from)
{
    tr_options options = from->options;
    options.seats[1] = from->level;
    play_named(from, options.preset == TR_TACTICS ? TACTICS_MAP : CLASSIC_MAP, &options);
}

static void open_tactics(menu *from)
{
    tr_options options = from->options;
    options.physics = TR_EXACT;
    options.has_preset = true;
    options.preset = TR_TACTICS;
    play_named(from, TACTICS_MAP, &options);
}

/* It gives its tanks classes, which classic rules would ignore, and has no switches of its own. */
static bool is_made_for_tactics(const tr_map *map)
{
    bool any = false;
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        any = any || map->tanks[tank].has_class;
    }
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        any = any && !map->rules.given[rule];
    }
    return any;
}

static void open_maps(menu *from)
{
    map_choice choice = {CLASSIC_MAP, from->options.seed};
    tr_map map;
    while (pick_map("Maps", &choice, &map)) {
        tr_options options = from->options;
        if (!options.has_preset && options.physics == TR_EXACT && is_made_for_tactics(&map)) {
            options.has_preset = true;
            options.preset = TR_TACTICS;
        }
        play_map(from->picture, &map, &options);
        from->options.seed = fresh_seed();
        tr_map_free(&map);
    }
}

static void open_setup(menu *from)
{
    set_up_a_game(&from->options);
}

static void open_lessons(menu *from)
{
    (void)from;
    ui_learn(NO_LESSON);
}

static void open_lab(menu *from)
{
    map_choice choice = {CLASSIC_MAP, from->options.seed};
    tr_map map;
    if (pick_map("A map for the lab", &choice, &map)) {
        ui_lab(&map, choice.name, &from->options);
        tr_map_free(&map);
    }
}

static void open_convoy(menu *from)
{
    ui_convoy(NULL, from->options.seed);
}

static void open_past_games(menu *from)
{
    (void)from;
    browse_past_games();
}

static void open_settings(menu *from)
{
    (void)from;
    change_settings();
}

static const entry entries[] = {
    {"Classic duel", open_duel, false,
     "Two players, one keyboard. Take turns to step or to fire: one hit wins.\n\n"
     "Exact physics: what touches, touches, and nothing slips through a wall."},
    {"Textbook duel", open_textbook_duel, false,
     "The same duel, with collisions as courses teach them: four corners and stepped rays.\n\n"
     "Unlike exact physics, it lets tanks enter walls and shots jump corners. Press {inspect} in "
     "the game to see why."},
    {"Continue", open_unfinished, false, "Go on with the last unfinished game."},
    {"Play the computer", open_computer_duel, false,
     "The classic duel, alone. {←→} choose the level."},
    {"Tactics", open_tactics, false,
     "Teams of tanks, with credits, classes, crates, ricochets, lobs and a closing ring.\n\n"
     "For two players. To face the computer, use \"Set up a game\"."},
    {"Maps", open_maps, false, "Play on another map: a built-in one, a random one, or your own."},
    {"Set up a game", open_setup, false,
     "Choose the map, each rule, the physics, and who plays each side. Practice games start here."},
    {"Lessons", open_lessons, true,
     "Learn how collisions work, a few minutes at a time: predict, then see the game's own code "
     "decide."},
    {"Lab and map editor", open_lab, false,
     "No turns and no opponent. Cast a ray three ways, walk a map in first person, or build one "
     "of your own."},
    {"Convoy", open_convoy, false,
     "A solo arcade game: collect crates, and keep clear of the ever longer line that you tow."},
    {"Past games", open_past_games, true,
     "Every game is kept. Replay one, or play on from any turn."},
    {"Settings", open_settings, false, "Keys, colours and the speed of animation."},
};

_Static_assert(TR_COUNT_OF(entries) <= MOST_ENTRIES, "the menu lists every entry");

static void list_entries(menu *home)
{
    const entry *selected = home->listed[home->selected];
    free(home->unfinished);
    home->unfinished = find_unfinished_game();
    home->count = home->selected = 0;
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        if (entries[i].open != open_unfinished || home->unfinished != NULL) {
            home->selected = &entries[i] == selected ? home->count : home->selected;
            home->listed[home->count++] = &entries[i];
        }
    }
}

static void draw_words(rect area, const menu *home)
{
    const entry *chosen = home->listed[home->selected];
    draw_heading(area, chosen->name);
    int y = area.y + 2;
    y += draw_markup((rect){area.x, y, area.width, area.height - 2}, plain(INK_TEXT),
                     chosen->words) +
         1;
    if (chosen->open == open_computer_duel) {
        y += draw_wrapped((rect){area.x, y, area.width, 4}, plain(INK_TEXT),
                          level_explanations[home->level]) +
             1;
    }
    draw_wrapped((rect){area.x, y, area.width, canvas_area().height - 1 - y}, plain(INK_BAD),
                 settings_notice());
}

static void draw_menu(const void *subject)
{
    const menu *home = subject;
    const rect room = {0, 0, canvas_area().width, canvas_area().height - 1};
    const int spare = room.height - (logo_rows() + 2 + home->count);
    const int gaps = spare >= 3 ? 2 : 0;
    const rect block = centred(room, LIST_WIDTH + GAP + WORDS_WIDTH, room.height - spare + gaps);
    draw_logo((rect){0, block.y, room.width, logo_rows()});
    draw_centred((rect){0, block.y + logo_rows(), room.width, 1}, plain(INK_DIM),
                 "Tank Royale: a duel of angles, and a lesson in collisions");

    mouse_rows_are_buttons();
    const int top = block.y + logo_rows() + 2;
    for (int i = 0, y = top; i < home->count; i++, y++) {
        const entry *row = home->listed[i];
        y += row->starts_group && gaps > 0 ? 1 : 0;
        draw_setting((rect){block.x, y, LIST_WIDTH, 1}, 20, row->name,
                     row->open == open_computer_duel ? tr_level_names[home->level] : "",
                     i == home->selected);
    }
    draw_words((rect){block.x + LIST_WIDTH + GAP, top, WORDS_WIDTH, room.height - top}, home);
    draw_footer("{↑↓} choose  {Enter} start  {help} how to play  {leave} leave");
}

void ui_menu(const tr_options *options)
{
    menu home = {.options = *options, .level = TR_EASY};
    home.picture = (painter){draw_menu, &home};
    list_entries(&home);
    for (;;) {
        const keypress key = wait_for_key(home.picture, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        const entry *chosen = home.listed[home.selected];
        if (key.code == INPUT_QUIT || meaning == CONTROL_LEAVE) {
            break;
        }
        if (meaning == CONTROL_CONFIRM) {
            chosen->open(&home);
            home.options.seed = fresh_seed();
            list_entries(&home);
        } else if (meaning == CONTROL_HELP) {
            const tr_rules rules =
                tr_rules_of(chosen->open == open_tactics ? TR_TACTICS : TR_CLASSIC,
                            chosen->open == open_textbook_duel ? TR_TEXTBOOK : TR_EXACT);
            show_game_help(&rules, ANY_PLAYER);
        } else if ((meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) &&
                   chosen->open == open_computer_duel) {
            const int by = meaning == CONTROL_LEFT ? -1 : 1;
            home.level = (tr_level)tr_clamp((int)home.level + by, TR_EASY, TR_PERFECT);
        } else {
            move_in_list(key, home.count, &home.selected);
        }
    }
    free(home.unfinished);
}
