/*
 * The first-person view: for each column, cast a ray, and draw what it meets 1 / depth tall.
 *
 * Heights here are in rows below the horizon. Each row of a column asks which band it looks at
 * (sky, wall, hull, turret or floor), and how that is lit.
 */
#include <math.h>

#include "core/collision/perspective.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/arena/walls.h"
#include "ui/screens/lab/panel.h"

/* Half the picture's width, one unit ahead: a view of 70 degrees. */
#define HALF_WIDTH 0.7

enum {
    SIDE_PANEL_ROWS = 9,
    RAYS_ON_MAP = 8,
    COURSES = 3,      /* of bricks in a wall */
    LEAST_COURSE = 5, /* in rows; farther off, mortar would be all that there is to see */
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
    tr_view_hit wall, hull, turret; /* the last two may be nothing */
    double along, before; /* how far along its wall it is, in bricks; and the column on its left */
} column;

typedef enum {
    BAND_SKY,
    BAND_WALL,
    BAND_HULL,
    BAND_TURRET,
    BAND_FLOOR,
} band;

/* The nearest other tank before `wall`, with a share of each side trimmed off. */
static tr_view_hit look_for_tank(const lens *eye, const tr_ray *ray, const tr_view_hit *wall,
                                 double trim)
{
    tr_view_hit nearest = {.depth = wall->depth};
    for (int32_t tank = 0; tank < eye->map->tank_count; tank++) {
        const tr_box hull = eye->map->tanks[tank].hull;
        const tr_point in = {(tr_length)((hull.x1 - hull.x0) * trim),
                             (tr_length)((hull.y1 - hull.y0) * trim)};
        const tr_box box = {hull.x0 + in.x, hull.y0 + in.y, hull.x1 - in.x, hull.y1 - in.y};
        tr_hit hit = {.time = TR_FOREVER};
        tr_try_hull(ray, box, tank, &hit, NULL);
        if (tank != eye->tank && hit.obstacle.kind == TR_HULL) {
            const tr_view_hit seen = tr_view_hit_of(eye->camera, ray, hit, box);
            nearest = seen.depth < nearest.depth ? seen : nearest;
        }
    }
    return nearest;
}

static column look_down(const lens *eye, double aside)
{
    const tr_ray ray = tr_column_ray(eye->camera, aside);
    const tr_view_hit wall = tr_look_along(&eye->map->arena, eye->camera, &ray);
    return (column){.wall = wall,
                    .hull = look_for_tank(eye, &ray, &wall, 0),
                    .turret = look_for_tank(eye, &ray, &wall, 0.25)};
}

/* How far below the horizon the floor is, at that depth. A wall's top is as far above. */
static double foot_of(const lens *eye, double depth)
{
    return eye->wall_height / 2 * eye->rows_to_a_unit / fmax(depth, 1e-9);
}

/* Is a part of a tank seen at `height`? Its `top` is 1 at the floor, and 0 level with the eye. */
static bool covers(const lens *eye, const tr_view_hit *part, double top, double height)
{
    return part->obstacle.kind == TR_HULL && height < foot_of(eye, part->depth) &&
           height > top * foot_of(eye, part->depth);
}

static band band_at(const lens *eye, const column *seen, double height)
{
    if (covers(eye, &seen->hull, 0.35, height)) {
        return BAND_HULL;
    }
    if (covers(eye, &seen->turret, 0.02, height)) {
        return BAND_TURRET;
    }
    if (fabs(height) < foot_of(eye, seen->wall.depth)) {
        return BAND_WALL;
    }
    return height < 0 ? BAND_SKY : BAND_FLOOR;
}

/* From 0, near and facing the light, towards 1. */
static double dimness(const lens *eye, const tr_view_hit *seen)
{
    const double light = eye->fog / (eye->fog + seen->depth);
    return 1 - fmin(1, 1.15 * light) * (seen->is_vertical ? 0.72 : 1);
}

static ink own_ink(const lens *eye, tr_obstacle obstacle)
{
    if (obstacle.kind == TR_HULL) {
        return sprite_on_map(eye->map, obstacle.index).colour;
    }
    const bool is_plain =
        obstacle.kind != TR_WALL || eye->map->wall_styles[obstacle.index].colour == TR_USUAL_COLOUR;
    if (is_plain) {
        return obstacle.kind == TR_WALL ? map_ink(TR_WHITE) : map_ink(TR_BLUE);
    }
    return wall_ink(eye->map, obstacle.index);
}

/* The floor is a chessboard of the arena's cells, and each row of it lies at one depth. */
static ink floor_ink(const lens *eye, const column *seen, double height)
{
    const double depth = foot_of(eye, height);
    const double share = depth / fmax(seen->wall.depth, 1e-9);
    const double cell = tr_in_units(eye->map->arena.cell_size);
    const tr_real_point from = tr_real_point_of(eye->camera.eye);
    const double x = floor((from.x + (seen->wall.point.x - from.x) * share) / cell);
    const double y = floor((from.y + (seen->wall.point.y - from.y) * share) / cell);
    const double light = eye->fog / (eye->fog + 2 * depth);
    return faded(INK_DIM, 16 - (int)lround(light * (fmod(x + y, 2) == 0 ? 8 : 5)));
}

