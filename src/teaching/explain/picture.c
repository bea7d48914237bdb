/* Marks as characters; and a state as a picture and words. */
#include "teaching/explain/picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "core/collision/angle.h"
#include "core/game/rules/ring.h"
#include "teaching/explain/names.h"

enum {
    MOST_COLUMNS = 78,
    MOST_ROWS = 32,
    DOTS_ON_CIRCLE = 120,
    MOST_DOTS_ON_LINE = 2000,
};

/* Lengths are decimals, so one that is meant to lie on a boundary may be a hair short of it. */
#define HAIR 1e-7

typedef struct {
    const char *border; /* for a box's sides, top and bottom, and corners; NULL for none */
    char character;
    bool is_hollow;
} mark_look;

/* A kind that is not here is too fine for characters. */
static const mark_look looks[TR_MARK_KIND_COUNT] = {
    [TR_MARK_SCENE_WALL] = {.character = '#'},
    [TR_MARK_SCENE_SOLID_WALL] = {.character = 'X'},
    [TR_MARK_SCENE_CRACK] = {.character = '%'},
    [TR_MARK_WALL] = {.character = '#', .border = "|-+"},
    [TR_MARK_MOVING] = {.character = '='},
    [TR_MARK_CLASH] = {.character = '%'},
    [TR_MARK_OUTLINE] = {.character = '+', .border = "|-+", .is_hollow = true},
    [TR_MARK_BLAST] = {.character = '='},
    [TR_MARK_GUIDE] = {.character = '+'},
    [TR_MARK_PATH] = {.character = '.'},
    [TR_MARK_SIDE] = {.character = '='},
    [TR_MARK_SHADOW] = {.character = '#'},
    [TR_MARK_SAMPLE] = {.character = '.'},
    [TR_MARK_SCENE_NEXT_RING] = {.character = ':'},
    [TR_MARK_SCENE_RING] = {.character = '~'},
    [TR_MARK_SCENE_CRATE] = {.character = '*'},
    [TR_MARK_SCENE_BARREL] = {.character = 'O'},
    [TR_MARK_SCENE_TANK] = {.character = 'T'}, /* if it has no label */
    [TR_MARK_EXIT] = {.character = 'o'},
    [TR_MARK_POINT] = {.character = '@'},
    [TR_MARK_GIVEN_ANSWER] = {.character = 'x', .border = "xxx", .is_hollow = true},
    [TR_MARK_RIGHT_ANSWER] = {.character = 'o'},
};

char tr_mark_character(tr_mark_kind kind)
{
    return looks[kind].character;
}

typedef struct {
    int32_t first, last;
} span;

/* Rounds down, and stops just outside the picture, so that any number will do. */
static int32_t whole_cells(double cells, int32_t count)
{
    return (int32_t)floor(fmax(-1, fmin(cells + HAIR, count + 1)));
}

/* `low` and `high` are counted in cells. However close they are, they take at least one. */
static span cells_between(const tr_picture_grid *grid, double low, double high, int32_t count)
{
    span cells = {whole_cells(low + 0.5, count), whole_cells(high + 0.5, count)};
    if (grid->is_graph) {
        return cells;
    }
    /* The patches whose middles are covered; if none is, the one where the box's middle is. */
    cells.last--;
    if (cells.last < cells.first) {
        cells.first = cells.last = whole_cells((low + high) / 2, count);
    }
    return (span){tr_clamp(cells.first, 0, count - 1), tr_clamp(cells.last, 0, count - 1)};
}

/* Columns and rows, inclusive. */
static tr_box cells_of(const tr_picture_grid *grid, tr_real_box box)
{
    const double width = grid->row_height / 2;
    const double height = grid->row_height;
    const span x = cells_between(grid, (box.x0 - grid->left) / width, (box.x1 - grid->left) / width,
                                 grid->columns);
    const span y = cells_between(grid, (box.y0 - grid->bottom) / height,
                                 (box.y1 - grid->bottom) / height, grid->rows);
    return (tr_box){x.first, y.first, x.last, y.last};
}

static bool is_in_view(const tr_picture_grid *grid, int32_t column, int32_t row)
{
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
}

static void put(const tr_picture_grid *grid, char *cells, int32_t column, int32_t row, char drawn)
{
    if (is_in_view(grid, column, row)) {
        cells[row * grid->columns + column] = drawn;
    }
}

static void put_dot(const tr_picture_grid *grid, char *cells, double x, double y, char drawn)
{
    const tr_box at = cells_of(grid, (tr_real_box){x, y, x, y});
    put(grid, cells, at.x0, at.y0, drawn);
}

/* What a box that covers `box` makes of the cell `at`, which holds `under`. */
static char box_character(const tr_mark *mark, tr_box box, tr_point at, char under)
{
    const mark_look *look = &looks[mark->kind];
    const int edges = (at.x == box.x0 || at.x == box.x1) + 2 * (at.y == box.y0 || at.y == box.y1);
    const bool has_inside = box.x1 - box.x0 > 1 && box.y1 - box.y0 > 1;
    if (look->border != NULL && edges > 0 && (has_inside || look->is_hollow)) {
        return look->border[edges - 1];
    }
    if (look->is_hollow || (mark->kind == TR_MARK_SCENE_CRACK && under != '#')) {
        return under;
    }
    /* The obstacle shows through, so that touching and overlapping look different. */
    if (mark->kind == TR_MARK_MOVING && strchr("|-+", under) != NULL) {
        return under;
    }
    if (mark->kind == TR_MARK_MOVING && under == '#' && edges == 0) {
        return looks[TR_MARK_CLASH].character;
    }
    if (mark->kind == TR_MARK_SCENE_TANK && mark->label[0] != '\0') {
        const bool is_last = at.x == box.x1 && at.y == box.y1 && box.x1 > box.x0;
        return mark->label[is_last && mark->label[1] != '\0'];
    }
    return look->character;
}

