/* Drawing an arena in characters. */
#include "teaching/explain/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "core/game/rules/ring.h"
#include "core/game/walls.h"
#include "teaching/explain/narrate.h"

enum {
    MOST_COLUMNS = 78,
    MOST_ROWS = 32,
};

static int32_t cells_across(tr_length length, tr_length cell)
{
    return tr_max(1, (length + cell / 2) / cell);
}

/* The finest of 0.002, 0.004, 0.005, 0.01, 0.02, 0.04 ... that fits; or a step, if that fits. */
static tr_length choose_row_height(const tr_map *map)
{
    if (map->is_grid) {
        return TR_UNIT;
    }
    const tr_length least = tr_max((2 * map->width + MOST_COLUMNS - 1) / MOST_COLUMNS,
                                   (map->height + MOST_ROWS - 1) / MOST_ROWS);
    if (map->tank_count > 0 && map->tanks[0].step >= least && map->tanks[0].step <= 2 * least) {
        return map->tanks[0].step;
    }
    static const tr_length round_numbers[] = {2, 4, 5, 10};
    for (tr_length power = 1;; power *= 10) {
        for (int i = 0; i < TR_COUNT_OF(round_numbers); i++) {
            if (round_numbers[i] * power >= least) {
                return round_numbers[i] * power;
            }
        }
    }
}

typedef struct {
    int32_t first, last;
} span;

/* The cells whose middles lie from `low` to `high`; if none, the cell where the middle is. */
static span cells_within(tr_length low, tr_length high, tr_length cell, int32_t count)
{
    span cells = {(low + cell / 2) / cell, (high + cell / 2) / cell - 1};
    if (cells.last < cells.first) {
        cells.first = cells.last = (low + high) / 2 / cell;
    }
    return (span){tr_min(cells.first, count - 1), tr_min(cells.last, count - 1)};
}

/* Columns and rows, inclusive. Doubling x stands for halving the cell. */
static tr_box cells_of(const tr_picture *picture, tr_box box)
{
    const tr_point low = tr_nearest_point(picture->map->arena.bounds, tr_corner(box, 0));
    const tr_point high = tr_nearest_point(picture->map->arena.bounds, tr_corner(box, 3));
    const span x = cells_within(2 * low.x, 2 * high.x, picture->row_height, picture->columns);
    const span y = cells_within(low.y, high.y, picture->row_height, picture->rows);
    return (tr_box){x.first, y.first, x.last, y.last};
}

static char *cell_at(const tr_picture *picture, int32_t column, int32_t row)
{
    return &picture->cells[row * picture->columns + column];
}

void tr_picture_fill(tr_picture *picture, tr_box box, char mark)
{
    const tr_box cells = cells_of(picture, box);
    for (int32_t row = cells.y0; row <= cells.y1; row++) {
        memset(cell_at(picture, cells.x0, row), mark, (size_t)cells.x1 + 1 - (size_t)cells.x0);
    }
}

void tr_picture_mark(tr_picture *picture, tr_point point, char mark)
{
    tr_picture_fill(picture, tr_box_at(point, 0, 0), mark);
}

static void draw_walls(tr_picture *picture, const tr_arena *arena, bool solid, char mark)
{
    for (int32_t i = 0; i < arena->wall_count; i++) {
        if (tr_is_solid(picture->map, arena, i) == solid &&
            tr_overlap(arena->walls[i], arena->bounds)) {
            tr_picture_fill(picture, arena->walls[i], mark);
        }
    }
}

static void draw_arena(tr_picture *picture, const tr_arena *arena, char solid_mark)
{
    for (int32_t i = 0; i < picture->columns * picture->rows; i++) {
        picture->cells[i] = i % picture->columns % 2 == 0 ? '.' : ' ';
    }
    draw_walls(picture, arena, false, '#');
    draw_walls(picture, arena, true, solid_mark);
}

