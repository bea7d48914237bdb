/* `map list`, `map check`, `map show` and `map generate`. */
#include <string.h>

#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "explain/narrate.h"
#include "explain/picture.h"
#include "formats/map_text.h"
#include "formats/rule_text.h"
#include "maps/generate.h"
#include "maps/map_warnings.h"
#include "platform/map_files.h"
#include "text/escape.h"

enum {
    NAME_COLUMN = 12
};

static void add_summary(tr_text *text, const tr_map *map)
{
    const int32_t players = tr_count_players(map);
    tr_text_printf(text, "%s%s x %s, %d wall%s, %d player%s, %d tank%s",
                   map->is_grid ? "a grid of " : "", tr_write_decimal(map->width, 3, 0).text,
                   tr_write_decimal(map->height, 3, 0).text, (int)map->wall_count,
                   tr_plural(map->wall_count), (int)players, tr_plural(players),
                   (int)map->tank_count, tr_plural(map->tank_count));
    if (map->crate_count > 0) {
        tr_text_printf(text, ", %d crate%s", (int)map->crate_count, tr_plural(map->crate_count));
    }
}

static void add_listed_map(tr_text *text, const char *name)
{
    const size_t start = text->length;
    tr_text_add_printable(text, short_map_name(name));
    tr_text_printf(text, "%*s", tr_max(1, NAME_COLUMN - (int)(text->length - start)), "");
    tr_map map;
    tr_error error;
    if (!load_map(name, 0, &map, &error)) {
        tr_text_add(text, "(cannot be read; 'map check' says why)\n");
        return;
    }
    if (map.description[0] != '\0') {
        tr_text_add_printable(text, tr_slice_of(map.description));
    } else {
        add_summary(text, &map);
    }
    tr_text_add(text, "\n");
    tr_map_free(&map);
}

static int list(const arguments *line)
{
    (void)line;
    map_list maps = list_maps();
    tr_text text = {0};
    for (int32_t i = 0; i < maps.first_own && strcmp(maps.names[i], RANDOM_MAP) != 0; i++) {
        add_listed_map(&text, maps.names[i]);
    }
    tr_text_printf(&text, "%-*sA new duel from each seed, the same for both sides.\n", NAME_COLUMN,
                   RANDOM_MAP);
    if (maps.count > maps.first_own) {
        const char *path = maps.names[maps.first_own];
        tr_text_add(&text, "\nYour own, in ");
        tr_text_add_printable(&text, (tr_slice){path, (size_t)(strrchr(path, '/') - path)});
        tr_text_add(&text, ":\n");
    }
    for (int32_t i = maps.first_own; i < maps.count; i++) {
        add_listed_map(&text, maps.names[i]);
    }
    map_list_free(&maps);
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

static void add_findings(tr_text *text, const char *file, const tr_setup *setup)
{
    const tr_map *map = setup->map;
    begin_finding(text, file, "ok");
    add_summary(text, map);
    tr_text_add(text, "\n");
    if (map->note[0] != '\0') {
        begin_finding(text, file, "note");
        tr_text_printf(text, "%s\n", map->note);
    }
    tr_text warnings = {0};
    tr_text skipped = {0};
    tr_add_map_warnings(&warnings, &skipped, setup, TR_FULL_CHECK);
    add_lines_and_free(text, file, "warning", &warnings);
    add_lines_and_free(text, file, "note", &skipped);
}

static int check(const arguments *line)
{
    if (check_rule_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    tr_map map;
    tr_error error;
    if (!load_map(line->operand, line->options.seed, &map, &error)) {
        return report_error(line->operand, &error);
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
        status = report_error(line->operand, &error);
    }
    tr_map_free(&map);
    return status;
}

static void add_json_place(tr_text *text, tr_box box)
{
    tr_text_printf(text, "\"x\":%s,\"y\":%s,\"width\":%s,\"height\":%s",
                   tr_write_decimal(box.x0, 3, 0).text, tr_write_decimal(box.y0, 3, 0).text,
                   tr_write_decimal(box.x1 - box.x0, 3, 0).text,
                   tr_write_decimal(box.y1 - box.y0, 3, 0).text);
}

static void add_json_tank(tr_text *text, const tr_tank_plan *tank)
{
    tr_text_printf(text, "{\"player\":%d,", (int)tank->player + 1);
    add_json_place(text, tank->hull);
    tr_text_printf(text, ",\"step\":%s,\"angle\":%s", tr_write_decimal(tank->step, 3, 0).text,
                   tr_write_decimal(tank->cannon, 2, 0).text);
    if (tank->has_class) {
        tr_text_printf(text, ",\"class\":\"%s\"", tr_class_names[tank->class]);
    }
    if (tank->armour > 0) {
        tr_text_printf(text, ",\"armour\":%d", (int)tank->armour);
    }
    if (tank->range > 0) {
        tr_text_printf(text, ",\"range\":%s", tr_write_decimal(tank->range, 3, 0).text);
    }
    tr_text_add(text, "}");
}

static void add_json(tr_text *text, const tr_map *map)
{
    tr_text_add(text, "{\"name\":");
    tr_text_add_json(text, tr_slice_of(map->name));
    tr_text_add(text, ",\"description\":");
    tr_text_add_json(text, tr_slice_of(map->description));
    tr_text_printf(text, ",\"width\":%s,\"height\":%s,\"grid\":%s,\"walls\":[",
                   tr_write_decimal(map->width, 3, 0).text,
                   tr_write_decimal(map->height, 3, 0).text, map->is_grid ? "true" : "false");
    for (int32_t i = 0; i < map->wall_count; i++) {
        const tr_box wall = map->walls[i];
        tr_text_printf(text, "%s[%s,%s,%s,%s]", i > 0 ? "," : "",
                       tr_write_decimal(wall.x0, 3, 0).text, tr_write_decimal(wall.y0, 3, 0).text,
                       tr_write_decimal(wall.x1, 3, 0).text, tr_write_decimal(wall.y1, 3, 0).text);
    }
    tr_text_add(text, "],\"tanks\":[");
    for (int32_t i = 0; i < map->tank_count; i++) {
        tr_text_add(text, i > 0 ? "," : "");
        add_json_tank(text, &map->tanks[i]);
    }
    tr_text_add(text, "],\"crates\":[");
    for (int32_t i = 0; i < map->crate_count; i++) {
        tr_text_printf(text, "%s{\"kind\":\"%s\",", i > 0 ? "," : "",
                       tr_crate_names[map->crates[i].kind]);
        add_json_place(text, map->crates[i].box);
        tr_text_add(text, "}");
    }
    tr_text_add(text, "],\"rules\":[");
    for (int rule = 0, shown = 0; rule < TR_RULE_COUNT; rule++) {
        if (map->rules.given[rule]) {
            tr_text_printf(text, "%s\"%s=%s\"", shown++ > 0 ? "," : "", tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, map->rules.value[rule]).text);
        }
    }
    tr_text_add(text, "],\"note\":");
    tr_text_add_json(text, tr_slice_of(map->note));
    tr_text_add(text, "}\n");
}

static void add_line_unless_empty(tr_text *text, const char *line)
{
    tr_text_add_printable(text, tr_slice_of(line));
    tr_text_add(text, line[0] != '\0' ? "\n" : "");
}

static void add_drawing(tr_text *text, const tr_map *map)
{
    tr_text_add_printable(text, tr_slice_of(map->name));
    tr_text_add(text, ": ");
    add_summary(text, map);
    tr_text_add(text, "\n");
    add_line_unless_empty(text, map->description);
    tr_picture picture;
    if (!tr_picture_init(&picture, map)) {
        text->failed = true;
        return;
    }
    tr_picture_add_start(&picture);
    tr_write_picture(text, &picture);
    tr_picture_free(&picture);
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        tr_text_printf(text, "%s starts at %s%s%s.\n", tr_capitalised(tr_name_tank(map, tank)).text,
                       tr_name_real_point(tr_real_point_of(tr_corner(plan->hull, 0))).text,
                       plan->has_class ? ": " : "",
                       plan->has_class ? tr_class_names[plan->class] : "");
    }
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (map->rules.given[rule]) {
            tr_text_printf(text, "The map sets %s=%s.\n", tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, map->rules.value[rule]).text);
        }
    }
    add_line_unless_empty(text, map->note);
}

