/* `map list`, `map check`, `map show`, `map generate` and `map import`. */
#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "core/game/start.h"
#include "core/maps/generate.h"
#include "core/maps/map_warnings.h"
#include "core/maps/opening.h"
#include "system/os/paths.h"
#include "system/store/map_files.h"
#include "teaching/explain/narrate.h"
#include "teaching/explain/picture.h"
#include "teaching/explain/svg.h"

enum {
    NAME_COLUMN = 14
};

/* A list of labels: "1 x 1, 8 walls, 2 players, 2 tanks". */
static void add_summary(tr_text *text, const tr_map *map)
{
    const int players = (int)tr_count_players(map);
    tr_text_printf(text, map->is_grid ? _("a grid of %s x %s") : "%s x %s",
                   tr_write_decimal(map->width, 3, 0).text,
                   tr_write_decimal(map->height, 3, 0).text);
    tr_text_add(text, ", ");
    tr_text_printf(text, P_("%d wall", "%d walls", map->wall_count), (int)map->wall_count);
    tr_text_add(text, ", ");
    tr_text_printf(text, P_("%d player", "%d players", players), players);
    tr_text_add(text, ", ");
    tr_text_printf(text, P_("%d tank", "%d tanks", map->tank_count), (int)map->tank_count);
    if (map->crate_count > 0) {
        tr_text_add(text, ", ");
        tr_text_printf(text, P_("%d crate", "%d crates", map->crate_count), (int)map->crate_count);
    }
}

static void add_listed_map(tr_text *text, const char *name)
{
    const size_t start = text->length;
    tr_text_add_printable(text, stem_of(name));
    tr_text_printf(text, "%*s", tr_max(1, NAME_COLUMN - (int)(text->length - start)), "");
    tr_map map;
    tr_error error;
    if (!load_map(name, 0, &map, &error)) {
        tr_text_printf(text, "%s\n", _("(cannot be read; 'map check' says why)"));
        return;
    }
    if (map.description[0] != '\0') {
        tr_text_add_printable(text, tr_slice_of(map_description(name, &map)));
    } else {
        add_summary(text, &map);
    }
    tr_text_add(text, "\n");
    tr_map_free(&map);
}

static int list(const arguments *line)
{
    (void)line;
    name_list maps = list_maps();
    const int32_t first_own = first_own_map(&maps);
    tr_text text = {0};
    for (int32_t i = 0; i < first_own && strcmp(maps.names[i], RANDOM_MAP) != 0; i++) {
        add_listed_map(&text, maps.names[i]);
    }
    tr_text_printf(&text, "%-*s%s\n", NAME_COLUMN, RANDOM_MAP,
                   _("A new duel from each seed, the same for both sides."));
    tr_text_printf(&text, "%-*s%s\n", NAME_COLUMN, RANDOM_BRAWL_MAP,
                   _("Brawl: new brick, steel and barrels from each seed."));
    if (maps.count > first_own) {
        const char *path = maps.names[first_own];
        tr_text folder = {0};
        tr_text_add_printable(&folder, (tr_slice){path, (size_t)(strrchr(path, '/') - path)});
        tr_text_add(&text, "\n");
        tr_text_printf(&text, _("Your own, in %s:"), tr_text_string(&folder));
        tr_text_add(&text, "\n");
        tr_text_free(&folder);
    }
    for (int32_t i = first_own; i < maps.count; i++) {
        add_listed_map(&text, maps.names[i]);
    }
    name_list_free(&maps);
    return print_and_free(&text);
}

static void begin_finding(tr_text *text, const char *file, const char *kind)
{
    tr_text_add_printable(text, tr_slice_of(file));
    tr_text_printf(text, ": %s: ", kind);
}

static void add_lines_and_free(tr_text *text, const char *file, const char *kind, tr_text *lines)
{
    for (tr_slice rest = tr_text_slice(lines); rest.length > 0;) {
        begin_finding(text, file, kind);
        tr_text_add_slice(text, tr_take_until(&rest, '\n'));
        tr_text_add(text, "\n");
    }
    text->failed = text->failed || lines->failed;
    tr_text_free(lines);
}

static void add_note(tr_text *text, const char *file, const tr_map *map)
{
    if (map->note[0] != '\0') {
        begin_finding(text, file, _("note"));
        tr_text_printf(text, "%s\n", map->note);
    }
}

static void add_distance_if_long(tr_text *text, const char *file, const tr_map *map)
{
    /* A wall list's steps are of any length, and usually far shorter than its open ground. */
    const int32_t steps = map->is_grid ? tr_start_distance(map) : 0;
    if (steps > TR_MOST_STEPS_APART) {
        begin_finding(text, file, _("note"));
        tr_text_printf(text,
                       _("The tanks start %d steps apart; with over %d, a game is slow to begin."),
                       (int)steps, TR_MOST_STEPS_APART);
        tr_text_add(text, "\n");
    }
}

