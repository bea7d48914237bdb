/* What the keys do to the set-up screen's form, and remembering it for the next time. */
#include "ui/screens/menus/menus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/formats/rule_text.h"
#include "core/game/options.h"
#include "core/game/start.h"
#include "core/maps/map_warnings.h"
#include "system/os/clock.h"
#include "system/os/files.h"
#include "system/store/map_files.h"
#include "ui/shared/game_help.h"
#include "ui/widgets/dialogs.h"

#define LAST_SETUP_FILE "last-setup"

enum {
    LAST_SETUP_BYTES = 8192,
    /* Warnings take a while to find, so they wait for a pause in the keys. */
    SETTLE_MS = 120,
};

/* A map need not number its players without gaps. */
static void list_rows(setup_form *game)
{
    game->row_count = 0;
    for (row_kind kind = ROW_START; kind < ROW_KIND_COUNT; kind++) {
        const int count = kind == ROW_SEAT     ? TR_MAX_PLAYERS
                          : kind == ROW_SWITCH ? TR_SWITCH_COUNT
                                               : 1;
        for (int32_t index = 0; index < count; index++) {
            if (kind == ROW_SEAT && tr_team_size(&game->map, index) > 0) {
                game->rows[game->row_count++] = (setup_row){ROW_SEAT, index};
                game->rows[game->row_count++] = (setup_row){ROW_NAME, index};
            } else if (kind != ROW_SEAT && kind != ROW_NAME &&
                       (kind != ROW_OPEN_TO || game->is_hosted)) {
                game->rows[game->row_count++] = (setup_row){kind, index};
            }
        }
    }
}

static void set_switches(setup_form *game, const tr_rules *rules)
{
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        game->options.changes.given[rule] = true;
        game->options.changes.value[rule] = rules->value[rule];
    }
}

static void take_map(setup_form *game, tr_map map)
{
    tr_map_free(&game->map);
    game->map = map;
    game->options.first_player = tr_player_from(&map, game->options.first_player);
    list_rows(game);
}

static bool change_map(setup_form *game, const char *name)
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

/* Switches that the old map set go back to the values of the preset that was last chosen. */
static void drop_maps_switches(setup_form *game)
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
static void suggest_preset(setup_form *game)
{
    tr_options intended = {.physics = game->options.physics};
    tr_choose_intended_preset(&game->map, &intended);
    if (intended.has_preset && matching_preset(game) == TR_CLASSIC) {
        const tr_rules rules = tr_rules_of(intended.preset, intended.physics);
        set_switches(game, &rules);
        game->options.has_preset = true;
        game->options.preset = intended.preset;
    }
}

static void open_picker(setup_form *game)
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

static void change_preset(setup_form *game, int by)
{
    const int now = (int)matching_preset(game);
    const tr_preset preset =
        now == TR_PRESET_COUNT ? TR_CLASSIC : (tr_preset)(cycled(now, by, TR_PRESET_COUNT));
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

static void change_first_player(setup_form *game, int by)
{
    int32_t *first = &game->options.first_player;
    do {
        *first = cycled(*first, by, TR_MAX_PLAYERS);
    } while (game->map.tank_count > 0 && tr_team_size(&game->map, *first) == 0);
}

static void ask_for_name(painter behind, tr_name *name)
{
    text_field field = {{0}};
    memcpy(field.text, name->text, sizeof name->text);
    tr_error error;
    bool is_given = ask_for_text(behind, _("Name"), &field,
                                 _("What is this player called? Leave it empty for no name."));
    while (is_given && !tr_read_name(tr_slice_of(field.text), name, &error)) {
        is_given = ask_again(behind, _("Name"), &field, &error);
    }
}

/* Cycles through 0, 1, 3 and 5. */
static int32_t next_match_length(int32_t first_to, int by)
{
    return tr_max(0, 2 * cycled((first_to + 1) / 2, by, 4) - 1);
}

/* In a hosted game, a guest comes after the last level. */
static tr_level next_seat(const setup_form *game, tr_level seat, int by)
{
    const int count = TR_LEVEL_COUNT + (game->is_hosted ? 1 : 0);
    const int next = cycled(tr_min((int)seat, TR_LEVEL_COUNT), by, count);
    return next == TR_LEVEL_COUNT ? TR_REMOTE : (tr_level)next;
}

static void change_value(setup_form *game, painter picture, int by)
{
    tr_options *options = &game->options;
    const setup_row row = game->rows[game->selected];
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
    case ROW_AIDS:
        options->no_aids = !options->no_aids;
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
                                            row.kind == ROW_PRACTICE || row.kind == ROW_AIDS);
}

static void check(setup_form *game)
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

