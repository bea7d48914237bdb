/* Reading a wall list: a keyword and its values on each line. */
#include <string.h>

#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/formats/map_spellings.h"
#include "core/formats/rule_text.h"
#include "core/game/map_check.h"

enum {
    MOST_CRATES = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE,
    HUNDREDTH = TR_UNIT / 100,
};

typedef enum {
    VERSION,
    NAME,
    DESCRIPTION,
    SIZE,
    WALL, /* from here on, they may come more than once */
    TANK,
    CRATE,
    RULE,
    BARREL,
    KEYWORD_COUNT,
} keyword;

static const char *const keywords[KEYWORD_COUNT] = {
    "tank-royale", "name", "description", "size", "wall", "tank", "crate", "rule", "barrel"};

typedef enum {
    SOLID, /* for walls only */
    COLOUR,
    HEIGHT,
    WALL_SETTING_COUNT, /* the rest are for tanks only */
    WIDTH = WALL_SETTING_COUNT,
    ANGLE,
    CLASS,
    CANNON_WIDTH,
    CANNON_LENGTH,
    STEP,
    ARMOUR,
    RANGE,
    SETTING_COUNT,
} setting;

static const char *const settings[SETTING_COUNT] = {
    "solid",        "colour",        "height", "width",  "angle", "class",
    "cannon-width", "cannon-length", "step",   "armour", "range"};

typedef struct {
    tr_map *map;
    tr_error *error;
    tr_slice rest; /* of the line */
    int32_t line;
    int32_t first_line_of[KEYWORD_COUNT];
    int32_t tank_lines[TR_MAX_TANKS];
    int32_t barrel_lines[TR_MAX_BARRELS];
} list_reader;

/* A # starts a comment, unless it is written \#. */
static tr_slice without_comment(tr_slice line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == '#' && (i == 0 || line.start[i - 1] != '\\')) {
            return (tr_slice){line.start, i};
        }
    }
    return line;
}

/* "barrel 1" does not count: it has always been a grid's row, of crates and a tank. */
bool tr_is_wall_list_line(tr_slice line)
{
    return tr_find_word(tr_take_word(&line), keywords, BARREL) >= 0 &&
           tr_trim(without_comment(line)).length > 0;
}

static tr_slice in_british(tr_slice word)
{
    static const char *const american[] = {"color", "armor", "gray"};
    static const char *const british[] = {"colour", "armour", "grey"};
    const int found = tr_find_word(word, american, TR_COUNT_OF(american));
    return found >= 0 ? tr_slice_of(british[found]) : word;
}

