/* The set-up screen: a map, the rules, and who plays. */
#include <string.h>

#include "formats/rule_text.h"
#include "maps/intended_rules.h"
#include "maps/map_warnings.h"
#include "platform/fresh_seed.h"
#include "platform/map_files.h"
#include "ui/base/dialogs.h"
#include "ui/menus/last_setup.h"
#include "ui/menus/option_labels.h"
#include "ui/menus/preview.h"
#include "ui/menus/screens.h"
#include "ui/net/net_screens.h"
#include "ui/play/help.h"
#include "ui/play/labels.h"
#include "ui/play/play.h"

/* In the order that they are listed. */
typedef enum {
    ROW_START,
    ROW_OPEN_TO, /* only for a hosted game */
    ROW_MAP,
    ROW_PRESET,
    ROW_SEAT, /* one for each player on the map */
    ROW_NAME, /* likewise, each after its seat */
    ROW_FIRST_TO,
    ROW_NEW_MAPS,
    ROW_FIRST,
    ROW_PRACTICE,
    ROW_PHYSICS,
    ROW_SWITCH, /* one for each switch */
    ROW_KIND_COUNT,
} row_kind;

typedef struct {
    row_kind kind;
    int32_t index; /* the player, or the rule */
} form_row;

enum {
    MOST_ROWS = ROW_KIND_COUNT + 2 * TR_MAX_PLAYERS + TR_SWITCH_COUNT,
    VALUE_WIDTH = 15,
    WIDEST_LABELS = 24,
    /* Warnings take a while to find, so they wait for a pause in the keys. */
    SETTLE_MS = 120,
};

typedef struct {
    map_choice choice;
    tr_map map;
    tr_options options; /* with every switch given */
    form_row rows[MOST_ROWS];
    int row_count, selected;
    bool is_checked, is_playable;
    bool is_hosted, is_on_network;
    tr_text warnings;
} form;

/* A map need not number its players without gaps. */
static void list_rows(form *game)
{
    game->row_count = 0;
    for (row_kind kind = ROW_START; kind < ROW_KIND_COUNT; kind++) {
        const int count = kind == ROW_SEAT     ? TR_MAX_PLAYERS
                          : kind == ROW_SWITCH ? TR_SWITCH_COUNT
                                               : 1;
        for (int32_t index = 0; index < count; index++) {
            if (kind == ROW_SEAT && tr_team_size(&game->map, index) > 0) {
                game->rows[game->row_count++] = (form_row){ROW_SEAT, index};
                game->rows[game->row_count++] = (form_row){ROW_NAME, index};
            } else if (kind != ROW_SEAT && kind != ROW_NAME &&
                       (kind != ROW_OPEN_TO || game->is_hosted)) {
                game->rows[game->row_count++] = (form_row){kind, index};
            }
        }
    }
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
    list_rows(game);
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

/* The switches that a map brought with it go when it does, back to the preset that was last chosen.
 */
static void drop_maps_switches(form *game)
{
    const tr_rule_changes *brought = &game->map.rules;
    int32_t *value = game->options.changes.value;
    const tr_rules preset = tr_rules_of(game->options.preset, TR_EXACT);
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        if (brought->given[rule] && value[rule] == brought->value[rule]) {
            value[rule] = preset.value[rule];
        }
    }
}

/* Classic rules are where the form starts, so they give way to those that the map was made for. */
static void suggest_preset(form *game)
{
    tr_options intended = {.physics = game->options.physics};
    tr_choose_intended_preset(&game->map, &intended);
    if (intended.has_preset && preset_of(game) == TR_CLASSIC) {
        const tr_rules rules = tr_rules_of(intended.preset, intended.physics);
        set_switches(game, &rules);
        game->options.has_preset = true;
        game->options.preset = intended.preset;
    }
}