static void paint_box(const tr_picture_grid *grid, char *cells, const tr_mark *mark)
{
    const tr_box box = cells_of(grid, mark->at);
    for (int32_t row = box.y0; row <= box.y1; row++) {
        for (int32_t column = box.x0; column <= box.x1; column++) {
            if (is_in_view(grid, column, row)) {
                char *cell = &cells[row * grid->columns + column];
                *cell = box_character(mark, box, (tr_point){column, row}, *cell);
            }
        }
    }
}

/* Walls are left as they are. */
static void paint_outside(const tr_picture_grid *grid, char *cells, const tr_mark *mark)
{
    const bool is_open = mark->at.x0 < mark->at.x1 && mark->at.y0 < mark->at.y1;
    const tr_box spared = cells_of(grid, mark->at);
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        const tr_point at = {i % grid->columns, i / grid->columns};
        if (strchr("#X%", cells[i]) == NULL && !(is_open && tr_inside_or_on(at, spared))) {
            cells[i] = looks[mark->kind].character;
        }
    }
}

static void paint_line(const tr_picture_grid *grid, char *cells, tr_real_box at, char drawn)
{
    const double dx = at.x1 - at.x0;
    const double dy = at.y1 - at.y0;
    const int steps = 1 + (int)fmin(8 * hypot(dx, dy) / grid->row_height, MOST_DOTS_ON_LINE);
    for (int i = 0; i <= steps; i++) {
        put_dot(grid, cells, at.x0 + dx * i / steps, at.y0 + dy * i / steps, drawn);
    }
}

static void paint_circle(const tr_picture_grid *grid, char *cells, tr_real_box at, char drawn)
{
    const double radius = (at.x1 - at.x0) / 2;
    for (int i = 0; i < DOTS_ON_CIRCLE; i++) {
        const double radians = 2 * TR_PI * i / DOTS_ON_CIRCLE;
        put_dot(grid, cells, at.x0 + radius + radius * cos(radians),
                at.y0 + radius + radius * sin(radians), drawn);
    }
}

/* It begins at the mark's middle. */
static void paint_label(const tr_picture_grid *grid, char *cells, const tr_mark *mark)
{
    const double x = (mark->at.x0 + mark->at.x1) / 2;
    const double y = (mark->at.y0 + mark->at.y1) / 2;
    const tr_box at = cells_of(grid, (tr_real_box){x, y, x, y});
    tr_slice rest = tr_slice_of(mark->label);
    for (int32_t column = at.x0; rest.length > 0; column++) {
        const uint32_t letter = tr_take_character(&rest);
        put(grid, cells, column, at.y0, (char)(letter >= ' ' && letter <= '~' ? letter : '?'));
    }
}

void tr_paint_marks(const tr_picture_grid *grid, const tr_marks *marks, char *cells)
{
    for (int32_t i = 0; i < marks->count; i++) {
        const tr_mark *mark = &marks->items[i];
        const char drawn = looks[mark->kind].character;
        if (drawn == 0) {
            continue;
        }
        if (mark->kind == TR_MARK_SCENE_RING || mark->kind == TR_MARK_SCENE_NEXT_RING) {
            paint_outside(grid, cells, mark);
        } else if (mark->form == TR_FORM_BOX) {
            paint_box(grid, cells, mark);
        } else if (mark->form == TR_FORM_CIRCLE) {
            paint_circle(grid, cells, mark->at, drawn);
        } else {
            paint_line(grid, cells, mark->at, drawn);
        }
        if (mark->kind != TR_MARK_SCENE_TANK) {
            paint_label(grid, cells, mark);
        }
    }
}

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

static void add_rule(tr_text *text, int32_t columns)
{
    tr_text_add(text, "+");
    for (int32_t column = 0; column < columns; column++) {
        tr_text_add(text, "-");
    }
    tr_text_add(text, "+\n");
}

void tr_write_picture(tr_text *text, const tr_drawing *drawing)
{
    const tr_map *map = drawing->scene.map;
    const tr_length row_height = choose_row_height(map);
    const tr_picture_grid grid = {.columns = cells_across(2 * map->width, row_height),
                                  .rows = cells_across(map->height, row_height),
                                  .row_height = tr_in_units(row_height)};
    char *cells = calloc((size_t)grid.columns, (size_t)grid.rows);
    if (cells == NULL) {
        text->failed = true;
        return;
    }
    for (int32_t i = 0; i < grid.columns * grid.rows; i++) {
        cells[i] = i % grid.columns % 2 == 0 ? '.' : ' ';
    }
    tr_marks marks = tr_marks_with_scene(drawing);
    tr_paint_marks(&grid, &marks, cells);
    add_rule(text, grid.columns);
    for (int32_t row = grid.rows - 1; row >= 0; row--) {
        tr_text_printf(text, "|%.*s|\n", (int)grid.columns, &cells[row * grid.columns]);
    }
    add_rule(text, grid.columns);
    text->failed = text->failed || marks.failed;
    tr_marks_free(&marks);
    free(cells);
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
    tr_write_picture(text, &(tr_drawing){.scene = {.map = state->setup->map, .state = state}});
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
