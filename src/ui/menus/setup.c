/* The set-up screen: a map, the rules, and who plays. */
#include <stdio.h>
#include <string.h>

#include "formats/rule_text.h"
#include "maps/map_warnings.h"
#include "platform/fresh_seed.h"
#include "platform/map_files.h"
#include "ui/base/dialogs.h"
#include "ui/menus/last_setup.h"
#include "ui/menus/preview.h"
#include "ui/menus/screens.h"
#include "ui/play/help.h"
#include "ui/play/play.h"

enum {
    ROW_START,
    ROW_MAP,
    ROW_PRESET,
    ROW_SWITCH, /* and one more for each further switch */
    ROW_PHYSICS = ROW_SWITCH + TR_SWITCH_COUNT,
    ROW_PRACTICE,
    ROW_FIRST,
    ROW_SEAT, /* and one more for each further player on the map */

    LIST_WIDTH = 30,
    VALUE_COLUMN = 14,
    /* Warnings take a while to find, so they wait for a pause in the keys. */
    SETTLE_MS = 120,
};

const char *const level_explanations[TR_LEVEL_COUNT] = {
    "A person at this keyboard.",
    "The easy computer looks little ahead. It misses, then corrects.",
    "The normal computer uses cover, and aims fairly well.",
    "The hard computer plans ahead, and seldom misses.",
    "The perfect computer has solved the classic duel; elsewhere it plays as hard.",
};

typedef struct {
    map_choice choice;
    tr_map map;
    tr_options options; /* with every switch given */
    int row;
    bool is_checked, is_playable;
    tr_text warnings;
} form;

static int row_count(const form *game)
{
    return ROW_SEAT + tr_count_players(&game->map);
}

/* A map need not number its players without gaps. */
static int32_t player_on_row(const form *game, int row)
{
    int32_t player = 0;
    for (int skip = row - ROW_SEAT; tr_team_size(&game->map, player) == 0 || skip-- > 0;) {
        player++;
    }
    return player;
}

/* TR_PRESET_COUNT if the switches match none. */
static tr_preset preset_of(const form *game)
{
    int preset = 0;
    while (preset < TR_PRESET_COUNT &&
           memcmp(tr_rules_of((tr_preset)preset, TR_EXACT).value, game->options.changes.value,
                  TR_SWITCH_COUNT * sizeof(int32_t)) != 0) {
        preset++;
    }
    return (tr_preset)preset;
}

static void set_switches(form *game, const tr_rules *rules)
{
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        game->options.changes.given[rule] = true;
        game->options.changes.value[rule] = rules->value[rule];
    }
}

static void take_map(form *game, tr_map map)
{
    tr_map_free(&game->map);
    game->map = map;
    game->options.first_player = tr_player_from(&map, game->options.first_player);
}

static bool change_map(form *game, const char *name)
{
    tr_map map;
    tr_error ignored;
    if (!load_map(name, game->choice.seed, &map, &ignored)) {
        return false;
    }
    memmove(game->choice.name, name, strlen(name) + 1);
    take_map(game, map);
    return true;
}

/* The switches that a map brought with it go when it does, back to the preset around them. */
static void drop_maps_switches(form *game)
{
    const tr_rule_changes *brought = &game->map.rules;
    int32_t *value = game->options.changes.value;
    const tr_rules tactics = tr_rules_of(TR_TACTICS, TR_EXACT);
    bool in_tactics = true;
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        in_tactics = in_tactics && (brought->given[rule] || value[rule] == tactics.value[rule]);
    }
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        if (brought->given[rule] && value[rule] == brought->value[rule]) {
            value[rule] = in_tactics ? tactics.value[rule] : 0;
        }
    }
}

static void open_picker(form *game)
{
    tr_map map;
    if (pick_map("Choose a map", &game->choice, &map)) {
        drop_maps_switches(game);
        take_map(game, map);
        for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
            if (map.rules.given[rule]) {
                game->options.changes.value[rule] = map.rules.value[rule];
            }
        }
    }
}