static void add_findings(tr_text *text, const char *file, const tr_setup *setup)
{
    const tr_map *map = setup->map;
    begin_finding(text, file, C_("a map without errors", "ok"));
    add_summary(text, map);
    tr_text_add(text, "\n");
    add_note(text, file, map);
    add_distance_if_long(text, file, map);
    tr_text warnings = {0};
    tr_text skipped = {0};
    tr_add_map_warnings(&warnings, &skipped, setup, TR_FULL_CHECK);
    add_lines_and_free(text, file, _("warning"), &warnings);
    add_lines_and_free(text, file, _("note"), &skipped);
}

/* How the file was read may be the cause of the error. */
static int report_error_with_note(const char *file, const tr_map *map, const tr_error *error)
{
    tr_text note = {0};
    add_note(&note, file, map);
    fputs(tr_text_string(&note), stderr);
    tr_text_free(&note);
    return report_error(file, error);
}

static int check(const arguments *line)
{
    if (check_rule_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    tr_map map;
    tr_error error;
    if (!load_map(line->operand, line->options.seed, &map, &error)) {
        return report_error_with_note(line->operand, &map, &error);
    }
    const tr_rules rules = tr_rules_for(&map, &line->options);
    tr_setup setup;
    int status = STATUS_DONE;
    if (tr_setup_init(&setup, &map, &rules, line->options.seed, map.tanks[0].player, &error)) {
        tr_text text = {0};
        add_findings(&text, line->operand, &setup);
        tr_setup_free(&setup);
        status = print_and_free(&text);
    } else {
        status = report_error_with_note(line->operand, &map, &error);
    }
    tr_map_free(&map);
    return status;
}

static void add_json_tank(tr_text *text, const tr_tank_plan *tank)
{
    tr_json_begin_object(text, NULL);
    tr_json_put_int(text, "player", tank->player + 1);
    tr_write_placement_members(text, tank->hull);
    tr_json_put_decimal(text, "step", tank->step, 3);
    tr_json_put_decimal(text, "angle", tank->cannon, 2);
    if (tank->has_class) {
        tr_json_put_string(text, "class", tr_class_names[tank->class]);
    }
    if (tank->armour > 0) {
        tr_json_put_int(text, "armour", tank->armour);
    }
    if (tank->range > 0) {
        tr_json_put_decimal(text, "range", tank->range, 3);
    }
    tr_json_end_object(text);
}

static void add_json(tr_text *text, const tr_map *map)
{
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "name", map->name);
    tr_json_put_string(text, "description", map->description);
    tr_json_put_decimal(text, "width", map->width, 3);
    tr_json_put_decimal(text, "height", map->height, 3);
    tr_json_put_bool(text, "grid", map->is_grid);
    tr_json_begin_array(text, "walls");
    for (int32_t i = 0; i < map->wall_count; i++) {
        tr_write_json_box(text, NULL, map->walls[i]);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "tanks");
    for (int32_t i = 0; i < map->tank_count; i++) {
        add_json_tank(text, &map->tanks[i]);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "crates");
    for (int32_t i = 0; i < map->crate_count; i++) {
        tr_json_begin_object(text, NULL);
        tr_json_put_string(text, "kind", tr_crate_names[map->crates[i].kind]);
        tr_write_placement_members(text, map->crates[i].box);
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "barrels");
    for (int32_t i = 0; i < map->barrel_count; i++) {
        tr_json_begin_object(text, NULL);
        tr_write_placement_members(text, map->barrels[i]);
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "solid");
    for (int32_t i = 0; i < map->wall_count; i++) {
        if (map->wall_styles[i].solid) {
            tr_json_put_int(text, NULL, i + 1);
        }
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "rules");
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (map->rules.given[rule]) {
            char setting[80];
            snprintf(setting, sizeof setting, "%s=%s", tr_rule_table[rule].name,
                     tr_write_rule_value((tr_rule)rule, map->rules.value[rule]).text);
            tr_json_put_string(text, NULL, setting);
        }
    }
    tr_json_end_array(text);
    tr_json_put_string(text, "note", map->note);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static void add_line_unless_empty(tr_text *text, const char *line)
{
    tr_text_add_printable(text, tr_slice_of(line));
    tr_text_add(text, line[0] != '\0' ? "\n" : "");
}

static void add_drawing(tr_text *text, const char *name, const tr_map *map)
{
    tr_text_add_printable(text, tr_slice_of(map->name));
    tr_text_add(text, ": ");
    add_summary(text, map);
    tr_text_add(text, "\n");
    add_line_unless_empty(text, map_description(name, map));
    tr_write_picture(text, &(tr_drawing){.scene.map = map, .shows_start = true});
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        const tr_phrase subject = tr_tank_as_subject(map, tank);
        const tr_phrase start = tr_name_real_point(tr_real_point_of(tr_corner(plan->hull, 0)));
        if (plan->has_class) {
            /* TRANSLATORS: a tank, a point, and the tank's class as a map spells it. */
            tr_text_printf(text, _("%s starts at %s: %s."), subject.text, start.text,
                           tr_class_names[plan->class]);
        } else {
            tr_text_printf(text, _("%s starts at %s."), subject.text, start.text);
        }
        tr_text_add(text, "\n");
    }
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (map->rules.given[rule]) {
            tr_text_printf(text, _("The map sets %s=%s."), tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, map->rules.value[rule]).text);
            tr_text_add(text, "\n");
        }
    }
    add_line_unless_empty(text, map->note);
}