static void draw_cracks(tr_picture *picture, const tr_state *state)
{
    const tr_square_list struck = tr_struck_squares(state->walls);
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_box cells = cells_of(picture, tr_square_box(picture->map, struck.squares[i]));
        const bool stands = !tr_has_fallen(state->setup, struck.squares[i]);
        for (int32_t row = cells.y0; stands && row <= cells.y1; row++) {
            for (int32_t column = cells.x0; column <= cells.x1; column++) {
                if (*cell_at(picture, column, row) == '#') {
                    *cell_at(picture, column, row) = '%';
                }
            }
        }
    }
}

bool tr_picture_init(tr_picture *picture, const tr_map *map)
{
    const tr_length row_height = choose_row_height(map);
    *picture = (tr_picture){map, row_height, cells_across(2 * map->width, row_height),
                            cells_across(map->height, row_height), NULL};
    picture->cells = calloc((size_t)picture->columns, (size_t)picture->rows);
    if (picture->cells == NULL) {
        return false;
    }
    draw_arena(picture, &map->arena, 'X');
    return true;
}

void tr_picture_free(tr_picture *picture)
{
    free(picture->cells);
    picture->cells = NULL;
}

static void add_tank(tr_picture *picture, int32_t tank, tr_box hull)
{
    const tr_map *map = picture->map;
    const int32_t player = map->tanks[tank].player;
    tr_picture_fill(picture, hull, (char)('1' + player));
    const tr_box cells = cells_of(picture, hull);
    if (tr_team_size(map, player) > 1 && cells.x1 > cells.x0) {
        *cell_at(picture, cells.x1, cells.y1) = (char)('a' + tr_tank_number(map, tank) - 1);
    }
}

void tr_picture_add_start(tr_picture *picture)
{
    const tr_map *map = picture->map;
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        tr_picture_fill(picture, map->crates[crate].box, '*');
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        tr_picture_fill(picture, map->barrels[barrel], 'O');
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        add_tank(picture, tank, map->tanks[tank].hull);
    }
}

static void shade_outside(tr_picture *picture, tr_box safe, char mark)
{
    const bool is_open = safe.x0 < safe.x1 && safe.y0 < safe.y1;
    const tr_box spared = cells_of(picture, safe);
    for (int32_t row = 0; row < picture->rows; row++) {
        for (int32_t column = 0; column < picture->columns; column++) {
            char *cell = cell_at(picture, column, row);
            if (strchr("#X%", *cell) == NULL &&
                !(is_open && tr_inside_or_on((tr_point){column, row}, spared))) {
                *cell = mark;
            }
        }
    }
}

static void picture_add_state(tr_picture *picture, const tr_state *state)
{
    draw_arena(picture, tr_standing_walls(state->walls),
               tr_rule_value(state->setup, TR_RULE_COVER) > 0 ? 'X' : '#');
    draw_cracks(picture, state);
    shade_outside(picture, tr_safe_area(state->setup, state->round + 1), ':');
    shade_outside(picture, tr_safe_area(state->setup, state->round), '~');
    for (int32_t crate = 0; crate < state->crate_count; crate++) {
        tr_picture_fill(picture, state->crates[crate].box, '*');
    }
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (tr_has_barrel(state, barrel)) {
            tr_picture_fill(picture, tr_barrel_box(state, barrel), 'O');
        }
    }
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_alive(state, tank)) {
            add_tank(picture, tank, state->tanks[tank].hull);
        }
    }
}

static void add_rule(tr_text *text, int32_t columns)
{
    tr_text_add(text, "+");
    for (int32_t column = 0; column < columns; column++) {
        tr_text_add(text, "-");
    }
    tr_text_add(text, "+\n");
}

void tr_write_picture(tr_text *text, const tr_picture *picture)
{
    add_rule(text, picture->columns);
    for (int32_t row = picture->rows - 1; row >= 0; row--) {
        tr_text_printf(text, "|%.*s|\n", (int)picture->columns, cell_at(picture, 0, row));
    }
    add_rule(text, picture->columns);
}

