/* The main menu. A new line is a row of `entries`, and the function that it opens. */
#include <stdlib.h>

#include "core/maps/intended_rules.h"
#include "system/os/clock.h"
#include "system/store/map_files.h"
#include "system/store/saved_games.h"
#include "teaching/explain/labels.h"
#include "ui/games.h"
#include "ui/screens/check/check.h"
#include "ui/screens/convoy/convoy_screen.h"
#include "ui/screens/lab/lab.h"
#include "ui/screens/lessons/lessons.h"
#include "ui/screens/menus/logo.h"
#include "ui/screens/menus/map_picker.h"
#include "ui/screens/menus/option_labels.h"
#include "ui/screens/menus/screens.h"
#include "ui/screens/play/help.h"
#include "ui/term/settings_file.h"
#include "ui/ui.h"
#include "ui/widgets/dialogs.h"

enum {
    WHOLE_WIDTH = 76,
    GAP = 4,
    MOST_ENTRIES = 24,
    WIDEST_NAMES = 30,
};

typedef struct menu menu;

typedef struct {
    const char *name, *words; /* the words are markup */
    void (*open)(menu *from);
    bool (*is_listed)(const menu *home); /* NULL for always */

    /* For a line that starts a game. Its help is for these rules too. */
    tr_preset preset;
    tr_physics physics;
    tr_level first_opponent, lowest_opponent;
    bool has_opponent; /* whom the arrows choose */

    bool starts_group;
} entry;

typedef struct {
    const entry *row;
    tr_level opponent;
} menu_line;

struct menu {
    tr_options options; /* from the command line */
    char *unfinished;
    menu_line lines[MOST_ENTRIES]; /* one for each entry */
    menu_line *listed[MOST_ENTRIES];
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
        tell_error(from->picture, _("No game"), name, &error);
    }
}

static void open_duel(menu *from)
{
    play_named(from, tr_map_for_preset(from->options.preset), &from->options);
}

static void open_computer_duel(menu *from)
{
    tr_options options = from->options;
    options.seats[1] = from->listed[from->selected]->opponent;
    play_named(from, tr_map_for_preset(options.preset), &options);
}

static void open_textbook_duel(menu *from)
{
    tr_options options = from->options;
    options.physics = TR_TEXTBOOK;
    options.preset = TR_CLASSIC;
    play_named(from, CLASSIC_MAP, &options);
}

static void open_preset(menu *from)
{
    const menu_line *line = from->listed[from->selected];
    tr_options options = from->options;
    options.physics = TR_EXACT;
    options.has_preset = true;
    options.preset = line->row->preset;
    options.seats[1] = line->opponent;
    play_named(from, tr_map_for_preset(options.preset), &options);
}

static bool has_unfinished(const menu *home)
{
    return home->unfinished != NULL;
}

static void open_unfinished(menu *from)
{
    play_record(from->picture, from->unfinished);
}

static void open_maps(menu *from)
{
    map_choice choice = {CLASSIC_MAP, from->options.seed};
    tr_map map;
    while (pick_map(_("Maps"), &choice, &map)) {
        tr_options options = from->options;
        tr_choose_intended_preset(&map, &options);
        play_map(from->picture, &map, &options);
        from->options.seed = fresh_seed();
        tr_map_free(&map);
    }
}

static void open_setup(menu *from)
{
    set_up_a_game(&from->options);
}

static void open_host(menu *from)
{
    if (!offer_hosted_game(from->picture)) {
        set_up_a_hosted_game(&from->options);
    }
}

static void open_join(menu *from)
{
    ask_and_join(from->picture);
}

static void open_lessons(menu *from)
{
    (void)from;
    ui_learn(TR_NO_LESSON);
}

static void open_check(menu *from)
{
    (void)from;
    ui_check();
}