static int show(const arguments *line)
{
    if (has_flag(line, FLAG_SVG) && has_flag(line, FLAG_JSON)) {
        return usage_error(line, _("--svg cannot go with --json"));
    }
    const char *name = chosen_map(line);
    tr_map map;
    tr_error error;
    if (!load_map_for_walls(name, line->options.seed, &map, &error)) {
        return report_error(name, &error);
    }
    tr_text text = {0};
    if (has_flag(line, FLAG_JSON)) {
        add_json(&text, &map);
    } else if (has_flag(line, FLAG_SVG)) {
        tr_write_map_svg(&text, &map, map_description(name, &map));
    } else {
        add_drawing(&text, name, &map);
    }
    tr_map_free(&map);
    return print_and_free(&text);
}

static int generate(const arguments *line)
{
    tr_map_style style = has_flag(line, FLAG_GRID) ? TR_GRID_MAP : TR_WALL_LIST_MAP;
    if (line->options.preset == TR_BRAWL) {
        if (style == TR_GRID_MAP) {
            return usage_error(
                line, _("a brawl map is a wall list, so --grid does not go with --rules brawl"));
        }
        style = TR_BRAWL_MAP;
    }
    tr_map map;
    tr_error error;
    if (!tr_generate_map(line->options.seed, style, &map, &error)) {
        return report_error(NULL, &error);
    }
    tr_text text = {0};
    tr_write_map(&text, &map);
    tr_map_free(&map);
    return print_and_free(&text);
}

static int import(const arguments *line)
{
    bool are_contradictory = false;
    const tr_import_options options = {.wall = flag_value(line, FLAG_WALL),
                                       .floor = flag_value(line, FLAG_FLOOR),
                                       .layer = flag_value(line, FLAG_LAYER),
                                       .are_contradictory = &are_contradictory};
    tr_map map;
    tr_error error;
    if (!import_map_file(line->operand, &options, &map, &error)) {
        return are_contradictory ? usage_error(line, "%s", error.message)
                                 : report_error_with_note(line->operand, &map, &error);
    }
    tr_text notes = {0};
    add_note(&notes, line->operand, &map);
    add_distance_if_long(&notes, line->operand, &map);
    fputs(tr_text_string(&notes), stderr);
    tr_text_free(&notes);
    tr_text text = {0};
    tr_write_map(&text, &map);
    tr_map_free(&map);
    return print_and_free(&text);
}

const command map_list_command = {
    .name = "map list",
    .summary = N_("name the built-in maps, and your own"),
    .details =
        N_("Your own maps are the files in $XDG_DATA_HOME/tank-royale/maps, which is usually\n"
           "~/.local/share/tank-royale/maps.\n"),
    .run = list,
};

const command map_check_command = {
    .name = "map check",
    .operand = "MAP",
    .summary = N_("find a map's errors, and what would spoil a game"),
    .details = N_("It warns of tanks or crates out of reach, a first turn that can hit under the\n"
                  "rules chosen, and a forced win. Only an error makes the exit status 1.\n"),
    .run = check,
};

const command map_show_command = {
    .name = "map show",
    .operand = "[MAP]",
    .summary = N_("draw a map, or describe it in JSON"),
    .details = N_("Walls are #, crates are *, and a tank is its player's digit.\n"
                  "--svg draws it with axes and the walls' numbers, for a handout.\n"),
    .run = show,
};

const command map_generate_command = {
    .name = "map generate",
    .summary = N_("write a new map to standard output"),
    .details =
        N_("The map is the same for both sides, with cover, no opening shot and no forced\n"
           "win. A seed gives the same map on every machine, and is part of its name.\n"
           "With --rules brawl it has brick, steel and large tanks, and carries those rules.\n"),
    .run = generate,
};

const command map_import_command = {
    .name = "map import",
    .operand = "FILE",
    .summary = N_("write another program's map as one of ours"),
    .details =
        N_("It reads the maps of ray casters, Tiled, Sokoban, Pac-Man and mazes, and arrays\n"
           "in programs, and places any tanks that are missing. The map goes to standard\n"
           "output, and how the file was read to standard error. For cells of several\n"
           "digits, CHARS is a list of numbers, as in --wall 46,47.\n"
           "\n"
           "For example: tank-royale map import level.tmx --layer walls > level.map\n"),
    .run = import,
};
