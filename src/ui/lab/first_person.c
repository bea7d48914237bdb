/*
 * The first-person view: for each column, cast a ray, and draw what it meets 1 / depth tall.
 *
 * Heights here are in rows below the horizon. Each row of a column asks which band it looks at
 * (sky, wall, tank or floor), and how that is lit.
 */
#include <math.h>

#include "geometry/perspective.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/lab/parts.h"

/* Half the picture's width, one unit ahead: a view of 70 degrees. */
#define HALF_WIDTH 0.7

enum {
    SIDE_PANEL_ROWS = 9,
    RAYS_ON_MAP = 8,
};

typedef struct {
    const tr_map *map;
    int32_t tank; /* the one looking */
    tr_camera camera;
    rect area;
    double wall_height;    /* the eye is at half of it */
    double rows_to_a_unit; /* at a depth of 1 */
    double fog;            /* the depth at which things are half faded */
} lens;

typedef struct {
    double aside;
    tr_glimpse wall, tank; /* the tank may be nothing */
    bool is_joint;         /* the first column of a wall, a face or a block */
} column;

typedef enum {
    BAND_SKY,
    BAND_WALL,
    BAND_TANK,
    BAND_FLOOR,
} band;

static column look_down(const lens *eye, double aside)
{
    const tr_ray ray = tr_column_ray(eye->camera, aside);
    column seen = {.aside = aside, .wall = tr_look_along(&eye->map->arena, eye->camera, &ray)};
    tr_hit hull = {.time = TR_FOREVER};
    for (int32_t tank = 0; tank < eye->map->tank_count; tank++) {
        if (tank != eye->tank) {
            tr_try_hull(&ray, eye->map->tanks[tank].hull, tank, &hull, NULL);
        }
    }
    if (hull.thing.kind == TR_HULL) {
        const tr_box box = eye->map->tanks[hull.thing.index].hull;
        const tr_glimpse tank = tr_glimpse_of(eye->camera, &ray, hull, box);
        seen.tank = tank.depth < seen.wall.depth ? tank : seen.tank;
    }
    return seen;
}

/* How far below the horizon the floor is, at that depth. A wall's top is as far above. */
static double foot_of(const lens *eye, double depth)
{
    return eye->wall_height / 2 * eye->rows_to_a_unit / fmax(depth, 1e-9);
}

/* From 0 to 1 across the tank's face: where the turret and the tracks are depends on it. */
static double across_tank(const lens *eye, const tr_glimpse *tank)
{
    const tr_area hull = tr_area_of(eye->map->tanks[tank->thing.index].hull);
    return tank->is_vertical ? (tank->point.y - hull.y0) / (hull.y1 - hull.y0)
                             : (tank->point.x - hull.x0) / (hull.x1 - hull.x0);
}

static band band_at(const lens *eye, const column *seen, double height)
{
    if (seen->tank.thing.kind == TR_HULL) {
        const double foot = foot_of(eye, seen->tank.depth);
        const bool under_turret = fabs(across_tank(eye, &seen->tank) - 0.5) < 0.27;
        if (height < foot && height > foot * (under_turret ? -0.1 : 0.3)) {
            return BAND_TANK;
        }
    }
    if (fabs(height) < foot_of(eye, seen->wall.depth)) {
        return BAND_WALL;
    }
    return height < 0 ? BAND_SKY : BAND_FLOOR;
}

/* From 0, near and facing the light, towards 1. */
static double dimness(const lens *eye, const tr_glimpse *seen)
{
    const double light = eye->fog / (eye->fog + seen->depth);
    return 1 - fmin(1, 1.15 * light) * (seen->is_vertical ? 0.72 : 1);
}

static ink own_ink(const lens *eye, tr_thing thing)
{
    if (thing.kind == TR_HULL) {
        return sprite_on_map(eye->map, thing.index).colour;
    }
    const bool is_plain =
        thing.kind != TR_WALL || eye->map->wall_styles[thing.index].colour == TR_USUAL_COLOUR;
    if (is_plain) {
        return thing.kind == TR_WALL ? map_ink(TR_WHITE) : map_ink(TR_BLUE);
    }
    return wall_ink(eye->map, thing.index);
}

/* The floor is a chessboard of the arena's cells, and each row of it lies at one depth. */
static ink floor_ink(const lens *eye, const column *seen, double height)
{
    const double depth = foot_of(eye, height);
    const double share = depth / fmax(seen->wall.depth, 1e-9);
    const double cell = tr_in_units(eye->map->arena.cell_size);
    const tr_spot from = tr_spot_of(eye->camera.eye);
    const double x = floor((from.x + (seen->wall.point.x - from.x) * share) / cell);
    const double y = floor((from.y + (seen->wall.point.y - from.y) * share) / cell);
    const double light = eye->fog / (eye->fog + 2 * depth);
    return faded(INK_DIM, 16 - (int)lround(light * (fmod(x + y, 2) == 0 ? 8 : 5)));
}

static ink shade_at(const lens *eye, const column *seen, double height)
{
    switch (band_at(eye, seen, height)) {
    case BAND_SKY:
        return INK_BACKGROUND;
    case BAND_FLOOR:
        return floor_ink(eye, seen, height);
    case BAND_TANK: {
        const bool is_track = height > 0.72 * foot_of(eye, seen->tank.depth);
        return faded(own_ink(eye, seen->tank.thing),
                     is_track ? 11 : (int)(9 * dimness(eye, &seen->tank)));
    }
    default:
        return faded(own_ink(eye, seen->wall.thing),
                     (int)(14 * dimness(eye, &seen->wall)) + (seen->is_joint ? 2 : 0));
    }
}

