/* Writing a wall list. Whatever has its usual value is left out. */
#include "base/number.h"
#include "core/formats/map_spellings.h"

static void write_point(tr_text *text, tr_point point)
{
    tr_text_printf(text, " %s %s", tr_write_decimal(point.x, 3, 0).text,
                   tr_write_decimal(point.y, 3, 0).text);
}

static void write_setting(tr_text *text, const char *name, int decimals, int32_t value,
                          int32_t usual)
{
    if (value != usual) {
        tr_text_printf(text, " %s=%s", name, tr_write_decimal(value, decimals, 0).text);
    }
}

static void write_colour(tr_text *text, tr_colour colour)
{
    if (colour != TR_USUAL_COLOUR) {
        tr_text_printf(text, " colour=%s", tr_colour_names[colour]);
    }
}

static void write_wall(tr_text *text, tr_box wall, tr_wall_style style)
{
    tr_text_add(text, "wall");
    write_point(text, tr_corner(wall, 0));
    write_point(text, tr_corner(wall, 3));
    write_setting(text, "height", 3, style.height, 0);
    write_colour(text, style.colour);
    tr_text_add(text, style.solid ? " solid=on\n" : "\n");
}

static void write_tank(tr_text *text, const tr_tank_plan *tank)
{
    const tr_tank_plan usual = tr_default_tank(tank->player, (tr_point){0, 0});
    tr_text_printf(text, "tank %d", (int)tank->player + 1);
    write_point(text, tr_corner(tank->hull, 0));
    write_setting(text, "angle", 2, tank->cannon, usual.cannon);
    if (tank->has_class) {
        tr_text_printf(text, " class=%s", tr_class_names[tank->class]);
    }
    write_colour(text, tank->colour);
    write_setting(text, "width", 3, tank->hull.x1 - tank->hull.x0, usual.hull.x1);
    write_setting(text, "height", 3, tank->hull.y1 - tank->hull.y0, usual.hull.y1);
    write_setting(text, "cannon-width", 3, tank->cannon_width, usual.cannon_width);
    write_setting(text, "cannon-length", 3, tank->cannon_length, usual.cannon_length);
    write_setting(text, "step", 3, tank->step, usual.step);
    write_setting(text, "armour", 0, tank->armour, usual.armour);
    write_setting(text, "range", 3, tank->range, usual.range);
    tr_text_add(text, "\n");
}

void tr_write_wall_list(tr_text *text, const tr_map *map)
{
    tr_write_map_heading(text, map, "");
    tr_text_add(text, "size");
    write_point(text, (tr_point){map->width, map->height});
    tr_text_add(text, "\n");
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        write_wall(text, map->walls[wall], map->wall_styles[wall]);
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        write_tank(text, &map->tanks[tank]);
    }
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        tr_text_printf(text, "crate %s", tr_crate_names[map->crates[crate].kind]);
        write_point(text, tr_corner(map->crates[crate].box, 0));
        tr_text_add(text, "\n");
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        tr_text_add(text, "barrel");
        write_point(text, tr_corner(map->barrels[barrel], 0));
        tr_text_add(text, "\n");
    }
}