static void change_preset(form *game, int by)
{
    const int now = (int)preset_of(game);
    const tr_preset preset = now == TR_PRESET_COUNT
                                 ? TR_CLASSIC
                                 : (tr_preset)((now + by + TR_PRESET_COUNT) % TR_PRESET_COUNT);
    const tr_rules rules = tr_rules_of(preset, game->options.physics);
    set_switches(game, &rules);
    game->options.has_preset = true;
    game->options.preset = preset;
    if (strcmp(game->choice.name, preset == TR_TACTICS ? CLASSIC_MAP : TACTICS_MAP) == 0) {
        change_map(game, preset == TR_TACTICS ? TACTICS_MAP : CLASSIC_MAP);
    }
}

static void change_value(form *game, int by)
{
    tr_options *options = &game->options;
    if (game->row == ROW_MAP) {
        open_picker(game);
    } else if (game->row == ROW_PRESET) {
        change_preset(game, by);
    } else if (game->row >= ROW_SWITCH && game->row < ROW_PHYSICS) {
        const int rule = game->row - ROW_SWITCH;
        const int32_t stride = rule == TR_RULE_RING ? 5 : 1;
        const int32_t most = tr_rule_table[rule].most;
        int32_t *value = &options->changes.value[rule];
        *value = most == 1 ? 1 - *value : tr_clamp(*value + by * stride, 0, most);
    } else if (game->row == ROW_PHYSICS) {
        options->physics = options->physics == TR_EXACT ? TR_TEXTBOOK : TR_EXACT;
    } else if (game->row == ROW_PRACTICE) {
        options->practice = !options->practice;
    } else if (game->row == ROW_FIRST && game->map.tank_count > 0) {
        do {
            options->first_player = (options->first_player + by + TR_MAX_PLAYERS) % TR_MAX_PLAYERS;
        } while (tr_team_size(&game->map, options->first_player) == 0);
    } else if (game->row >= ROW_SEAT) {
        tr_level *seat = &options->seats[player_on_row(game, game->row)];
        *seat = (tr_level)(((int)*seat + by + TR_LEVEL_COUNT) % TR_LEVEL_COUNT);
    }
    game->is_checked = game->is_checked && (game->row >= ROW_SEAT || game->row == ROW_PRACTICE);
}

static void check(form *game)
{
    const tr_rules rules = tr_rules_for(&game->map, &game->options);
    tr_setup setup;
    tr_error error;
    tr_text_clear(&game->warnings);
    game->is_checked = true;
    game->is_playable = tr_setup_init(&setup, &game->map, &rules, game->options.seed,
                                      game->options.first_player, &error);
    if (game->is_playable) {
        tr_add_map_warnings(&game->warnings, &game->warnings, &setup, TR_QUICK_CHECK);
        tr_setup_free(&setup);
    } else {
        add_error_text(&game->warnings, NULL, &error);
    }
}

typedef struct {
    char label[24], value[100];
    const char *explanation;
} row_text;

static row_text text_of(const char *label, const char *value, const char *explanation)
{
    row_text text = {.explanation = explanation};
    snprintf(text.label, sizeof text.label, "%s", label);
    snprintf(text.value, sizeof text.value, "%s", value);
    return text;
}

static row_text describe_row(const form *game, int row)
{
    const tr_options *options = &game->options;
    char words[24];
    if (row >= ROW_SEAT) {
        const tr_level level = options->seats[player_on_row(game, row)];
        snprintf(words, sizeof words, "Player %d", (int)player_on_row(game, row) + 1);
        return text_of(words, tr_level_names[level], level_explanations[level]);
    }
    if (row >= ROW_SWITCH && row < ROW_PHYSICS) {
        const tr_rule rule = (tr_rule)(row - ROW_SWITCH);
        const int32_t value = options->changes.value[rule];
        snprintf(words, sizeof words, "  %s", tr_rule_table[rule].name);
        return text_of(words, value == 0 ? "off" : tr_write_rule_value(rule, value).text,
                       _(tr_rule_table[rule].meaning));
    }
    switch (row) {
    case ROW_START:
        return text_of("Start the game", "", game->map.description);
    case ROW_MAP:
        return text_of("Map", game->map.name,
                       "Built-in, generated or your own. Enter shows them all.");
    case ROW_PRESET:
        return text_of("Rules",
                       preset_of(game) < TR_PRESET_COUNT ? tr_preset_names[preset_of(game)]
                                                         : "custom",
                       "Classic is one action a turn, and one hit. Tactics adds six switches, and "
                       "brawl six more.");
    case ROW_PHYSICS:
        return text_of(
            "Physics", tr_physics_names[options->physics],
            "Exact never errs. Textbook tests four corners and steps its rays, faults and all.");
    case ROW_PRACTICE:
        return text_of("Practice", options->practice ? "on" : "off",
                       "See each shot before you fire it, get hints, and undo without asking.");
    default:
        snprintf(words, sizeof words, "player %d", (int)options->first_player + 1);
        return text_of("First move", words, "Who starts. A rematch passes it on.");
    }
}

