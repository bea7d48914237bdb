/* A wall list, read and written: a keyword and its values on each line. */
#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/formats/map_parts.h"
#include "core/formats/rule_text.h"
#include "core/game/map_check.h"

enum {
    MOST_CRATES = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE,
    HUNDREDTH = TR_UNIT / 100,
    NO_CLASS = -1,
};

typedef struct {
    tr_map *map;
    int32_t tank_lines[TR_MAX_TANKS];
    int32_t barrel_lines[TR_MAX_BARRELS];
} wall_list;

typedef enum {
    SOLID,
    COLOUR,
    CLASS,
    ANGLE,
    LENGTH,
    COUNT,
    RANGE,
} value_type;

/* A NAME=VALUE after a wall or a tank. The reader and the writer both go by these rows. */
typedef struct {
    const char *name;
    value_type type;
    size_t offset;
    int decimals; /* that are read */
    int32_t most;
} setting;

static const setting wall_settings[] = {
    {"height", LENGTH, offsetof(tr_wall_style, height), 3, TR_MAX_COORDINATE},
    {"colour", COLOUR, offsetof(tr_wall_style, colour), 0, 0},
    {"solid", SOLID, offsetof(tr_wall_style, solid), 0, 0},
};

/* A tank as its settings see it. It stands at 0 0, so that its hull's far corner is its size. */
typedef struct {
    tr_tank_plan plan;
    int class; /* or NO_CLASS */
} tank_fields;

static const setting tank_settings[] = {
    {"angle", ANGLE, offsetof(tank_fields, plan.cannon), 2, 0},
    {"class", CLASS, offsetof(tank_fields, class), 0, 0},
    {"colour", COLOUR, offsetof(tank_fields, plan.colour), 0, 0},
    {"width", LENGTH, offsetof(tank_fields, plan.hull.x1), 2, TR_MAX_SIDE},
    {"height", LENGTH, offsetof(tank_fields, plan.hull.y1), 2, TR_MAX_SIDE},
    {"cannon-width", LENGTH, offsetof(tank_fields, plan.cannon_width), 3, TR_MAX_SIDE},
    {"cannon-length", LENGTH, offsetof(tank_fields, plan.cannon_length), 3, TR_MAX_SIDE},
    {"step", LENGTH, offsetof(tank_fields, plan.step), 2, TR_MAX_SIDE},
    {"armour", COUNT, offsetof(tank_fields, plan.armour), 0, TR_MAX_ARMOUR},
    {"range", RANGE, offsetof(tank_fields, plan.range), 3, 0},
};

static tr_slice in_british(tr_slice word)
{
    static const char *const american[] = {"color", "armor", "gray"};
    static const char *const british[] = {"colour", "armour", "grey"};
    const int found = tr_find_word(word, american, TR_COUNT_OF(american));
    return found >= 0 ? tr_slice_of(british[found]) : word;
}

/* Takes the line's next word, which `form` says must be there. */
static bool take_value(tr_keyword_reader *reader, const char *form, tr_slice *word)
{
    *word = tr_take_word(&reader->values);
    if (word->length == 0 || tr_holds(*word, '=')) {
        return TR_FAIL(reader->error, 0, _("a value is missing; write '%s'"), form);
    }
    return true;
}

static bool expect_end(tr_keyword_reader *reader, const char *form)
{
    const tr_slice extra = tr_trim(reader->values);
    return extra.length == 0 || TR_FAIL(reader->error, 0, _("'%s' is left over; write '%s'"),
                                        tr_excerpt(extra).text, form);
}

/* Rounds from the digits as written, since rounding twice could come out differently. */
static bool take_coordinate(tr_keyword_reader *reader, const char *form, tr_length grain,
                            tr_length *coordinate)
{
    tr_slice word;
    int64_t hundredths = 0;
    if (!take_value(reader, form, &word) || !tr_read_coordinate(word, coordinate, reader->error)) {
        return false;
    }
    if (grain == HUNDREDTH && tr_read_decimal(word, 2, &hundredths)) {
        *coordinate = (tr_length)hundredths * HUNDREDTH;
    }
    return true;
}

static bool take_point(tr_keyword_reader *reader, const char *form, tr_length grain,
                       tr_point *point)
{
    return take_coordinate(reader, form, grain, &point->x) &&
           take_coordinate(reader, form, grain, &point->y);
}