/* The index of `word` among `names`; or -1, and an error that begins with `complaint`. */
static int choose(tr_slice word, const char *complaint, const char *const *names, int count,
                  tr_error *error)
{
    const int found = tr_find_word(in_british(word), names, count);
    if (found >= 0) {
        return found;
    }
    tr_text choices = {0};
    for (int i = 0; i < count; i++) {
        tr_text_printf(&choices, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    const int nearest = tr_nearest_word(word, names, count);
    if (nearest >= 0) {
        /* TRANSLATORS: the first %s is a complaint, such as "no such colour". */
        tr_error_set(error, 0, _("%s: '%s' (did you mean %s?); use one of: %s"), complaint,
                     tr_excerpt(word).text, names[nearest], tr_text_string(&choices));
    } else {
        tr_error_set(error, 0, _("%s: '%s'; use one of: %s"), complaint, tr_excerpt(word).text,
                     tr_text_string(&choices));
    }
    tr_text_free(&choices);
    return -1;
}

/* Takes the line's next word, which `form` says must be there. */
static bool take_value(list_reader *reader, const char *form, tr_slice *word)
{
    *word = tr_take_word(&reader->rest);
    if (word->length == 0 || memchr(word->start, '=', word->length) != NULL) {
        return TR_FAIL(reader->error, 0, _("a value is missing; write '%s'"), form);
    }
    return true;
}

static bool expect_end(list_reader *reader, const char *form)
{
    const tr_slice extra = tr_trim(reader->rest);
    return extra.length == 0 || TR_FAIL(reader->error, 0, _("'%s' is left over; write '%s'"),
                                        tr_excerpt(extra).text, form);
}

/* Rounds from the digits as written, since rounding twice could come out differently. */
static bool take_coordinate(list_reader *reader, const char *form, tr_length grain,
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

static bool take_point(list_reader *reader, const char *form, tr_length grain, tr_point *point)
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

static bool read_colour(tr_slice word, tr_colour *colour, tr_error *error)
{
    const int found = choose(word, _("no such colour"), tr_colour_names, TR_COLOUR_COUNT, error);
    *colour = (tr_colour)tr_max(found, 0);
    return found >= 0;
}

static bool read_solid(tr_slice word, bool *solid, tr_error *error)
{
    *solid = tr_is_word(word, "on") || tr_is_word(word, "1");
    return *solid || tr_is_word(word, "off") || tr_is_word(word, "0") ||
           TR_FAIL(error, 0, _("solid cannot be '%s'; write solid=on or solid=off"),
                   tr_excerpt(word).text);
}

/* Takes each NAME=VALUE that is left on the line, of the names before `count`, into `values`. */
static bool take_settings(list_reader *reader, const char *form, int count, tr_slice *values)
{
    while (tr_trim(reader->rest).length > 0) {
        tr_slice after = reader->rest;
        tr_slice before = tr_take_until(&after, '=');
        const bool has_equals = before.length < reader->rest.length;
        const tr_slice name = tr_take_word(&before);
        if (!has_equals || tr_trim(before).length > 0) {
            return TR_FAIL(reader->error, 0,
                           _("'%s' is left over; write '%s', then any NAME=VALUE"),
                           tr_excerpt(name).text, form);
        }
        const char *what = count == SETTING_COUNT ? _("no such setting of a tank")
                                                  : _("no such setting of a wall");
        const int first = count == SETTING_COUNT ? COLOUR : SOLID;
        const int found =
            first + choose(name, what, settings + first, count - first, reader->error);
        if (found < first) {
            return false;
        }
        if (values[found].length > 0) {
            return TR_FAIL(reader->error, 0, _("%s is given twice; keep one"), settings[found]);
        }
        reader->rest = after;
        values[found] = tr_take_word(&reader->rest);
        if (values[found].length == 0) {
            return TR_FAIL(reader->error, 0, _("%s has no value; write %s=VALUE"), settings[found],
                           settings[found]);
        }
    }
    return true;
}

static bool read_wall(list_reader *reader)
{
    static const char form[] = "wall X0 Y0 X1 Y1";
    tr_error *error = reader->error;
    tr_point corner;
    tr_point opposite;
    tr_slice values[WALL_SETTING_COUNT] = {{0}};
    if (!take_point(reader, form, 1, &corner) || !take_point(reader, form, 1, &opposite) ||
        !take_settings(reader, form, WALL_SETTING_COUNT, values)) {
        return false;
    }
    const tr_box box = tr_box_between(corner, opposite);
    tr_wall_style style = {0};
    return (values[COLOUR].length == 0 || read_colour(values[COLOUR], &style.colour, error)) &&
           (values[HEIGHT].length == 0 ||
            read_length(values[HEIGHT], "height", 1, TR_MAX_COORDINATE, &style.height, error)) &&
           (values[SOLID].length == 0 || read_solid(values[SOLID], &style.solid, error)) &&
           tr_check_new_wall(reader->map, box, error) &&
           (tr_map_add_wall(reader->map, box, style) || TR_OUT_OF_MEMORY(error));
}

static bool read_far_edge(tr_slice word, const char *name, tr_length near, tr_length *far,
                          tr_error *error)
{
    tr_length length = 0;
    const bool read = read_length(word, name, HUNDREDTH, TR_MAX_SIDE, &length, error);
    *far = near + length;
    return read;
}

static bool set_on_tank(tr_tank_plan *tank, setting which, tr_slice word, tr_error *error)
{
    const char *name = settings[which];
    switch (which) {
    case COLOUR:
        return read_colour(word, &tank->colour, error);
    case HEIGHT:
        return read_far_edge(word, name, tank->hull.y0, &tank->hull.y1, error);
    case WIDTH:
        return read_far_edge(word, name, tank->hull.x0, &tank->hull.x1, error);
    case ANGLE:
        return tr_read_angle(word, &tank->cannon, error);
    case CANNON_WIDTH:
        return read_length(word, name, 1, TR_MAX_SIDE, &tank->cannon_width, error);
    case CANNON_LENGTH:
        return read_length(word, name, 1, TR_MAX_SIDE, &tank->cannon_length, error);
    case STEP:
        return read_length(word, name, HUNDREDTH, TR_MAX_SIDE, &tank->step, error);
    case ARMOUR:
        return read_count(word, name, TR_MAX_ARMOUR, &tank->armour, error);
    case RANGE:
        return read_length(word, _("range, a share of the arena's longer side,"), 1,
                           tr_rule_table[tr_class_rule(TR_STANDARD, TR_CLASS_RANGE)].most,
                           &tank->range, error);
    default: {
        const int class = choose(word, _("no such class"), tr_class_names, TR_CLASS_COUNT, error);
        tank->has_class = class >= 0;
        tank->class = (tr_class)tr_max(class, 0);
        return tank->has_class;
    }
    }
}

static bool read_tank(list_reader *reader)
{
    static const char form[] = "tank PLAYER X Y";
    tr_map *map = reader->map;
    tr_slice word;
    int32_t player = 0;
    tr_point position;
    tr_slice values[SETTING_COUNT] = {{0}};
    if (!take_value(reader, form, &word) ||
        !read_count(word, _("a tank's player"), TR_MAX_PLAYERS, &player, reader->error) ||
        !take_point(reader, form, HUNDREDTH, &position) ||
        !take_settings(reader, form, SETTING_COUNT, values) ||
        !tr_check_new_tank(map, player - 1, reader->error)) {
        return false;
    }
    tr_tank_plan tank = tr_default_tank(player - 1, position);
    for (int which = 0; which < SETTING_COUNT; which++) {
        if (values[which].length > 0 &&
            !set_on_tank(&tank, (setting)which, values[which], reader->error)) {
            return false;
        }
    }
    reader->tank_lines[map->tank_count] = reader->line;
    map->tanks[map->tank_count++] = tank;
    return true;
}

/* Its size waits for the first tank, which may come later: see finish. */
static bool read_crate(list_reader *reader)
{
    static const char form[] = "crate KIND X Y";
    tr_slice word;
    tr_point corner;
    if (!take_value(reader, form, &word)) {
        return false;
    }
    const int kind = choose(word, _("no such kind of crate"), tr_crate_names, TR_CRATE_KIND_COUNT,
                            reader->error);
    if (kind < 0 || !take_point(reader, form, 1, &corner) || !expect_end(reader, form)) {
        return false;
    }
    if (reader->map->crate_count == MOST_CRATES) {
        return TR_FAIL(reader->error, 0, _("there are too many crates; the limit is 65,536"));
    }
    const tr_crate_plan crate = {(tr_crate_kind)kind, tr_box_at(corner, 0, 0)};
    return tr_map_add_crate(reader->map, crate) || TR_OUT_OF_MEMORY(reader->error);
}

static bool read_barrel(list_reader *reader)
{
    static const char form[] = "barrel X Y";
    tr_map *map = reader->map;
    tr_point corner;
    if (!take_point(reader, form, 1, &corner) || !expect_end(reader, form) ||
        !tr_check_new_barrel(map, reader->error)) {
        return false;
    }
    reader->barrel_lines[map->barrel_count] = reader->line;
    map->barrels[map->barrel_count++] = tr_box_at(corner, 0, 0);
    return true;
}

static bool read_size(list_reader *reader)
{
    static const char form[] = "size WIDTH HEIGHT";
    tr_map *map = reader->map;
    tr_slice width;
    tr_slice height;
    return take_value(reader, form, &width) && take_value(reader, form, &height) &&
           read_length(width, _("the arena's width"), 1, TR_MAX_SIDE, &map->width, reader->error) &&
           read_length(height, _("the arena's height"), 1, TR_MAX_SIDE, &map->height,
                       reader->error) &&
           expect_end(reader, form);
}

static bool read_label(list_reader *reader, char *label, size_t size)
{
    const tr_slice written = tr_trim(reader->rest);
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

static bool read_line(list_reader *reader)
{
    tr_map *map = reader->map;
    const tr_slice word = tr_take_word(&reader->rest);
    if (word.length == 0) {
        return true;
    }
    if (tr_starts_with(word, "//")) {
        return TR_FAIL(reader->error, 0, _("in a wall list a comment starts with #, not //"));
    }
    const int found = choose(word, _("no such keyword"), keywords, KEYWORD_COUNT, reader->error);
    if (found < 0) {
        return false;
    }
    if (found < WALL && reader->first_line_of[found] > 0) {
        return TR_FAIL(reader->error, 0, _("'%s' was already given on line %d; keep one"),
                       keywords[found], (int)reader->first_line_of[found]);
    }
    reader->first_line_of[found] = reader->line;
    switch ((keyword)found) {
    case VERSION:
        return tr_read_map_version(reader->rest, reader->error);
    case NAME:
        return read_label(reader, map->name, sizeof map->name);
    case DESCRIPTION:
        return read_label(reader, map->description, sizeof map->description);
    case SIZE:
        return read_size(reader);
    case WALL:
        return read_wall(reader);
    case TANK:
        return read_tank(reader);
    case CRATE:
        return read_crate(reader);
    case BARREL:
        return read_barrel(reader);
    default:
        return tr_read_rule_line(reader->rest, &map->rules, reader->error);
    }
}

static bool finish(list_reader *reader)
{
    tr_map *map = reader->map;
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        map->crates[crate].box = tr_crate_box(map, tr_corner(map->crates[crate].box, 0));
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        map->barrels[barrel] = tr_crate_box(map, tr_corner(map->barrels[barrel], 0));
    }
    if (!tr_map_finish(map)) {
        return TR_OUT_OF_MEMORY(reader->error);
    }
    int32_t culprit = 0;
    if (!tr_check_tanks(map, &culprit, reader->error)) {
        return tr_blame_line(reader->error, reader->tank_lines[culprit]);
    }
    return tr_check_barrels(map, &culprit, reader->error) ||
           tr_blame_line(reader->error, reader->barrel_lines[culprit]);
}

bool tr_read_wall_list(tr_slice text, tr_map *map, tr_error *error)
{
    list_reader reader = {.map = map, .error = error};
    map->width = map->height = TR_UNIT;
    while (text.length > 0) {
        reader.line++;
        reader.rest = without_comment(tr_take_until(&text, '\n'));
        if (!read_line(&reader)) {
            return tr_blame_line(error, reader.line);
        }
    }
    return finish(&reader);
}
