/* A method at work on the map. Every mark is read from the trace of its cast. */
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/inspector/diagram.h"
#include "ui/screens/lab/views.h"

enum {
    /* In pixels. Anything closer together would only be a smear. */
    LEAST_GRID_GAP = 6,
    LEAST_SAMPLE_GAP = 1,
};

static void draw_grid_lines(const view *seen)
{
    const tr_arena *arena = &seen->map->arena;
    const tr_real_box bounds = tr_real_box_of(arena->bounds);
    const double size = tr_in_units(arena->cell_size);
    if (size * seen->scale < LEAST_GRID_GAP || canvas_abilities().glyphs != GLYPHS_ALL ||
        canvas_abilities().colours != 256) {
        return;
    }
    for (int32_t column = 1; column < arena->columns; column++) {
        view_line(seen, (tr_real_point){column * size, 0},
                  (tr_real_point){column * size, bounds.y1}, faded(INK_LINE, 3), 2);
    }
    for (int32_t row = 1; row < arena->rows; row++) {
        view_line(seen, (tr_real_point){0, row * size}, (tr_real_point){bounds.x1, row * size},
                  faded(INK_LINE, 3), 2);
    }
}

/* Like a chessboard, so that neighbours can be told apart. */
static void tint_cells(const view *seen, const tr_trace *trace)
{
    for (int32_t i = 0; i < trace->count && canvas_abilities().colours == 256; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        if (test->kind == TR_TRACE_CELL && canvas_can_paint()) {
            const bool odd = (test->cell.column + test->cell.row) % 2 != 0;
            view_fill(seen, test->box, faded(INK_TEXT, odd ? 13 : 14), ' ');
        }
    }
}

static void mark_test(const view *seen, const tr_ray_study *study, tr_method method,
                      const tr_trace_entry *test)
{
    if (test->kind == TR_TRACE_SAMPLE && study->stride * seen->scale >= LEAST_SAMPLE_GAP) {
        view_mark(seen, test->point, bold(INK_CONTRAST), L'•');
    } else if (test->kind == TR_TRACE_CELL && test->cell.crossed != TR_CROSSED_NONE) {
        const bool vertical = test->cell.crossed == TR_CROSSED_VERTICAL;
        view_mark(seen, test->point, bold(vertical ? VERTICAL_INK : HORIZONTAL_INK),
                  vertical ? L'┃' : L'━');
    } else if (test->kind == TR_TRACE_SLAB && test->collides && method == TR_EXACT_TEST) {
        view_mark(seen,
                  (tr_real_point){study->start.x + study->direction.x * test->slab.enter,
                                  study->start.y + study->direction.y * test->slab.enter},
                  bold(INK_CONTRAST), L'○');
    }
}

static void draw_path(const view *seen, const tr_ray_study *study, tr_method method)
{
    const tr_finding *finding = &study->by[method];
    const bool shows_samples =
        method == TR_FIXED_STEPS && study->stride * seen->scale >= LEAST_SAMPLE_GAP;
    if (method == TR_EXACT_TEST && finding->trace.count > 0) {
        /* Its first test finds the edge, and it tries the walls all the way there. */
        const double far = finding->trace.entries[0].slab.exit;
        view_line(seen, finding->end,
                  (tr_real_point){study->start.x + study->direction.x * far,
                                  study->start.y + study->direction.y * far},
                  INK_DIM, 3);
    }
    view_line(seen, study->start, finding->end, shows_samples ? INK_LINE : INK_SHELL, 1);
}

/* Greatly magnified, the tank would hide the start of its own ray. */
static void draw_tanks_or_outline(const view *seen, const lab_state *lab)
{
    const tr_tank_plan *tank = &seen->map->tanks[lab->tank];
    if (lab->mode == MODE_COMPARE) {
        view_outline(seen, tr_real_box_of(tank->hull), player_ink(tank->player), 1);
    } else {
        draw_lab_pieces(seen);
    }
}

static bool is_under_tank(const view *seen, const lab_state *lab, const tr_trace_entry *test)
{
    const rect hull = view_cells(seen, tr_real_box_of(seen->map->tanks[lab->tank].hull));
    const rect cell = view_cell(seen, test->point);
    return lab->mode != MODE_COMPARE && test->kind != TR_TRACE_SLAB && holds(hull, cell.x, cell.y);
}

void draw_method(const view *seen, const lab_state *lab, tr_method method)
{
    const tr_ray_study *study = &lab->study;
    const tr_finding *finding = &study->by[method];
    const tr_obstacle met = study->by[TR_EXACT_TEST].obstacle;
    draw_floor(seen, NULL);
    if (method == TR_GRID_WALK) {
        tint_cells(seen, &finding->trace);
        draw_grid_lines(seen);
    }
    draw_walls(seen);
    if (met.kind == TR_WALL) {
        const tr_real_box wall = tr_real_box_of(seen->map->walls[met.index]);
        view_fill(seen, wall, lit_ink(false), '@');
    }
    label_walls(seen);
    draw_path(seen, study, method);
    draw_tanks_or_outline(seen, lab);
    for (int32_t i = 0; i < finding->trace.count; i++) {
        if (!is_under_tank(seen, lab, &finding->trace.entries[i])) {
            mark_test(seen, study, method, &finding->trace.entries[i]);
        }
    }

    const bool is_wrong = method == TR_FIXED_STEPS && study->fault != TR_OVERSHOT;
    const style end = is_wrong ? on(INK_BAD) : bold(INK_CONTRAST);
    view_mark(seen, finding->end, end, is_wrong ? L'×' : L'●');
}

void draw_lab_pieces(const view *seen)
{
    const tr_map *map = seen->map;
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        draw_crate(seen, map->crates[crate].box, map->crates[crate].kind);
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        draw_barrel(seen, map->barrels[barrel]);
    }
    tank_sprite sprites[TR_MAX_TANKS] = {0};
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        sprites[tank] = sprite_on_map(map, tank);
    }
    draw_tanks(seen, sprites, map->tank_count);
}
