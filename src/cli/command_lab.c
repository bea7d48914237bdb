/* `lab` and `convoy`. The map is loaded first, so that its errors reach a plain terminal. */
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "cli/users_code.h"
#include "core/convoy/convoy.h"
#include "system/store/map_files.h"
#include "ui/screens/convoy/convoy_screen.h"
#include "ui/ui.h"

static int lab(const arguments *line)
{
    const char *source = chosen_map(line);
    tr_map map;
    tr_error error;
    if (check_rule_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    if (!load_map_for_walls(source, line->options.seed, &map, &error)) {
        return report_error(source, &error);
    }
    const bool opened = ui_open(has_flag(line, FLAG_ASCII), &error);
    if (opened) {
        ui_lab(&map, source, &line->options);
    }
    tr_map_free(&map);
    return opened ? ui_close() : report_error(NULL, &error);
}

static int convoy_on(const tr_map *map, const arguments *line)
{
    tr_convoy trial;
    tr_error error;
    if (!tr_convoy_init(&trial, map, line->options.seed, &error)) {
        return report_error(line->operand, &error);
    }
    tr_convoy_free(&trial);
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_convoy(map, line->options.seed);
    return ui_close();
}

static int convoy(const arguments *line)
{
    if (line->operand == NULL) {
        return convoy_on(NULL, line);
    }
    tr_map map;
    tr_error error;
    if (!load_map_for_walls(line->operand, line->options.seed, &map, &error)) {
        return report_error(line->operand, &error);
    }
    report_import(line->operand, &map);
    const int status = convoy_on(&map, line);
    tr_map_free(&map);
    return status;
}

static int lab_with_code(const arguments *line)
{
    return run_with_own_code(line, lab);
}

const command lab_command = {
    .name = "lab",
    .operand = "[MAP]",
    .summary = N_("try out collisions and rays, and edit maps"),
    .details = N_("Opens MAP with no turns and no opponent. Drive or walk a tank, compare three\n"
                  "ways of casting its ray, see it in first person, or build on the map and save\n"
                  "it. The game options are for playing on it from there.\n"
                  "\n"
                  "For example: tank-royale lab labyrinth\n"),
    .run = lab_with_code,
};

const command convoy_command = {
    .name = "convoy",
    .operand = "[MAP]",
    .summary = N_("a solo arcade game: tow ever more trailers"),
    .details =
        N_("Steer on to crates, and keep clear of walls and of your own trailers. The field\n"
           "is empty unless MAP, which must be a grid, is given.\n"),
    .run = convoy,
};