static int show(const arguments *line)
{
    const char *name = chosen_map(line);
    tr_map map;
    tr_error error;
    if (!load_map(name, line->options.seed, &map, &error)) {
        return report_error(name, &error);
    }
    tr_text text = {0};
    (has_flag(line, FLAG_JSON) ? add_json : add_drawing)(&text, &map);
    tr_map_free(&map);
    return print_and_free(&text);
}

static int generate(const arguments *line)
{
    const tr_map_style style = has_flag(line, FLAG_GRID) ? TR_GRID_MAP : TR_WALL_LIST_MAP;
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

const command map_list_command = {
    .name = "map list",
    .summary = "name the built-in maps, and your own",
    .details = "Your own maps are the files in $XDG_DATA_HOME/tank-royale/maps, which is usually\n"
               "~/.local/share/tank-royale/maps.\n",
    .run = list,
};

const command map_check_command = {
    .name = "map check",
    .operand = "MAP",
    .summary = "find a map's errors, and what would spoil a game",
    .details = "It warns of tanks or crates out of reach, a first turn that can hit under the\n"
               "rules chosen, and a forced win. Only an error makes the exit status 1.\n",
    .accepts = RULE_FLAGS | FLAG_SEED,
    .run = check,
};

const command map_show_command = {
    .name = "map show",
    .operand = "[MAP]",
    .summary = "draw a map, or describe it in JSON",
    .details = "Walls are #, crates are *, and a tank is its player's digit.\n",
    .accepts = FLAG_JSON | FLAG_SEED | FLAG_ASCII | FLAG_RULES,
    .run = show,
};

const command map_generate_command = {
    .name = "map generate",
    .summary = "write a new map to standard output",
    .details = "The map is the same for both sides, with cover, no opening shot and no forced\n"
               "win. A seed gives the same map on every machine, and is part of its name.\n",
    .accepts = FLAG_SEED | FLAG_GRID,
    .run = generate,
};