/* Reads a length from one `grain`, to which it is rounded, up to `most`. */
static bool read_length(tr_slice word, const char *name, tr_length grain, tr_length most,
                        tr_length *length, tr_error *error)
{
    int64_t grains = 0;
    if (!tr_read_decimal(word, grain == HUNDREDTH ? 2 : 3, &grains) || grains < 1 ||
        grains > most / grain) {
        /* TRANSLATORS: the first %s is the subject: a setting's name, or "the arena's width". */
        return TR_FAIL(error, 0, _("%s cannot be '%s'; give a number from %s to the limit of %s"),
                       name, tr_excerpt(word).text, tr_write_decimal(grain, 3, 0).text,
                       tr_write_decimal(most, 3, 0).text);
    }
    *length = (tr_length)grains * grain;
    return true;
}

static bool read_count(tr_slice word, const char *name, int most, int32_t *count, tr_error *error)
{
    uint64_t value = 0;
    if (!tr_read_whole(word, &value) || value < 1 || value > (uint64_t)most) {
        return TR_FAIL(error, 0,
                       _("%s cannot be '%s'; give a whole number from 1 to the limit of %d"), name,
                       tr_excerpt(word).text, most);
    }
    *count = (int32_t)value;
    return true;
}

static bool read_solid(tr_slice word, bool *solid, tr_error *error)
{
    *solid = tr_is_word(word, "on") || tr_is_word(word, "1");
    return *solid || tr_is_word(word, "off") || tr_is_word(word, "0") ||
           TR_FAIL(error, 0, _("solid cannot be '%s'; write solid=on or solid=off"),
                   tr_excerpt(word).text);
}

static bool read_setting(const setting *row, tr_slice word, void *field, tr_error *error)
{
    int choice = 0;
    bool read = false;
    switch (row->type) {
    case SOLID:
        return read_solid(word, field, error);
    case COLOUR:
        read = tr_read_choice(in_british(word), tr_colour_names, TR_COLOUR_COUNT, &choice, error);
        *(tr_colour *)field = (tr_colour)choice;
        return read;
    case CLASS:
        return tr_read_choice(word, tr_class_names, TR_CLASS_COUNT, field, error);
    case ANGLE:
        return tr_read_angle(word, field, error);
    case LENGTH:
        return read_length(word, row->name, row->decimals == 2 ? HUNDREDTH : 1, row->most, field,
                           error);
    case COUNT:
        return read_count(word, row->name, row->most, field, error);
    default:
        return read_length(word, _("range, a share of the arena's longer side,"), 1,
                           tr_rule_table[tr_class_rule(TR_STANDARD, TR_CLASS_RANGE)].most, field,
                           error);
    }
}

/* Reads each NAME=VALUE that is left on the line into `target`. */
static bool take_settings(tr_keyword_reader *reader, const char *form, const setting *rows,
                          int count, void *target)
{
    const char *names[TR_COUNT_OF(tank_settings)] = {NULL};
    bool given[TR_COUNT_OF(tank_settings)] = {false};
    for (int i = 0; i < count; i++) {
        names[i] = rows[i].name;
    }
    while (tr_trim(reader->values).length > 0) {
        const bool has_equals = tr_holds(reader->values, '=');
        tr_slice before = tr_take_until(&reader->values, '=');
        const tr_slice name = tr_take_word(&before);
        if (!has_equals || tr_trim(before).length > 0) {
            return TR_FAIL(reader->error, 0,
                           _("'%s' is left over; write '%s', then any NAME=VALUE"),
                           tr_excerpt(name).text, form);
        }
        int found = 0;
        if (!tr_read_choice(in_british(name), names, count, &found, reader->error)) {
            return false;
        }
        if (given[found]) {
            return TR_FAIL(reader->error, 0, _("%s is given twice; keep one"), names[found]);
        }
        given[found] = true;
        const tr_slice value = tr_take_word(&reader->values);
        if (value.length == 0) {
            return TR_FAIL(reader->error, 0, _("%s has no value; write %s=VALUE"), names[found],
                           names[found]);
        }
        if (!read_setting(&rows[found], value, (char *)target + rows[found].offset,
                          reader->error)) {
            return false;
        }
    }
    return true;
}

static bool read_wall(tr_keyword_reader *reader, void *target)
{
    static const char form[] = "wall X0 Y0 X1 Y1";
    const wall_list *list = target;
    tr_point corner;
    tr_point opposite;
    tr_wall_style style = {0};
    if (!take_point(reader, form, 1, &corner) || !take_point(reader, form, 1, &opposite) ||
        !take_settings(reader, form, wall_settings, TR_COUNT_OF(wall_settings), &style)) {
        return false;
    }
    const tr_box box = tr_box_between(corner, opposite);
    return tr_check_new_wall(list->map, box, reader->error) &&
           (tr_map_add_wall(list->map, box, style) || TR_OUT_OF_MEMORY(reader->error));
}