/* The last choices are kept a line each: "map NAME", "physics exact", "rule ring=30". */
static void recall_line(tr_slice rest, map_choice *map, tr_options *options)
{
    static const char *const players[TR_MAX_PLAYERS] = {"1", "2", "3", "4"};
    const tr_slice keyword = tr_take_word(&rest);
    tr_error ignored;
    rest = tr_trim(rest);
    if (tr_is_word(keyword, "map")) {
        snprintf(map->name, sizeof map->name, "%.*s", (int)rest.length, rest.start);
    } else if (tr_is_word(keyword, "physics")) {
        options->physics =
            (tr_physics)tr_max(0, tr_find_word(rest, tr_physics_names, TR_PHYSICS_COUNT));
    } else if (tr_is_word(keyword, "rule")) {
        tr_read_rule(rest, &options->changes, &ignored);
    } else if (tr_is_word(keyword, "first")) {
        options->first_player = tr_max(0, tr_find_word(rest, players, TR_MAX_PLAYERS));
    } else if (tr_is_word(keyword, "practice")) {
        options->practice = tr_is_word(rest, "on");
    } else if (tr_is_word(keyword, "aids")) {
        options->no_aids = options->no_aids || tr_is_word(rest, "off");
    } else if (tr_is_word(keyword, "first-to") && options->series.first_to == 0) {
        tr_read_first_to(rest, &options->series.first_to, &ignored);
    } else if (tr_is_word(keyword, "new-maps")) {
        options->series.new_maps = options->series.new_maps || tr_is_word(rest, "on");
    } else if (tr_is_word(keyword, "name")) {
        /* A name from the command line comes before a remembered one. */
        const int player = tr_find_word(tr_take_word(&rest), players, TR_MAX_PLAYERS);
        if (player >= 0 && options->names[player].text[0] == '\0') {
            tr_read_name(rest, &options->names[player], &ignored);
        }
    } else if (tr_is_word(keyword, "seats")) {
        for (int player = 0; player < TR_MAX_PLAYERS; player++) {
            const int level = tr_find_word(tr_take_word(&rest), tr_level_names, TR_LEVEL_COUNT);
            options->seats[player] = (tr_level)tr_max(TR_HUMAN, level);
        }
    }
}

/* This is only a convenience, so whatever cannot be read or written is passed over. */
static void recall_setup(map_choice *map, tr_options *options)
{
    char *path = user_path(STATE_FOLDER, LAST_SETUP_FILE);
    tr_text bytes = {0};
    tr_error ignored;
    if (path != NULL && read_file(path, LAST_SETUP_BYTES, &bytes, &ignored)) {
        for (tr_slice rest = tr_text_slice(&bytes); rest.length > 0;) {
            recall_line(tr_take_until(&rest, '\n'), map, options);
        }
    }
    tr_text_free(&bytes);
    free(path);
}

static void remember_setup(const map_choice *map, const tr_options *options)
{
    tr_text text = {0};
    tr_text_printf(&text, "map %s\nphysics %s\nfirst %d\npractice %s\naids %s\nseats", map->name,
                   tr_physics_names[options->physics], (int)options->first_player + 1,
                   options->practice ? "on" : "off", options->no_aids ? "off" : "on");
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_text_printf(&text, " %s", tr_level_names[options->seats[player]]);
    }
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (options->names[player].text[0] != '\0') {
            tr_text_printf(&text, "\nname %d %s", player + 1, options->names[player].text);
        }
    }
    tr_text_printf(&text, "\nfirst-to %d\nnew-maps %s", (int)options->series.first_to,
                   options->series.new_maps ? "on" : "off");
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        tr_text_printf(&text, "\nrule %s=%s", tr_rule_table[rule].name,
                       tr_write_rule_value((tr_rule)rule, options->changes.value[rule]).text);
    }
    tr_text_add(&text, "\n");
    tr_error ignored;
    write_user_file(STATE_FOLDER, LAST_SETUP_FILE, tr_text_slice(&text), &ignored);
    tr_text_free(&text);
}

bool open_setup(setup_form *game, const tr_options *options, bool is_hosted)
{
    *game = (setup_form){
        .choice = {CLASSIC_MAP, options->seed}, .options = *options, .is_hosted = is_hosted};
    const tr_rules rules = tr_rules_for(&game->map, options);
    set_switches(game, &rules);
    recall_setup(&game->choice, &game->options);
    game->options.seats[1] = is_hosted ? TR_REMOTE : game->options.seats[1];
    if (matching_preset(game) < TR_PRESET_COUNT) {
        game->options.has_preset = true;
        game->options.preset = matching_preset(game);
    }
    return change_map(game, game->choice.name) || change_map(game, CLASSIC_MAP);
}

bool run_setup(setup_form *game)
{
    const painter picture = {draw_setup_form, game};
    for (;;) {
        const keypress key = wait_for_key(picture, game->is_checked ? NO_TIMEOUT : SETTLE_MS);
        const control meaning = meaning_of(key);
        const row_kind kind = game->rows[game->selected].kind;
        const bool starts = meaning == CONTROL_CONFIRM && kind != ROW_MAP && kind != ROW_NAME;
        if (starts || closes_screen(key)) {
            remember_setup(&game->choice, &game->options);
            return starts;
        }
        const int by =
            meaning == CONTROL_CONFIRM ? 1 : move_in_form(key, game->row_count, &game->selected);
        if (by != 0) {
            change_value(game, picture, by);
        } else if (key.code == INPUT_TIMEOUT) {
            check(game);
        } else if (meaning == CONTROL_HELP) {
            const tr_rules chosen = tr_rules_for(&game->map, &game->options);
            show_game_help(&chosen, ANY_PLAYER);
        }
    }
}

void close_setup(setup_form *game)
{
    tr_text_free(&game->warnings);
    tr_map_free(&game->map);
}
