/* The field, the start, and a tick. */
#include "core/convoy/convoy.h"

#include <stdlib.h>

#include "core/game/reachable.h"

enum {
    EMPTY_COLUMNS = 74,
    EMPTY_ROWS = 19,
    CRATE_POINTS = 10,
    FIRST_TICK_MS = 100,
    SHORTEST_TICK_MS = 30,
    SPEED_UP_MS = 10,
    SPEED_UP_POINTS = 50,
    NO_CELL = -1,
};

static int32_t cell_count(const tr_convoy *convoy)
{
    return convoy->columns * convoy->rows;
}

static int32_t cell_under(const tr_convoy *convoy, tr_box box)
{
    return (convoy->rows - 1 - box.y0 / TR_UNIT) * convoy->columns + box.x0 / TR_UNIT;
}

static int32_t neighbour(const tr_convoy *convoy, int32_t cell, tr_action_kind way)
{
    const tr_point shift = tr_step_shift(way, 1);
    const int32_t column = cell % convoy->columns + shift.x;
    const int32_t row = cell / convoy->columns - shift.y;
    const bool within = column >= 0 && column < convoy->columns && row >= 0 && row < convoy->rows;
    return within ? row * convoy->columns + column : NO_CELL;
}

/* Adds to `found` the neighbours of `cell` that are of that kind, and returns how many. */
static int32_t find_beside(const tr_convoy *convoy, int32_t cell, tr_convoy_cell_kind kind,
                           int32_t *found)
{
    int32_t count = 0;
    for (int way = TR_UP; way <= TR_RIGHT; way++) {
        const int32_t next = neighbour(convoy, cell, (tr_action_kind)way);
        if (next != NO_CELL && convoy->cells[next].kind == kind) {
            found[count++] = next;
        }
    }
    return count;
}

static int32_t cell_at(const tr_convoy *convoy, tr_point position)
{
    return cell_under(convoy, tr_box_at(position, TR_UNIT, TR_UNIT));
}

/* Opens all that can be reached from `start`. False if memory runs out. */
static bool open_field(tr_convoy *convoy, int32_t start)
{
    const tr_point corner = {start % convoy->columns * TR_UNIT,
                             (convoy->rows - 1 - start / convoy->columns) * TR_UNIT};
    convoy->cells[start].kind = TR_CONVOY_OPEN;
    tr_reachable field;
    tr_begin_search(&field, corner, TR_UNIT, TR_MOST_PLACES);
    for (tr_place next; tr_next_step(&field, &next);) {
        const int32_t from = cell_at(convoy, field.places[next.previous].position);
        const int32_t cell = neighbour(convoy, from, next.way);
        if (cell != NO_CELL && convoy->cells[cell].kind != TR_CONVOY_WALL) {
            convoy->cells[cell].kind = TR_CONVOY_OPEN;
            tr_add_place(&field, next);
        }
    }
    const bool opened = !field.failed;
    tr_reachable_free(&field);
    return opened;
}

/* A cell with one way out is a dead end; and then, perhaps, so is the cell that leads to it. */
static void mark_dead_ends(tr_convoy *convoy)
{
    for (int32_t start = 0; start < cell_count(convoy); start++) {
        for (int32_t cell = start; convoy->cells[cell].kind == TR_CONVOY_OPEN;) {
            int32_t exits[4] = {cell};
            if (find_beside(convoy, cell, TR_CONVOY_OPEN, exits) > 1) {
                break;
            }
            convoy->cells[cell].kind = TR_CONVOY_DEAD_END;
            cell = exits[0];
        }
    }
}

typedef struct {
    int32_t first, length;
} lane;

/* The longest level stretch of at least that kind; of equals, the nearest the middle row. */
static lane longest_lane(const tr_convoy *convoy, tr_convoy_cell_kind least)
{
    lane best = {0, 0};
    int32_t length = 0;
    for (int32_t cell = 0; cell < cell_count(convoy); cell++) {
        length = cell % convoy->columns == 0 ? 0 : length;
        length = convoy->cells[cell].kind >= least ? length + 1 : 0;
        const bool more_central = abs(cell / convoy->columns - convoy->rows / 2) <
                                  abs(best.first / convoy->columns - convoy->rows / 2);
        if (length > best.length || (length == best.length && more_central)) {
            best = (lane){cell + 1 - length, length};
        }
    }
    return best;
}

/* The field is where the map's first tank could drive. False if memory runs out. */
static bool survey(tr_convoy *convoy, const tr_map *map, lane *start)
{
    for (int32_t cell = 0; cell < cell_count(convoy); cell++) {
        convoy->cells[cell].kind = TR_CONVOY_OUT_OF_REACH;
    }
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        convoy->cells[cell_under(convoy, map->walls[wall])].kind = TR_CONVOY_WALL;
    }
    *start = longest_lane(convoy, TR_CONVOY_OUT_OF_REACH);
    if (start->length == 0) {
        return true;
    }
    if (!open_field(convoy,
                    map->tank_count > 0 ? cell_under(convoy, map->tanks[0].hull) : start->first)) {
        return false;
    }
    mark_dead_ends(convoy);
    const lane open = longest_lane(convoy, TR_CONVOY_OPEN);
    *start = open.length > TR_CONVOY_START_LENGTH ? open : longest_lane(convoy, TR_CONVOY_DEAD_END);
    return true;
}

