/* A method at work on the map. Every mark is read from the trace of its cast. */
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/inspector/diagram.h"
#include "ui/screens/lab/panel.h"

enum {
    /* In pixels. Anything closer together would only be a smear. */
    LEAST_GRID_GAP = 12,
    LEAST_SAMPLE_GAP = 2,
};

static void add_grid_lines(arena_scene *picture)
{
    const tr_arena *arena = &picture->seen.map->arena;
    const tr_real_box bounds = picture->seen.bounds;
    const double size = tr_in_units(arena->cell_size);
    const pen faint = {faded(INK_LINE, 3), DOTS_FAINT, false};
    if (size * picture->seen.scale < LEAST_GRID_GAP) {
        return;
    }
    for (int32_t column = 1; column < arena->columns; column++) {
        add_line(picture, LAYER_FLOOR, (tr_real_point){column * size, 0},
                 (tr_real_point){column * size, bounds.y1}, faint);
    }
    for (int32_t row = 1; row < arena->rows; row++) {
        add_line(picture, LAYER_FLOOR, (tr_real_point){0, row * size},
                 (tr_real_point){bounds.x1, row * size}, faint);
    }
}

/* Like a chessboard, so that neighbours can be told apart. */
static void shade_cells(arena_scene *picture, const tr_trace *trace)
{
    for (int32_t i = 0; i < trace->count; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        if (test->kind == TR_TRACE_CELL) {
            const bool odd = (test->cell.column + test->cell.row) % 2 != 0;
            add_box(picture, LAYER_FLOOR, test->box,
                    (paint){faded(INK_TEXT, odd ? 13 : 14), MATERIAL_SHADE, false});
        }
    }
}

static tr_real_point along_ray(const tr_ray_study *study, double distance)
{
    return (tr_real_point){study->start.x + study->direction.x * distance,
                           study->start.y + study->direction.y * distance};
}

static bool shows_samples(const arena_scene *picture, const tr_ray_study *study)
{
    return study->stride * picture->seen.scale >= LEAST_SAMPLE_GAP;
}

static void mark_test(arena_scene *picture, const tr_ray_study *study, tr_method method,
                      const tr_trace_entry *test)
{
    if (test->kind == TR_TRACE_SAMPLE && shows_samples(picture, study)) {
        add_sign(picture, LAYER_PIECES, test->point, bold(INK_CONTRAST), L'•');
    } else if (test->kind == TR_TRACE_CELL && test->cell.crossed != TR_CROSSED_NONE) {
        const bool vertical = test->cell.crossed == TR_CROSSED_VERTICAL;
        add_sign(picture, LAYER_PIECES, test->point, bold(vertical ? VERTICAL_INK : HORIZONTAL_INK),
                 vertical ? L'┃' : L'━');
    } else if (test->kind == TR_TRACE_SLAB && test->collides && method == TR_EXACT_TEST) {
        add_sign(picture, LAYER_PIECES, along_ray(study, test->slab.enter), bold(INK_CONTRAST),
                 L'○');
    }
}

static void add_ray(arena_scene *picture, const tr_ray_study *study, tr_method method)
{
    const tr_finding *finding = &study->by[method];
    const bool is_sampled = method == TR_FIXED_STEPS && shows_samples(picture, study);
    const bool is_wrong = method == TR_FIXED_STEPS && study->fault != TR_OVERSHOT;
    if (method == TR_EXACT_TEST && finding->trace.count > 0) {
        /* Its first test finds the edge, and it tries the walls all the way there. */
        add_line(picture, LAYER_LINES, finding->end,
                 along_ray(study, finding->trace.entries[0].slab.exit),
                 (pen){INK_DIM, DOTS_WIDE, false});
    }
    add_line(picture, LAYER_LINES, study->start, finding->end,
             (pen){is_sampled ? INK_LINE : INK_SHELL, DOTS_SOLID, false});
    add_sign(picture, LAYER_AIR, finding->end, is_wrong ? on(INK_BAD) : bold(INK_CONTRAST),
             is_wrong ? L'×' : L'●');
}

static bool is_under_tank(const view *seen, const lab_state *lab, const tr_trace_entry *test)
{
    const rect hull = view_cells(seen, tr_real_box_of(own_tank(lab)->hull));
    const rect cell = view_cell(seen, test->point);
    return lab->mode != MODE_COMPARE && test->kind != TR_TRACE_SLAB && holds(hull, cell.x, cell.y);
}

void draw_method(const view *seen, const lab_state *lab, tr_method method)
{
    const tr_ray_study *study = &lab->study;
    const tr_trace *trace = &study->by[method].trace;
    const tr_obstacle met = study->by[TR_EXACT_TEST].obstacle;
    arena_scene picture = {.seen = *seen, .shows = SHOW_FRAME | SHOW_WALL_LABELS};
    if (lab->mode == MODE_COMPARE) {
        /* Greatly magnified, the tank would hide the start of its own ray. */
        const tr_tank_plan *tank = own_tank(lab);
        add_outline(&picture, LAYER_PIECES, tr_real_box_of(tank->hull),
                    (pen){player_ink(tank->player), DOTS_SOLID, false});
    } else {
        picture.shows |= SHOW_AXES | SHOW_PIECES;
    }
    if (method == TR_GRID_WALK) {
        shade_cells(&picture, trace);
        add_grid_lines(&picture);
    }
    if (met.kind == TR_WALL) {
        add_box(&picture, LAYER_WALLS, tr_real_box_of(seen->map->walls[met.index]),
                tested_paint(false));
    }
    add_ray(&picture, study, method);
    for (int32_t i = 0; i < trace->count; i++) {
        if (!is_under_tank(seen, lab, &trace->entries[i])) {
            mark_test(&picture, study, method, &trace->entries[i]);
        }
    }
    draw_scene(&picture);
}