static bool read_tank(tr_keyword_reader *reader, void *target)
{
    static const char form[] = "tank PLAYER X Y";
    wall_list *list = target;
    tr_map *map = list->map;
    tr_slice word;
    int32_t player = 0;
    tr_point position;
    if (!take_value(reader, form, &word) ||
        !read_count(word, _("a tank's player"), TR_MAX_PLAYERS, &player, reader->error) ||
        !take_point(reader, form, HUNDREDTH, &position)) {
        return false;
    }
    tank_fields fields = {tr_default_tank(player - 1, (tr_point){0, 0}), NO_CLASS};
    if (!take_settings(reader, form, tank_settings, TR_COUNT_OF(tank_settings), &fields) ||
        !tr_check_new_tank(map, player - 1, reader->error)) {
        return false;
    }
    tr_tank_plan tank = fields.plan;
    tank.hull = tr_shifted(tank.hull, position);
    tank.has_class = fields.class != NO_CLASS;
    tank.class = (tr_class)tr_max(0, fields.class);
    list->tank_lines[map->tank_count] = reader->line;
    map->tanks[map->tank_count++] = tank;
    return true;
}

/* Its size waits for the first tank, which may come later: see finish. */
static bool read_crate(tr_keyword_reader *reader, void *target)
{
    static const char form[] = "crate KIND X Y";
    tr_map *map = ((wall_list *)target)->map;
    tr_slice word;
    tr_point corner;
    int kind = 0;
    if (!take_value(reader, form, &word) ||
        !tr_read_choice(in_british(word), tr_crate_names, TR_CRATE_KIND_COUNT, &kind,
                        reader->error) ||
        !take_point(reader, form, 1, &corner) || !expect_end(reader, form)) {
        return false;
    }
    if (map->crate_count == MOST_CRATES) {
        return TR_FAIL(reader->error, 0, _("there are too many crates; the limit is 65,536"));
    }
    const tr_crate_plan crate = {(tr_crate_kind)kind, tr_box_at(corner, 0, 0)};
    return tr_map_add_crate(map, crate) || TR_OUT_OF_MEMORY(reader->error);
}

static bool read_barrel(tr_keyword_reader *reader, void *target)
{
    static const char form[] = "barrel X Y";
    wall_list *list = target;
    tr_map *map = list->map;
    tr_point corner;
    if (!take_point(reader, form, 1, &corner) || !expect_end(reader, form) ||
        !tr_check_new_barrel(map, reader->error)) {
        return false;
    }
    list->barrel_lines[map->barrel_count] = reader->line;
    map->barrels[map->barrel_count++] = tr_box_at(corner, 0, 0);
    return true;
}

static bool read_size(tr_keyword_reader *reader, void *target)
{
    static const char form[] = "size WIDTH HEIGHT";
    tr_map *map = ((wall_list *)target)->map;
    tr_slice width;
    tr_slice height;
    return take_value(reader, form, &width) && take_value(reader, form, &height) &&
           read_length(width, _("the arena's width"), 1, TR_MAX_SIDE, &map->width, reader->error) &&
           read_length(height, _("the arena's height"), 1, TR_MAX_SIDE, &map->height,
                       reader->error) &&
           expect_end(reader, form);
}

static bool read_label(tr_keyword_reader *reader, char *label, size_t size)
{
    const tr_slice written = tr_trim(reader->values);
    tr_text plain = {0};
    for (size_t i = 0; i < written.length; i++) {
        if (written.start[i] != '\\' || i + 1 == written.length || written.start[i + 1] != '#') {
            tr_text_add_slice(&plain, (tr_slice){&written.start[i], 1});
        }
    }
    tr_set_map_label(label, size, tr_text_slice(&plain));
    const bool failed = plain.failed;
    tr_text_free(&plain);
    return !failed || TR_OUT_OF_MEMORY(reader->error);
}

static bool read_name(tr_keyword_reader *reader, void *target)
{
    tr_map *map = ((wall_list *)target)->map;
    return read_label(reader, map->name, sizeof map->name);
}

static bool read_description(tr_keyword_reader *reader, void *target)
{
    tr_map *map = ((wall_list *)target)->map;
    return read_label(reader, map->description, sizeof map->description);
}

static bool read_rule(tr_keyword_reader *reader, void *target)
{
    return tr_read_rule_line(reader->values, &((wall_list *)target)->map->rules, reader->error);
}

static bool read_version(tr_keyword_reader *reader, void *target)
{
    (void)target;
    return tr_read_map_version(reader->values, reader->error);
}