static void open_lab(menu *from)
{
    map_choice choice = {CLASSIC_MAP, from->options.seed};
    tr_map map;
    if (pick_map(_("A map for the lab"), &choice, &map)) {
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

/* TRANSLATORS: the main menu. A line's name has room for 28 columns, or for 20 beside a level. */
static const entry entries[] = {
    {N_("Classic duel"),
     N_("Two players, one keyboard. Take turns to step or to fire: one hit wins.\n\n"
        "Exact physics: what touches, touches, and nothing slips through a wall."),
     .open = open_duel},
    {N_("Brawl"),
     N_("Short and loud. Walls crumble, barrels burst, and a hit throws a tank back. Bank a shot "
        "off a wall to hit harder."),
     open_preset, .preset = TR_BRAWL, .has_opponent = true, .first_opponent = TR_EASY},
    {N_("Textbook duel"),
     N_("The classic duel, with collisions as courses teach them: four corners and stepped "
        "rays.\n\n"
        "Unlike exact physics, it lets tanks enter walls and shots jump corners. Press {inspect} "
        "in "
        "the game to see why."),
     open_textbook_duel, .physics = TR_TEXTBOOK},
    {N_("Continue"), N_("Go on with the last unfinished game."), open_unfinished,
     .is_listed = has_unfinished},
    {N_("Play the computer"), N_("The classic duel, alone."), open_computer_duel,
     .has_opponent = true, .first_opponent = TR_EASY, .lowest_opponent = TR_EASY},
    {N_("Tactics"),
     N_("Teams of tanks, with credits, classes, crates, ricochets, lobs and a closing ring."),
     open_preset, .preset = TR_TACTICS, .has_opponent = true},
    {N_("Maps"), N_("Play on another map: a built-in one, a random one, or your own."),
     .open = open_maps},
    {N_("Set up a game"),
     N_("Choose the map, each rule, the physics, and who plays each side. Practice games start "
        "here."),
     .open = open_setup},
    {N_("Host a game"),
     N_("Play with friends at other terminals, on this machine or on your network. You get a line "
        "to pass on to them."),
     .open = open_host},
    {N_("Join a game"),
     N_("Take a seat in a friend's game, with the line that their screen shows."),
     .open = open_join},
    {N_("Lessons"),
     N_("Learn how collisions work, a few minutes at a time: predict, then see the game's own code "
        "decide."),
     open_lessons, .starts_group = true},
    {N_("Check your code"),
     N_("Write collision functions in Python or C. See which are right, and have each mistake "
        "drawn and named."),
     .open = open_check},
    {N_("Lab and map editor"),
     N_("No turns and no opponent. Cast a ray three ways, walk a map in first person, or build one "
        "of your own."),
     .open = open_lab},
    {N_("Convoy"),
     N_("A solo arcade game: collect crates, and keep clear of the ever longer line that you tow."),
     .open = open_convoy},
    {N_("Past games"), N_("Every game is kept. Replay one, or play on from any turn."),
     open_past_games, .starts_group = true},
    {N_("Settings"), N_("Language, colours, keys, the mouse and the speed of animation."),
     .open = open_settings},
};

_Static_assert(TR_COUNT_OF(entries) <= MOST_ENTRIES, "the menu lists every entry");

static void list_entries(menu *home)
{
    const menu_line *selected = home->listed[home->selected];
    free(home->unfinished);
    home->unfinished = find_unfinished_game();
    home->count = home->selected = 0;
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        if (entries[i].is_listed == NULL || entries[i].is_listed(home)) {
            home->selected = &home->lines[i] == selected ? home->count : home->selected;
            home->listed[home->count++] = &home->lines[i];
        }
    }
}

static const char *opponent_label(tr_level opponent)
{
    /* TRANSLATORS: in place of the computer's level, in at most 10 columns. */
    return opponent == TR_HUMAN ? _("2 players") : tr_seat_label(opponent);
}

static void draw_words(rect area, const menu_line *chosen)
{
    const int bottom = area.y + area.height;
    draw_heading(area, _(chosen->row->name));
    int y = area.y + 2;
    y += draw_markup((rect){area.x, y, area.width, bottom - y}, plain(INK_TEXT),
                     _(chosen->row->words)) +
         1;
    if (chosen->row->has_opponent) {
        y += draw_markup((rect){area.x, y, area.width, bottom - y}, plain(INK_TEXT),
                         _("{←→} choose your opponent."));
        y += draw_wrapped((rect){area.x, y, area.width, bottom - y}, plain(INK_DIM),
                          level_explanation(chosen->opponent)) +
             1;
    }
    draw_wrapped((rect){area.x, y, area.width, bottom - y}, plain(INK_BAD), settings_notice());
}

typedef struct {
    rect heading, list;
    int value_column;
    bool has_logo, has_gaps;
} menu_layout;

/* As the lines grow in number, the gaps between groups go first, then the logo; then it scrolls. */
static menu_layout lay_out_menu(const menu *home)
{
    menu_layout layout = {0};
    int gaps = 0;
    int names = 0;
    int values = 0;
    for (int i = 0; i < home->count; i++) {
        const entry *row = home->listed[i]->row;
        const int width = tr_min(WIDEST_NAMES, text_width(tr_slice_of(_(row->name))) + 3);
        gaps += row->starts_group ? 1 : 0;
        names = tr_max(names, width);
        layout.value_column = tr_max(layout.value_column, row->has_opponent ? width : 0);
    }
    for (tr_level level = TR_HUMAN; level < TR_LEVEL_COUNT; level++) {
        values = tr_max(values, text_width(tr_slice_of(opponent_label(level))) + 5);
    }
    const rect room = {0, 0, canvas_area().width, canvas_area().height - 1};
    layout.has_logo = logo_rows() + 2 + home->count <= room.height;
    const int above = (layout.has_logo ? logo_rows() : 0) + 2;
    layout.has_gaps = above + home->count + gaps < room.height;
    const int rows = tr_min(home->count + (layout.has_gaps ? gaps : 0), room.height - above);
    const rect block = centred(room, WHOLE_WIDTH, above + rows);
    layout.heading = (rect){0, block.y, room.width, above - 1};
    layout.list =
        (rect){block.x, block.y + above, tr_max(names, layout.value_column + values), rows};
    return layout;
}

static void draw_lines(const menu *home, const menu_layout *layout)
{
    const rect list = layout->list;
    const int first = first_list_row(home->selected, home->count, list.height);
    if (home->count <= list.height) {
        mouse_rows_are_buttons();
    }
    for (int i = first, y = list.y; i < tr_min(home->count, first + list.height); i++, y++) {
        const menu_line *line = home->listed[i];
        y += line->row->starts_group && layout->has_gaps ? 1 : 0;
        draw_setting((rect){list.x, y, list.width, 1}, layout->value_column, _(line->row->name),
                     line->row->has_opponent ? opponent_label(line->opponent) : "",
                     i == home->selected);
    }
    draw_scroll_marks(list, first, home->count);
}

static void draw_menu(const void *subject)
{
    const menu *home = subject;
    const menu_layout layout = lay_out_menu(home);
    const rect heading = layout.heading;
    const rect list = layout.list;
    if (layout.has_logo) {
        draw_logo(heading);
    }
    draw_centred((rect){0, heading.y + heading.height - 1, heading.width, 1},
                 layout.has_logo ? plain(INK_DIM) : bold(INK_ACCENT),
                 _("Tank Royale: a duel of angles, and a lesson in collisions"));
    draw_lines(home, &layout);
    draw_words((rect){list.x + list.width + GAP, list.y, WHOLE_WIDTH - list.width - GAP,
                      canvas_area().height - 1 - list.y},
               home->listed[home->selected]);
    draw_footer(_("{↑↓} choose  {Enter} start  {help} how to play  {leave} leave"));
}

void ui_menu(const tr_options *options)
{
    menu home = {.options = *options};
    home.picture = (painter){draw_menu, &home};
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        const bool is_given = tr_is_computer(options->seats[1]);
        home.lines[i] =
            (menu_line){&entries[i], is_given ? options->seats[1] : entries[i].first_opponent};
    }
    list_entries(&home);
    for (;;) {
        const keypress key = wait_for_key(home.picture, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        menu_line *chosen = home.listed[home.selected];
        if (key.code == INPUT_QUIT || meaning == CONTROL_LEAVE) {
            break;
        }
        if (meaning == CONTROL_CONFIRM) {
            chosen->row->open(&home);
            home.options.seed = fresh_seed();
            list_entries(&home);
        } else if (meaning == CONTROL_HELP) {
            const tr_rules rules = tr_rules_of(chosen->row->preset, chosen->row->physics);
            show_game_help(&rules, ANY_PLAYER);
        } else if (meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) {
            const int next = (int)chosen->opponent + (meaning == CONTROL_LEFT ? -1 : 1);
            chosen->opponent =
                (tr_level)tr_clamp(next, (int)chosen->row->lowest_opponent, TR_PERFECT);
        } else {
            move_in_list(key, home.count, &home.selected);
        }
    }
    free(home.unfinished);
}