static void draw_form(const void *subject)
{
    const form *game = subject;
    const two_columns layout = split_body(LIST_WIDTH);
    /* The list scrolls where it does not fit, with its two blank lines and a row to come. */
    const int hidden = tr_min(game->row + 4, row_count(game) + 2) - layout.list.height;
    int y = layout.list.y;
    for (int row = tr_max(0, hidden);
         row < row_count(game) && y < layout.list.y + layout.list.height; row++) {
        const row_text text = describe_row(game, row);
        const rect place = {layout.list.x, y, LIST_WIDTH, 1};
        draw_setting(place, tr_max(VALUE_COLUMN, (int)strlen(text.label) + 2), text.label,
                     text.value, row == game->row);
        y += row == ROW_START || row == ROW_PRACTICE ? 2 : 1;
    }
    draw_preview(layout.picture, &game->map, NULL);
    rect words = layout.words;
    const int used =
        draw_wrapped(words, plain(INK_TEXT), describe_row(game, game->row).explanation);
    words = (rect){words.x, words.y + used, words.width, words.height - used};
    if (game->is_checked) {
        draw_wrapped(words, plain(game->is_playable ? INK_ACCENT : INK_BAD),
                     tr_text_string(&game->warnings));
    }
    draw_title("Set up a game", "");
    draw_footer(game->row == ROW_MAP
                    ? "{↑↓} choose  {Enter} see the maps  {help} help  {Esc} back"
                    : "{↑↓} choose  {←→} change  {Enter} start  {help} help  {Esc} back");
}

static void start(form *game, painter picture)
{
    remember_setup(&game->choice, &game->options);
    play_map(picture, &game->map, &game->options);
    game->options.seed = fresh_seed();
}

void set_up_a_game(const tr_options *options)
{
    form game = {.choice = {CLASSIC_MAP, options->seed}, .options = *options};
    const painter picture = {draw_form, &game};
    const tr_rules rules = tr_rules_for(&game.map, options);
    set_switches(&game, &rules);
    recall_setup(&game.choice, &game.options);
    if (preset_of(&game) < TR_PRESET_COUNT) {
        game.options.has_preset = true;
        game.options.preset = preset_of(&game);
    }
    for (bool open = change_map(&game, game.choice.name) || change_map(&game, CLASSIC_MAP); open;) {
        const keypress key = wait_for_key(picture, game.is_checked ? NO_TIMEOUT : SETTLE_MS);
        const control meaning = meaning_of(key);
        open = !closes_screen(key);
        if (key.code == INPUT_TIMEOUT) {
            check(&game);
        } else if (meaning == CONTROL_CONFIRM && game.row != ROW_MAP) {
            start(&game, picture);
        } else if (meaning == CONTROL_CONFIRM || meaning == CONTROL_LEFT ||
                   meaning == CONTROL_RIGHT || key.code == INPUT_SPACE) {
            change_value(&game, meaning == CONTROL_LEFT ? -1 : 1);
        } else if (meaning == CONTROL_HELP) {
            const tr_rules chosen = tr_rules_for(&game.map, &game.options);
            show_game_help(&chosen, ANY_PLAYER);
        } else {
            move_in_list(key, row_count(&game), &game.row);
        }
    }
    remember_setup(&game.choice, &game.options);
    tr_text_free(&game.warnings);
    tr_map_free(&game.map);
}