/* Each free cell of that kind is equally likely. */
static int32_t random_free_cell(tr_convoy *convoy, tr_convoy_cell_kind kind)
{
    int32_t chosen = NO_CELL;
    int32_t seen = 0;
    for (int32_t cell = 0; cell < cell_count(convoy); cell++) {
        if (convoy->cells[cell].kind == kind && !convoy->cells[cell].taken &&
            tr_random_below(&convoy->random, ++seen) == 0) {
            chosen = cell;
        }
    }
    return chosen;
}

static void drop_crate(tr_convoy *convoy)
{
    convoy->crate = random_free_cell(convoy, TR_CONVOY_OPEN);
    if (convoy->crate == NO_CELL) {
        convoy->crate = random_free_cell(convoy, TR_CONVOY_DEAD_END);
    }
    if (convoy->crate == NO_CELL) {
        convoy->status = TR_CONVOY_FILLED_FIELD;
    }
}

static void advance_head(tr_convoy *convoy, int32_t cell)
{
    convoy->cells[convoy->head].ahead = cell;
    convoy->cells[cell].taken = true;
    convoy->head = cell;
}

bool tr_convoy_init(tr_convoy *convoy, const tr_map *map, uint64_t seed, tr_error *error)
{
    static const tr_map empty = {
        .width = EMPTY_COLUMNS * TR_UNIT, .height = EMPTY_ROWS * TR_UNIT, .is_grid = true};
    map = map != NULL ? map : &empty;
    if (!map->is_grid) {
        return TR_FAIL(error, 0,
                       _("convoy needs a grid map, such as courtyard, and this is not one"));
    }
    *convoy = (tr_convoy){.columns = map->width / TR_UNIT,
                          .rows = map->height / TR_UNIT,
                          .length = TR_CONVOY_START_LENGTH,
                          .heading = TR_RIGHT,
                          .random = tr_random_stream(seed, 0)};
    convoy->cells = calloc((size_t)cell_count(convoy), sizeof *convoy->cells);
    lane start = {0, 0};
    const bool has_memory = convoy->cells != NULL && survey(convoy, map, &start);
    if (!has_memory || start.length <= TR_CONVOY_START_LENGTH) {
        tr_convoy_free(convoy);
        return has_memory ? TR_FAIL(error, 0,
                                    _("a convoy has no room to start; it needs four cells of floor "
                                      "in a row, where the first tank can drive"))
                          : TR_OUT_OF_MEMORY(error);
    }
    convoy->head = convoy->tail = start.first + start.length / 10;
    for (int32_t i = 0; i < convoy->length; i++) {
        advance_head(convoy, convoy->tail + i);
    }
    drop_crate(convoy);
    return true;
}

void tr_convoy_free(tr_convoy *convoy)
{
    free(convoy->cells);
    convoy->cells = NULL;
}

void tr_convoy_steer(tr_convoy *convoy, tr_action_kind way)
{
    const int32_t count = convoy->turn_count;
    const tr_action_kind last = count > 0 ? convoy->turns[count - 1] : convoy->heading;
    /* Up, left, down, right: ways along one axis are two apart. */
    if (count < TR_CONVOY_QUEUE && way % 2 != last % 2) {
        convoy->turns[convoy->turn_count++] = way;
    }
}

static tr_convoy_status collision_at(const tr_convoy *convoy, int32_t cell)
{
    if (cell == NO_CELL) {
        return TR_CONVOY_HIT_BORDER;
    }
    if (convoy->cells[cell].kind == TR_CONVOY_WALL) {
        return TR_CONVOY_HIT_WALL;
    }
    /* The last trailer leaves its cell just as the tank would enter it. */
    return convoy->cells[cell].taken && cell != convoy->tail ? TR_CONVOY_HIT_ITSELF
                                                             : TR_CONVOY_ROLLING;
}

void tr_convoy_tick(tr_convoy *convoy)
{
    if (convoy->status != TR_CONVOY_ROLLING) {
        return;
    }
    if (convoy->turn_count > 0) {
        convoy->heading = convoy->turns[0];
        convoy->turns[0] = convoy->turns[1];
        convoy->turn_count--;
    }
    const int32_t next = neighbour(convoy, convoy->head, convoy->heading);
    convoy->status = collision_at(convoy, next);
    if (convoy->status != TR_CONVOY_ROLLING) {
        return;
    }
    if (next == convoy->crate) {
        advance_head(convoy, next);
        convoy->length++;
        convoy->score += CRATE_POINTS;
        drop_crate(convoy);
    } else {
        convoy->cells[convoy->tail].taken = false;
        convoy->tail = convoy->cells[convoy->tail].ahead;
        advance_head(convoy, next);
    }
}

int32_t tr_convoy_tick_ms(const tr_convoy *convoy)
{
    return tr_max(SHORTEST_TICK_MS, FIRST_TICK_MS - convoy->score / SPEED_UP_POINTS * SPEED_UP_MS);
}

uint64_t tr_convoy_field_hash(const tr_convoy *convoy)
{
    uint64_t hash = tr_mix((uint64_t)convoy->columns);
    for (int32_t cell = 0; cell < cell_count(convoy); cell++) {
        hash = tr_mix(hash + (convoy->cells[cell].kind == TR_CONVOY_WALL ? 2 : 1));
    }
    return hash;
}