static void open_picker(form *game)
{
    tr_map map;
    if (pick_map(_("Choose a map"), &game->choice, &map)) {
        drop_maps_switches(game);
        take_map(game, map);
        suggest_preset(game);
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
    /* A map that was only the last preset's usual one gives way to this one's. */
    if (strcmp(game->choice.name, tr_map_for_preset(game->options.preset)) == 0) {
        change_map(game, tr_map_for_preset(preset));
    }
    game->options.has_preset = true;
    game->options.preset = preset;
}

static void change_switch(int32_t *value, tr_rule rule, int by)
{
    const int32_t stride = rule == TR_RULE_RING ? 5 : 1;
    const int32_t most = tr_rule_table[rule].most;
    *value = most == 1 ? 1 - *value : tr_clamp(*value + by * stride, 0, most);
}

static void change_first_player(form *game, int by)
{
    int32_t *first = &game->options.first_player;
    do {
        *first = (*first + by + TR_MAX_PLAYERS) % TR_MAX_PLAYERS;
    } while (game->map.tank_count > 0 && tr_team_size(&game->map, *first) == 0);
}

static void ask_for_name(painter behind, tr_name *name)
{
    text_field field = {{0}};
    memcpy(field.text, name->text, sizeof name->text);
    tr_text question = {0};
    tr_text_add(&question, _("What is this player called? Leave it empty for no name."));
    tr_error error;
    while (ask_for_text(behind, _("Name"), tr_text_string(&question), &field) &&
           !tr_read_name(tr_slice_of(field.text), name, &error)) {
        tr_text_clear(&question);
        add_error_text(&question, NULL, &error);
    }
    tr_text_free(&question);
}

/* Round the lengths 0, 1, 3 and 5. */
static int32_t next_match_length(int32_t first_to, int by)
{
    return tr_max(0, 2 * (((first_to + 1) / 2 + by + 4) % 4) - 1);
}

/* In a hosted game, a guest comes after the last level. */
static tr_level next_seat(const form *game, tr_level seat, int by)
{
    const int count = TR_LEVEL_COUNT + (game->is_hosted ? 1 : 0);
    const int next = (tr_min((int)seat, TR_LEVEL_COUNT) + by + count) % count;
    return next == TR_LEVEL_COUNT ? TR_REMOTE : (tr_level)next;
}

static void change_value(form *game, painter picture, int by)
{
    tr_options *options = &game->options;
    const form_row row = game->rows[game->selected];
    switch (row.kind) {
    case ROW_OPEN_TO:
        game->is_on_network = !game->is_on_network;
        break;
    case ROW_MAP:
        open_picker(game);
        break;
    case ROW_PRESET:
        change_preset(game, by);
        break;
    case ROW_SEAT:
        options->seats[row.index] = next_seat(game, options->seats[row.index], by);
        break;
    case ROW_NAME:
        ask_for_name(picture, &options->names[row.index]);
        break;
    case ROW_FIRST_TO:
        options->series.first_to = next_match_length(options->series.first_to, by);
        break;
    case ROW_NEW_MAPS:
        options->series.new_maps = !options->series.new_maps;
        break;
    case ROW_FIRST:
        change_first_player(game, by);
        break;
    case ROW_PRACTICE:
        options->practice = !options->practice;
        break;
    case ROW_PHYSICS:
        options->physics = options->physics == TR_EXACT ? TR_TEXTBOOK : TR_EXACT;
        break;
    case ROW_SWITCH:
        change_switch(&options->changes.value[row.index], (tr_rule)row.index, by);
        break;
    default:
        break;
    }
    game->is_checked = game->is_checked && ((row.kind >= ROW_SEAT && row.kind <= ROW_NEW_MAPS) ||
                                            row.kind == ROW_PRACTICE);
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
    tr_phrase label, value;
    const char *explanation;
} row_text;

static row_text text_of(const char *label, const char *value, const char *explanation)
{
    return (row_text){tr_phrase_of("%s", label), tr_phrase_of("%s", value), explanation};
}

/* A switch goes by the name that --rule takes. */
static row_text describe_switch(const form *game, tr_rule rule)
{
    const int32_t value = game->options.changes.value[rule];
    const bool is_on_or_off = value == 0 || tr_rule_table[rule].most == 1;
    return text_of(tr_rule_table[rule].name,
                   is_on_or_off ? on_off_label(value != 0) : tr_write_rule_value(rule, value).text,
                   _(tr_rule_table[rule].meaning));
}

static row_text describe_row(const form *game, form_row row)
{
    const tr_options *options = &game->options;
    switch (row.kind) {
    case ROW_START:
        return text_of(_("Start the game"), "", map_description(game->choice.name, &game->map));
    case ROW_OPEN_TO:
        /* TRANSLATORS: who may join a hosted game. The two values have room for 11 columns. */
        return text_of(
            _("Open to"),
            game->is_on_network ? C_("open to", "network") : C_("open to", "local only"),
            game->is_on_network
                ? _("Anyone on your network who has the line can join. The link is not encrypted.")
                : _("Only people who are logged in to this machine can join."));
    case ROW_MAP:
        /* TRANSLATORS: on the set-up screen a label has room for 21 columns, and a value for 11. */
        return text_of(_("Map"), game->map.name,
                       _("Built-in, generated or your own. Enter shows them all."));
    case ROW_PRESET:
        return text_of(_("Rules"),
                       preset_of(game) < TR_PRESET_COUNT ? preset_label(preset_of(game))
                                                         : C_("rules", "custom"),
                       _("Classic is one action a turn, and one hit. Tactics and brawl turn on the "
                         "switches that are listed below."));
    case ROW_SEAT:
        return text_of(tr_phrase_of(_("Player %d"), (int)row.index + 1).text,
                       seat_label(options->seats[row.index]),
                       level_explanation(options->seats[row.index]));
    case ROW_NAME:
        return text_of(
            tr_phrase_of("  %s", _("Name")).text,
            options->names[row.index].text[0] != '\0' ? options->names[row.index].text : "-",
            _("Enter changes it. Players with names keep a tally of all their games together."));
    case ROW_FIRST_TO:
        return text_of(_("Match"),
                       options->series.first_to > 0
                           ? tr_phrase_of(_("first to %d"), (int)options->series.first_to).text
                           : C_("match", "no limit"),
                       _("The games that a player must win. The score is saved, so a match can go "
                         "on another day."));
    case ROW_NEW_MAPS:
        return text_of(_("New maps"), on_off_label(options->series.new_maps),
                       _("Play each game after the first on another map."));
    case ROW_FIRST:
        return text_of(
            _("First move"),
            tr_phrase_of(C_("first move", "player %d"), (int)options->first_player + 1).text,
            _("Who starts. A rematch passes it on."));
    case ROW_PRACTICE:
        return text_of(_("Practice"), on_off_label(options->practice),
                       _("See each shot before you fire it, get hints, and undo without asking."));
    case ROW_PHYSICS:
        return text_of(
            _("Physics"), physics_label(options->physics),
            _("Exact never errs. Textbook tests four corners and steps its rays, faults and all."));
    default:
        return describe_switch(game, (tr_rule)row.index);
    }
}

static int value_column(const form *game)
{
    int widest = 0;
    for (int i = 1; i < game->row_count; i++) {
        widest =
            tr_max(widest, text_width(tr_slice_of(describe_row(game, game->rows[i]).label.text)));
    }
    return tr_min(widest + 3, WIDEST_LABELS);
}

/* A blank line follows the first row, and another comes before the switches. */
static int line_of(const form *game, int row)
{
    return row + (row > 0 ? 1 : 0) + (game->rows[row].kind == ROW_SWITCH ? 1 : 0);
}

static void draw_rows(rect list, int column, const form *game)
{
    const int line_count = line_of(game, game->row_count - 1) + 1;
    const int first = first_list_row(line_of(game, game->selected), line_count, list.height);
    const rect old = canvas_clip(list);
    for (int i = 0; i < game->row_count; i++) {
        const row_text text = describe_row(game, game->rows[i]);
        const rect place = {list.x, list.y + line_of(game, i) - first, list.width, 1};
        draw_setting(place, column, text.label.text, text.value.text, i == game->selected);
    }
    canvas_unclip(old);
    draw_scroll_marks(inset(list, -1, 0), first, line_count);
}

static void draw_form(const void *subject)
{
    const form *game = subject;
    const form_row chosen = game->rows[game->selected];
    const int column = value_column(game);
    const two_columns layout = split_body(column + VALUE_WIDTH);
    draw_rows(layout.list, column, game);
    draw_preview(layout.picture, &game->map, NULL);
    rect words = layout.words;
    const int used = draw_wrapped(words, plain(INK_TEXT), describe_row(game, chosen).explanation);
    words = (rect){words.x, words.y + used, words.width, words.height - used};
    if (game->is_checked) {
        draw_wrapped(words, plain(game->is_playable ? INK_ACCENT : INK_BAD),
                     tr_text_string(&game->warnings));
    }
    draw_title(game->is_hosted ? _("Host a game") : _("Set up a game"), "");
    draw_footer(chosen.kind == ROW_MAP
                    ? _("{↑↓} choose  {Enter} see the maps  {help} help  {Esc} back")
                : chosen.kind == ROW_NAME
                    ? _("{↑↓} choose  {Enter} type a name  {help} help  {Esc} back")
                    : _("{↑↓} choose  {←→} change  {Enter} start  {help} help  {Esc} back"));
}

static void start(form *game, painter picture)
{
    remember_setup(&game->choice, &game->options);
    if (game->is_hosted) {
        host_map(picture, &game->map, &game->options, game->is_on_network);
    } else {
        play_map(picture, &game->map, &game->options);
    }
    game->options.seed = fresh_seed();
}

static void fill_in_form(const tr_options *options, bool is_hosted)
{
    form game = {
        .choice = {CLASSIC_MAP, options->seed}, .options = *options, .is_hosted = is_hosted};
    const painter picture = {draw_form, &game};
    const tr_rules rules = tr_rules_for(&game.map, options);
    set_switches(&game, &rules);
    recall_setup(&game.choice, &game.options);
    game.options.seats[1] = is_hosted ? TR_REMOTE : game.options.seats[1];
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
        } else if (meaning == CONTROL_CONFIRM && game.rows[game.selected].kind != ROW_MAP &&
                   game.rows[game.selected].kind != ROW_NAME) {
            start(&game, picture);
        } else if (meaning == CONTROL_CONFIRM || meaning == CONTROL_LEFT ||
                   meaning == CONTROL_RIGHT || key.code == INPUT_SPACE) {
            change_value(&game, picture, meaning == CONTROL_LEFT ? -1 : 1);
        } else if (meaning == CONTROL_HELP) {
            const tr_rules chosen = tr_rules_for(&game.map, &game.options);
            show_game_help(&chosen, ANY_PLAYER);
        } else {
            move_in_list(key, game.row_count, &game.selected);
        }
    }
    remember_setup(&game.choice, &game.options);
    tr_text_free(&game.warnings);
    tr_map_free(&game.map);
}

void set_up_a_game(const tr_options *options)
{
    fill_in_form(options, false);
}

void set_up_a_hosted_game(const tr_options *options)
{
    fill_in_form(options, true);
}