static tr_phrase name_corner(tr_box box, int corner)
{
    return tr_name_real_point(tr_real_point_of(tr_corner(box, corner)));
}

/* Adds an item to a list that is separated by commas. */
static void add_detail(tr_text *text, tr_phrase detail)
{
    tr_text_printf(text, ", %s", detail.text);
}

static void describe_tank(tr_text *text, const tr_state *state, int32_t index)
{
    const tr_setup *setup = state->setup;
    const tr_tank *tank = &state->tanks[index];
    tr_phrase name = tr_tank_as_subject(setup->map, index);
    if (tr_team_size(setup->map, tr_player_of(state, index)) > 1) {
        name = tr_phrase_of("%s (%c)", name.text, 'a' + tr_tank_number(setup->map, index) - 1);
    }
    if (!tr_is_alive(state, index)) {
        tr_text_printf(text, _("%s is destroyed.\n"), name.text);
        return;
    }
    /* TRANSLATORS: A list follows, after commas: "cannon 90, armour 2 of 3, speed 2". */
    tr_text_printf(text, _("%s is at %s"), name.text, name_corner(tank->hull, 0).text);
    add_detail(text, tr_phrase_of(_("cannon %s"), tr_write_decimal(tank->cannon, 2, 0).text));
    if (tr_rule_value(setup, TR_RULE_CLASSES) != 0) {
        add_detail(text, tr_phrase_of("%s", tr_class_names[tr_class_of(setup, index)]));
    }
    if (tank->full_armour > 1) {
        add_detail(text,
                   tr_phrase_of(_("armour %d of %d"), (int)tank->armour, (int)tank->full_armour));
    }
    if (tank->speed > 1) {
        add_detail(text, tr_phrase_of(_("speed %d"), (int)tr_speed_of(state, index)));
    }
    if (tank->range != TR_UNLIMITED_RANGE) {
        add_detail(text, tr_phrase_of(_("range %s"), tr_write_decimal(tank->range, 3, 0).text));
    }
    if (tr_rule_value(setup, TR_RULE_LOB) > 0) {
        add_detail(text, tr_phrase_of(_("shells %d"), (int)tank->shells));
    }
    tr_text_add(text, ".\n");
}

static void describe_safe_area(tr_text *text, const tr_setup *setup, int32_t round)
{
    const tr_box safe = tr_safe_area(setup, round);
    if (round <= tr_rule_value(setup, TR_RULE_RING)) {
        return;
    }

    if (tr_is_safe(safe, safe)) {
        tr_text_printf(text, _("As round %d ends, the safe area is from %s to %s.\n"), (int)round,
                       name_corner(safe, 0).text, name_corner(safe, 3).text);
    } else {
        tr_text_printf(text, _("As round %d ends, nowhere is safe.\n"), (int)round);
    }
}

void tr_show_state(tr_text *text, const tr_state *state)
{
    tr_picture picture;
    if (!tr_picture_init(&picture, state->setup->map)) {
        text->failed = true;
        return;
    }
    picture_add_state(&picture, state);
    tr_write_picture(text, &picture);
    tr_picture_free(&picture);
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        describe_tank(text, state, tank);
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        tr_text_printf(text, _("A crate (%s) is at %s.\n"), tr_crate_names[state->crates[i].kind],
                       name_corner(state->crates[i].box, 0).text);
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            tr_text_printf(text, _("Barrel %d is at %s.\n"), (int)i + 1,
                           name_corner(tr_barrel_box(state, i), 0).text);
        }
    }
    if (tr_rule_value(state->setup, TR_RULE_RING) > 0) {
        describe_safe_area(text, state->setup, state->round);
        describe_safe_area(text, state->setup, state->round + 1);
    }
}
