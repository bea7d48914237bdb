/* The main menu, under the logo. A new line is a row of `entries`, and a case in ui/navigation.c.
 */
#include <stdlib.h>

#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/screens/menus/menus.h"
#include "ui/settings/settings_file.h"
#include "ui/shared/game_help.h"
#include "ui/term/painting.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/dialogs.h"

enum {
    WHOLE_WIDTH = 76,
    GAP = 4,
    WIDEST_NAMES = 30,
    LIST_ROWS = 11,
    TANK_WIDTH = 13,
    TANK_GAP = 2,
};

static int square_size(void)
{
    return canvas_area().width >= 156 && canvas_area().height >= 36 ? 2 : 1;
}

static int logo_rows(void)
{
    /* The small letters end half-way down a row; the large ones need a row to keep clear. */
    return big_text_size("T", square_size()).height + square_size() - 1;
}

static void draw_side_on_tank(int x, int y, int32_t player)
{
    static const char *const rows[] = {
        "   ####      ", //
        "  ######=====", //
        "##########   ", //
        "=o=o=o=o=o=  ", //
        " =========   ", //
    };
    static const sprite_part parts[] = {{'#', INK_OWN, MATERIAL_LETTERING},
                                        {'=', INK_LINE, MATERIAL_TRACK},
                                        {'o', INK_DIM, MATERIAL_WHEEL},
                                        {0}};
    paint_sprite(big_squares(x, y, square_size(), TANK_WIDTH),
                 &(sprite){rows, TR_COUNT_OF(rows), parts},
                 (sprite_pose){.colour = player_ink(player), .is_mirrored = player != 0});
}

static void draw_logo(rect area)
{
    const int size = square_size();
    const int width = big_text_size("TANK ROYALE", size).width;
    const int x = area.x + (area.width - width) / 2;
    draw_big_text(x, area.y, size, INK_TEXT, "TANK");
    draw_big_text(x + width - big_text_size("ROYALE", size).width, area.y, size, INK_ACCENT,
                  "ROYALE");
    draw_side_on_tank(x - (TANK_WIDTH + TANK_GAP) * size, area.y, 0);
    draw_side_on_tank(x + width + TANK_GAP * size, area.y, 1);
}

typedef struct {
    const char *name, *words; /* the words are markup */
    destination next;
    menu_page page;
    menu_page opens; /* in place of `next`, unless it is PAGE_HOME */

    /* For a line that starts a game. Its help is for these rules too. */
    tr_preset preset;
    tr_physics physics;
    bool has_own_rules; /* else it plays by those of the command line */
    bool has_opponent;  /* whom the arrows choose */

    bool starts_group;
} entry;