static bool is_mortar(const lens *eye, const column *seen, double height)
{
    const double foot = foot_of(eye, seen->wall.depth);
    const double course_rows = 2 * foot / COURSES;
    const double course = floor((height + foot) / course_rows);
    const double stagger = fmod(course, 2) / 2;
    const bool is_bed = course > 0 && height + foot - course * course_rows < 1;
    const bool is_joint = floor(seen->along + stagger) != floor(seen->before + stagger) &&
                          fabs(seen->along - seen->before) < 0.25;
    return course_rows >= LEAST_COURSE && (is_bed || is_joint);
}

/* In sixteenths. */
static int wall_fade(const lens *eye, const column *seen, double height)
{
    return (int)(14 * dimness(eye, &seen->wall)) + (is_mortar(eye, seen, height) ? 3 : 0);
}

static paint paint_of_tank(const lens *eye, const tr_view_hit *part, int fade)
{
    return (paint){faded(own_ink(eye, part->obstacle), fade),
                   hull_material(eye->map->tanks[part->obstacle.index].player), false};
}

static paint paint_at(const lens *eye, const column *seen, double height)
{
    switch (band_at(eye, seen, height)) {
    case BAND_SKY:
        return (paint){INK_BACKGROUND, MATERIAL_FLOOR, false};
    case BAND_FLOOR:
        return (paint){floor_ink(eye, seen, height), MATERIAL_LIT_FLOOR, false};
    case BAND_TURRET:
        return paint_of_tank(eye, &seen->turret, seen->turret.is_vertical ? 2 : 0);
    case BAND_HULL:
        if (covers(eye, &seen->hull, 0.72, height)) {
            return paint_of_tank(eye, &seen->hull, 11); /* the tracks */
        }
        return paint_of_tank(eye, &seen->hull, seen->hull.is_vertical ? 7 : 4);
    default:
        return (paint){faded(own_ink(eye, seen->wall.obstacle), wall_fade(eye, seen, height)),
                       MATERIAL_LIT_WALL, false};
    }
}

/* A cell's pixels, taken in order, are eighths of its height, so an edge can be that fine. */
static void paint_cell(const lens *eye, const column *seen, int x, int y, double top)
{
    const double first = top + 0.5 / CELL_PIXELS;
    const band upper_band = band_at(eye, seen, first);
    int split = 1;
    while (split < CELL_PIXELS &&
           band_at(eye, seen, first + (double)split / CELL_PIXELS) == upper_band) {
        split++;
    }
    split = split == CELL_PIXELS ? CELL_PIXELS / 2 : split;
    const double line = (double)split / CELL_PIXELS;
    const paint upper = paint_at(eye, seen, top + line / 2);
    const paint lower = paint_at(eye, seen, top + (line + 1) / 2);
    for (int i = 0; i < CELL_PIXELS; i++) {
        canvas_paint_pixel(x * CELL_WIDTH + i % CELL_WIDTH, y * CELL_HEIGHT + i / CELL_WIDTH,
                           i < split ? upper : lower);
    }
}

static void draw_columns(const lens *eye)
{
    const rect area = eye->area;
    double before = -1;
    for (int x = 0; x < area.width; x++) {
        column seen = look_down(eye, HALF_WIDTH * ((2.0 * x + 1) / area.width - 1));
        const tr_real_point met = seen.wall.point;
        seen.along = (seen.wall.is_vertical ? met.y : met.x) / (eye->wall_height / 2);
        seen.before = before;
        before = seen.along;
        for (int y = 0; y < area.height; y++) {
            paint_cell(eye, &seen, area.x + x, area.y + y, y - area.height / 2.0);
        }
    }
    canvas_put(area.x + area.width / 2, area.y + (area.height - 1) / 2, bold(INK_CONTRAST), '+');
}

static void draw_fan(const view *seen, const lab_state *lab, const lens *eye)
{
    const tr_real_point start = lab->study.start;
    arena_scene picture = {.seen = *seen, .shows = SHOW_FRAME | SHOW_PIECES};
    for (int i = 0; i <= RAYS_ON_MAP; i++) {
        const column ray = look_down(eye, HALF_WIDTH * (2.0 * i / RAYS_ON_MAP - 1));
        add_line(&picture, LAYER_LINES, start, ray.wall.point,
                 (pen){faded(INK_ACCENT, 5), DOTS_SOLID, false});
    }
    add_line(&picture, LAYER_LINES, start, lab->study.by[TR_EXACT_TEST].end,
             (pen){INK_SHELL, DOTS_SOLID, false});
    draw_scene(&picture);
}

void draw_first_person(const lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    const tr_tank_plan *tank = own_tank(lab);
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
    draw_frame(window, FRAME_SINGLE, INK_LINE, _("One ray a column"));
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
                                     : _("Each column is one ray. The nearer the wall that it "
                                         "meets, the taller and the brighter that is drawn."));
}