static const tr_keyword keywords[] = {
    {"tank-royale", read_version, TR_ONCE, 0},
    {"name", read_name, TR_ONCE, 0},
    {"description", read_description, TR_ONCE, 0},
    {"size", read_size, TR_ONCE, 0},
    {"wall", read_wall, 0, 0},
    {"tank", read_tank, 0, 0},
    {"crate", read_crate, 0, 0},
    {"rule", read_rule, 0, 0},
    {"barrel", read_barrel, 0, 0},
};

/* "barrel 1" does not count, because it is also a grid's row: six crates and a tank. */
bool tr_is_wall_list_line(tr_slice line)
{
    static const tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords)};
    const tr_keyword *row = tr_find_keyword(&table, tr_take_word(&line));
    return row != NULL && row->read != read_barrel && tr_without_comment(line).length > 0;
}

static bool finish(const wall_list *list, tr_error *error)
{
    tr_map *map = list->map;
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        map->crates[crate].box = tr_crate_box(map, tr_corner(map->crates[crate].box, 0));
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        map->barrels[barrel] = tr_crate_box(map, tr_corner(map->barrels[barrel], 0));
    }
    if (!tr_map_finish(map)) {
        return TR_OUT_OF_MEMORY(error);
    }
    int32_t culprit = 0;
    if (!tr_check_tanks(map, &culprit, error)) {
        return tr_blame_line(error, list->tank_lines[culprit]);
    }
    return tr_check_barrels(map, &culprit, error) ||
           tr_blame_line(error, list->barrel_lines[culprit]);
}

bool tr_read_wall_list(tr_slice text, tr_keyword_table *added, tr_map *map, tr_error *error)
{
    wall_list list = {.map = map};
    tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords), .target = &list};
    tr_keyword_reader reader = {.unread = text,
                                .comments = TR_HASH_UNLESS_ESCAPED,
                                .table = &table,
                                .added = added,
                                .error = error};
    map->width = map->height = TR_UNIT;
    if (tr_read_keyword_lines(&reader)) {
        return finish(&list, error);
    }
    if (tr_starts_with(reader.content, "//")) {
        tr_error_set(error, reader.line, _("in a wall list a comment starts with #, not //"));
    }
    return false;
}

static void write_point(tr_text *text, tr_point point)
{
    tr_text_printf(text, " %s %s", tr_write_decimal(point.x, 3, 0).text,
                   tr_write_decimal(point.y, 3, 0).text);
}

static int32_t value_of(const setting *row, const void *target)
{
    const void *field = (const char *)target + row->offset;
    return row->type == SOLID    ? *(const bool *)field
           : row->type == COLOUR ? (int32_t) * (const tr_colour *)field
                                 : *(const int32_t *)field;
}

/* Ends the line with each setting in which `target` differs from `usual`. */
static void write_settings(tr_text *text, const setting *rows, int count, const void *target,
                           const void *usual)
{
    for (int i = 0; i < count; i++) {
        const setting *row = &rows[i];
        const int32_t value = value_of(row, target);
        if (value == value_of(row, usual)) {
            continue;
        }
        const tr_digits number =
            tr_write_decimal(value, row->type == LENGTH ? 3 : row->decimals, 0);
        tr_text_printf(text, " %s=%s", row->name,
                       row->type == SOLID    ? "on"
                       : row->type == COLOUR ? tr_colour_names[value]
                       : row->type == CLASS  ? tr_class_names[value]
                                             : number.text);
    }
    tr_text_add(text, "\n");
}

static void write_wall(tr_text *text, tr_box wall, tr_wall_style style)
{
    tr_text_add(text, "wall");
    write_point(text, tr_corner(wall, 0));
    write_point(text, tr_corner(wall, 3));
    write_settings(text, wall_settings, TR_COUNT_OF(wall_settings), &style, &(tr_wall_style){0});
}

static void write_tank(tr_text *text, tr_tank_plan tank)
{
    const tank_fields usual = {tr_default_tank(tank.player, (tr_point){0, 0}), NO_CLASS};
    tr_text_printf(text, "tank %d", (int)tank.player + 1);
    write_point(text, tr_corner(tank.hull, 0));
    tank.hull = tr_shifted(tank.hull, (tr_point){-tank.hull.x0, -tank.hull.y0});
    const tank_fields fields = {tank, tank.has_class ? (int)tank.class : NO_CLASS};
    write_settings(text, tank_settings, TR_COUNT_OF(tank_settings), &fields, &usual);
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
        write_tank(text, map->tanks[tank]);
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