/* TRANSLATORS: the main menu. A line's name has room for 28 columns, or for 20 beside a level. */
static const entry entries[] = {
    {N_("Classic duel"),
     N_("Take turns to step or to fire: one hit wins. Two of you share the keyboard, or one plays "
        "the computer."),
     GO_PLAY, .has_opponent = true},
    {N_("Brawl"),
     N_("Short and loud. Walls crumble, barrels burst, and a hit throws a tank aside. Bank a shot "
        "off steel to hit harder."),
     GO_BRAWL, .has_own_rules = true, .preset = TR_BRAWL, .has_opponent = true},
    {N_("Continue"), N_("Go on with the last unfinished game."), .next = GO_CONTINUE},
    {N_("Missions"),
     N_("Puzzles of one turn, each with a par to match, and battles with a twist. There is a new "
        "puzzle every day."),
     .next = GO_MISSIONS},
    {N_("Learn"),
     N_("See how collisions work: take the lessons, have your own code checked, or experiment in "
        "the lab."),
     .opens = PAGE_LEARN},
    {N_("More games"),
     N_("Tactics with teams of tanks, other maps, your own rules, games between terminals, and "
        "Convoy."),
     .opens = PAGE_MORE_GAMES},
    {N_("Past games"), N_("Every game is kept. Replay one, or play on from any turn."),
     GO_PAST_GAMES, .starts_group = true},
    {N_("Settings"), N_("Language, colours, keys, the mouse and the speed of animation."),
     .next = GO_SETTINGS},

    {N_("Lessons"),
     N_("Learn how collisions work, a few minutes at a time: predict, then see the game's own code "
        "decide."),
     GO_LESSONS, .page = PAGE_LEARN},
    {N_("Check your code"),
     N_("Write collision functions in Python or C. See which are right, and have each mistake "
        "drawn and named."),
     .next = GO_CHECK, .page = PAGE_LEARN},
    {N_("Lab and map editor"),
     N_("No turns and no opponent. Cast a ray three ways, walk a map in first person, or build one "
        "of your own."),
     .next = GO_LAB, .page = PAGE_LEARN},
    {N_("Textbook duel"),
     N_("The classic duel, with collisions as courses teach them: four corners and stepped "
        "rays.\n\n"
        "Unlike exact physics, it lets tanks enter walls and shots jump corners. Press {inspect} "
        "in the game to see why."),
     GO_PLAY, .has_own_rules = true, .physics = TR_TEXTBOOK, .page = PAGE_LEARN},

    {N_("Tactics"),
     N_("Teams of tanks, with credits, classes, crates, ricochets, lobs and a closing ring."),
     GO_PLAY, .has_own_rules = true, .preset = TR_TACTICS, .has_opponent = true,
     .page = PAGE_MORE_GAMES},
    {N_("Maps"), N_("Play on another map: a built-in one, a random one, or your own."),
     .next = GO_MAPS, .page = PAGE_MORE_GAMES},
    {N_("Set up a game"),
     N_("Choose the map, each rule, the physics, and who plays each side. Practice games start "
        "here."),
     .next = GO_SETUP, .page = PAGE_MORE_GAMES},
    {N_("Host a game"),
     N_("Play with friends at other terminals, on this machine or on your network. You get a line "
        "to pass on to them."),
     .next = GO_HOST, .page = PAGE_MORE_GAMES},
    {N_("Join a game"),
     N_("Take a seat in a friend's game, with the line that their screen shows."), .next = GO_JOIN,
     .page = PAGE_MORE_GAMES},
    {N_("Convoy"),
     N_("A solo arcade game: collect crates, and keep clear of the ever longer line that you tow."),
     .next = GO_CONVOY, .page = PAGE_MORE_GAMES},
};

_Static_assert(TR_COUNT_OF(entries) <= MOST_MENU_ENTRIES, "the menu lists every entry");

/* Lists the page's entries, and selects entry `wanted` if it is among them. */
static void list_entries(main_menu *home, int wanted)
{
    home->count = home->selected = 0;
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        if (entries[i].page == home->page &&
            (entries[i].next != GO_CONTINUE || home->unfinished != NULL)) {
            home->selected = i == wanted ? home->count : home->selected;
            home->listed[home->count++] = i;
        }
    }
}

/* The entry that leads to the page that is open. */
static int opener_of_page(const main_menu *home)
{
    int at = 0;
    while (entries[at].opens != home->page) {
        at++;
    }
    return at;
}

static const char *opponent_label(tr_level opponent)
{
    /* TRANSLATORS: in place of the computer's level, in at most 10 columns. */
    return opponent == TR_HUMAN ? _("2 players") : tr_seat_label(opponent);
}

static void draw_words(rect room, const entry *chosen, tr_level opponent)
{
    draw_heading(take_rows(&room, 2), _(chosen->name));
    take_rows(&room, draw_markup(room, plain(INK_TEXT), _(chosen->words)) + 1);
    if (chosen->has_opponent) {
        take_rows(&room, draw_markup(room, plain(INK_TEXT), _("{←→} choose your opponent.")));
        take_rows(&room, draw_wrapped(room, plain(INK_DIM), tr_level_explanation(opponent)) + 1);
    }
    draw_wrapped(room, plain(INK_BAD), settings_notice());
}

typedef struct {
    const main_menu *home;
    rect heading, list;
    int value_column;
} menu_layout;

static form_row describe_line(const void *subject, int index)
{
    const menu_layout *layout = subject;
    const int at = layout->home->listed[index];
    const entry *line = &entries[at];
    form_row row = form_row_of(
        _(line->name), line->has_opponent ? opponent_label(layout->home->opponents[at]) : "", NULL);
    row.starts_group = line->starts_group;
    return row;
}

static form_view form_of(const menu_layout *layout)
{
    return (form_view){layout->home->count, layout->home->selected, describe_line, layout};
}