/* A cell holds two colours. Blocks come in eighths, so the line between them can be that fine. */
static void paint_cell(const lens *eye, const column *seen, int x, int y, double top)
{
    const int parts = canvas_abilities().glyphs == GLYPHS_ALL ? 8 : 2;
    const double first = top + 0.5 / parts;
    const band upper = band_at(eye, seen, first);
    int split = 1;
    while (split < parts && band_at(eye, seen, first + (double)split / parts) == upper) {
        split++;
    }
    split = split == parts ? parts / 2 : split;
    const double line = (double)split / parts;
    const style look = {shade_at(eye, seen, top + (line + 1) / 2),
                        shade_at(eye, seen, top + line / 2), false};
    canvas_put(x, y, look, look.fore == look.back ? ' ' : L'█' - (uint32_t)(8 * split / parts));
}

/* With few colours or none, the characters do the shading. */
static void write_cell(const lens *eye, const column *seen, int x, int y, double top)
{
    const bool is_ascii = canvas_abilities().glyphs == GLYPHS_ASCII;
    const wchar_t *ramp = is_ascii ? L"@#%*+=-:" : L"██▓▓▒▒░░";
    const band looked_at = band_at(eye, seen, top + 0.5);
    if (looked_at == BAND_WALL) {
        const wchar_t shade = ramp[tr_clamp((int)(9 * dimness(eye, &seen->wall)), 0, 7)];
        canvas_put(x, y, plain(own_ink(eye, seen->wall.thing)),
                   (uint32_t)(seen->is_joint ? L'│' : shade));
    } else if (looked_at == BAND_TANK) {
        canvas_put(x, y, on(own_ink(eye, seen->tank.thing)),
                   (uint32_t)('1' + eye->map->tanks[seen->tank.thing.index].player));
    } else if (looked_at == BAND_FLOOR && (x + y) % 2 == 0) {
        canvas_put(x, y, plain(INK_LINE), '.');
    }
}

static double block_of(const lens *eye, const tr_glimpse *wall)
{
    return floor((wall->is_vertical ? wall->point.y : wall->point.x) /
                 tr_in_units(eye->map->arena.cell_size));
}

/* Far off, joints would be all that there is to see. */
static bool is_joint(const lens *eye, const tr_glimpse *left, const tr_glimpse *right)
{
    const bool differs = left->is_vertical != right->is_vertical ||
                         !tr_same_thing(left->thing, right->thing) ||
                         block_of(eye, left) != block_of(eye, right);
    const double apart = hypot(left->point.x - right->point.x, left->point.y - right->point.y);
    return differs && apart < tr_in_units(eye->map->arena.cell_size) / 4;
}

static void draw_columns(const lens *eye)
{
    const rect area = eye->area;
    const bool has_shades = canvas_can_paint() && canvas_abilities().colours == 256;
    tr_glimpse previous = {0};
    for (int x = 0; x < area.width; x++) {
        column seen = look_down(eye, HALF_WIDTH * ((2.0 * x + 1) / area.width - 1));
        seen.is_joint = x > 0 && is_joint(eye, &previous, &seen.wall);
        previous = seen.wall;
        for (int y = 0; y < area.height; y++) {
            (has_shades ? paint_cell : write_cell)(eye, &seen, area.x + x, area.y + y,
                                                   y - area.height / 2.0);
        }
    }
    canvas_put(area.x + area.width / 2, area.y + (area.height - 1) / 2,
               (style){INK_CONTRAST, INK_KEEP, true}, '+');
}

static void draw_fan(const view *seen, const lab_state *lab, const lens *eye)
{
    draw_floor(seen, NULL);
    draw_walls(seen);
    for (int i = 0; i <= RAYS_ON_MAP; i++) {
        const column ray = look_down(eye, HALF_WIDTH * (2.0 * i / RAYS_ON_MAP - 1));
        view_line(seen, lab->study.start, ray.wall.point, faded(INK_ACCENT, 5), 1);
    }
    view_line(seen, lab->study.start, lab->study.by[TR_EXACT_TEST].end, INK_SHELL, 1);
    draw_lab_pieces(seen);
}

void draw_first_person(const lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    const tr_tank_plan *tank = &map->tanks[lab->tank];
    const rect body = body_area();
    const int side = tr_max(28, body.width * 7 / 25);
    const rect window = {side + 1, body.y, body.width - side - 1, body.height};
    /* On a grid, this makes walls cubes. */
    const double wall_height =
        1.25 * tr_in_units(tr_max(tank->hull.x1 - tank->hull.x0, tank->hull.y1 - tank->hull.y0));
    /* A row is as tall as two columns are wide. */
    const lens eye = {map,
                      lab->tank,
                      {tr_centre(tank->hull), tank->cannon},
                      inset(window, 1, 1),
                      wall_height,
                      (window.width - 2) / (2 * HALF_WIDTH) / 2,
                      6 * wall_height};
    draw_frame(window, FRAME_SINGLE, INK_LINE, "One ray a column");
    draw_columns(&eye);

    rect room = {0, body.y, side, tr_min(body.height - SIDE_PANEL_ROWS, side / 2 + 1)};
    const view seen = view_of_map(room, map, lab->zoomed, lab->study.start);
    draw_fan(&seen, lab, &eye);
    room = (rect){1, room.y + room.height, side - 1, body.height - room.height};
    draw_heading_reading(&room, lab);
    draw_ray_reading(&room, lab);
    take_rows(&room, room.height > 1 ? 1 : 0);
    draw_lab_message(lab, room,
                     room.height < 6 ? ""
                                     : "Each column is one ray. The nearer the wall that it "
                                       "meets, the taller and the brighter that is drawn.");
}