/* The logo and the first line stay where they are from page to page. */
static menu_layout lay_out_menu(const main_menu *home)
{
    menu_layout layout = {.home = home};
    int names = 0;
    int values = 0;
    for (int i = 0; i < home->count; i++) {
        names =
            tr_max(names, tr_min(WIDEST_NAMES, string_width(_(entries[home->listed[i]].name)) + 3));
    }
    layout.value_column = value_column(form_of(&layout), WIDEST_NAMES);
    for (tr_level level = TR_HUMAN; level < TR_LEVEL_COUNT; level++) {
        values = tr_max(values, string_width(opponent_label(level)) + 5);
    }
    const rect room = {0, 0, canvas_area().width, canvas_area().height - 1};
    const int above = logo_rows() + 3;
    const rect block = centred(room, WHOLE_WIDTH, above + LIST_ROWS);
    layout.heading = (rect){0, block.y, room.width, above - 2};
    layout.list =
        (rect){block.x, block.y + above, tr_max(names, layout.value_column + values), LIST_ROWS};
    return layout;
}

static void draw_menu(const void *subject)
{
    const main_menu *home = subject;
    const menu_layout layout = lay_out_menu(home);
    const rect heading = layout.heading;
    const rect list = layout.list;
    const bool is_home = home->page == PAGE_HOME;
    draw_logo(heading);
    draw_centred((rect){0, heading.y + heading.height - 1, heading.width, 1},
                 is_home ? plain(INK_DIM) : bold(INK_ACCENT),
                 is_home ? _("Tank Royale: a duel of angles, and a lesson in collisions")
                         : _(entries[opener_of_page(home)].name));
    mouse_rows_are_buttons();
    draw_form(list, layout.value_column, form_of(&layout));
    const int chosen = home->listed[home->selected];
    draw_words((rect){list.x + list.width + GAP, list.y, WHOLE_WIDTH - list.width - GAP,
                      canvas_area().height - 1 - list.y},
               &entries[chosen], home->opponents[chosen]);
    draw_footer(is_home ? _("{↑↓} choose  {Enter} start  {help} how to play  {leave} leave")
                        : _("{↑↓} choose  {Enter} start  {help} how to play  {Esc} back"));
}

void set_brawl_opponent(main_menu *home, tr_level opponent)
{
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        home->opponents[i] = entries[i].next == GO_BRAWL ? opponent : home->opponents[i];
    }
}

main_menu open_menu(const tr_options *options, tr_level brawl_opponent)
{
    main_menu home = {.options = *options};
    const bool is_given = tr_is_computer(options->seats[1]);
    for (int i = 0; i < TR_COUNT_OF(entries); i++) {
        home.opponents[i] = is_given ? options->seats[1] : TR_HUMAN;
    }
    set_brawl_opponent(&home, is_given ? options->seats[1] : brawl_opponent);
    return home;
}

static menu_choice choose(main_menu *home, const entry *row, tr_level opponent)
{
    menu_choice choice = {row->next, {draw_menu, home}, home->options, home->unfinished};
    if (row->has_own_rules) {
        choice.options.physics = row->physics;
        choice.options.preset = row->preset;
        choice.options.has_preset = choice.options.has_preset || row->preset != TR_CLASSIC;
    }
    if (row->has_opponent) {
        choice.options.seats[1] = opponent;
    }
    home->options.seed = fresh_seed();
    return choice;
}

menu_choice run_menu(main_menu *home)
{
    free(home->unfinished);
    home->unfinished = find_unfinished_game();
    list_entries(home, home->listed[home->selected]);
    for (;;) {
        const keypress key = wait_for_key((painter){draw_menu, home}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        const entry *row = &entries[home->listed[home->selected]];
        tr_level *opponent = &home->opponents[home->listed[home->selected]];
        if (key.code == INPUT_QUIT || (meaning == CONTROL_LEAVE && home->page == PAGE_HOME)) {
            return (menu_choice){.next = GO_BACK};
        }
        const bool goes_back = home->page != PAGE_HOME && closes_screen(key);
        if (goes_back || (meaning == CONTROL_CONFIRM && row->opens != PAGE_HOME)) {
            const int opener = opener_of_page(home);
            home->page = goes_back ? PAGE_HOME : row->opens;
            list_entries(home, opener);
            continue;
        }
        if (meaning == CONTROL_CONFIRM) {
            return choose(home, row, *opponent);
        }
        if (meaning == CONTROL_HELP) {
            const tr_rules rules = tr_rules_of(row->preset, row->physics);
            show_game_help(&rules, ANY_PLAYER);
        }
        /* Space may be meant as "start", and so must not make the opponent harder. */
        const int by =
            key.code == INPUT_SPACE ? 0 : move_in_form(key, home->count, &home->selected);
        *opponent = (tr_level)tr_clamp((int)*opponent + by, TR_HUMAN, TR_PERFECT);
    }
}

void close_menu(main_menu *home)
{
    free(home->unfinished);
}
