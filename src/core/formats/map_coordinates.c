/*
 * Reading coordinate lists out of a Python exercise. The rest of the program is skipped.
 *
 *     obstacles_x = [[0, 0.2], [0.3, 0.7]]
 *     obstacles_y = [[0, 0.2], [0.15, 0.2]]
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/formats/map_parts.h"
#include "core/game/map_check.h"

static const char *const list_names[] = {"obstacles_x", "obstacles_y"};

typedef struct {
    tr_length from, to;
    int32_t line;
} range;

typedef struct {
    range *ranges;
    int32_t count, capacity;
    int32_t line; /* of the assignment, or 0 before it is met */
} range_list;

typedef struct {
    tr_slice rest; /* of the whole text */
    int32_t line;
    tr_error *error;
} scanner;

static bool starts_with_any(tr_slice text, const char *characters)
{
    return text.length > 0 && strchr(characters, text.start[0]) != NULL;
}

static tr_slice take_name(tr_slice *text)
{
    static const char name_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    tr_slice name = {text->start, 0};
    for (; starts_with_any(*text, name_characters); *text = tr_skip(*text, 1)) {
        name.length++;
    }
    return name;
}

/* Which list a line begins by naming, perhaps as self.obstacles_x, or -1. It takes the name. */
static int take_list_name(tr_slice *line)
{
    int list = -1;
    *line = tr_trim(*line);
    do {
        list = tr_find_word(take_name(line), list_names, TR_COUNT_OF(list_names));
    } while (list < 0 && tr_take_prefix(line, "."));
    *line = tr_trim(*line);
    return list;
}

/* Takes an equals sign, and any type before it. */
static bool take_assignment(tr_slice *line)
{
    if (starts_with_any(*line, ":")) {
        return tr_take_until(line, '=').length > 0 && line->length > 0;
    }
    return tr_take_prefix(line, "=") && !starts_with_any(*line, "=");
}

bool tr_is_coordinate_line(tr_slice line)
{
    return take_list_name(&line) >= 0 && take_assignment(&line);
}

static void skip_space_and_comments(scanner *in)
{
    while (starts_with_any(in->rest, " \t\n\\#")) {
        if (starts_with_any(in->rest, "\n#")) {
            tr_take_until(&in->rest, '\n');
            in->line += in->rest.length > 0 ? 1 : 0;
        } else {
            in->rest = tr_skip(in->rest, 1);
        }
    }
}

static bool take_mark(scanner *in, const char *marks)
{
    skip_space_and_comments(in);
    const bool found = starts_with_any(in->rest, marks);
    in->rest = tr_skip(in->rest, found ? 1 : 0);
    return found;
}

/* `advice` is a whole clause, which says what the list needs here. */
static bool fail_expecting(scanner *in, const char *advice)
{
    if (in->rest.length == 0) {
        return TR_FAIL(in->error, in->line, _("the file ends inside a list; %s"), advice);
    }
    return TR_FAIL(in->error, in->line, _("'%s' is out of place; %s"),
                   tr_excerpt(tr_take_until(&in->rest, '\n')).text, advice);
}

static bool take_number(scanner *in, tr_length *value)
{
    skip_space_and_comments(in);
    tr_slice word = {in->rest.start, 0};
    while (in->rest.length > 0 && !starts_with_any(in->rest, " \t\n,[]()#")) {
        in->rest = tr_skip(in->rest, 1);
        word.length++;
    }
    if (word.length == 0) {
        return fail_expecting(in, _("the list needs a number, as in [0.3, 0.7]"));
    }
    return tr_read_coordinate(word, value, in->error) || tr_blame_line(in->error, in->line);
}

static bool take_range(scanner *in, range *taken)
{
    if (!take_mark(in, "[(")) {
        return fail_expecting(in, _("the list needs a range such as [0.3, 0.7], or the closing ]"));
    }
    taken->line = in->line;
    if (!take_number(in, &taken->from) ||
        !(take_mark(in, ",") ||
          fail_expecting(in, _("the list needs a comma and a second number"))) ||
        !take_number(in, &taken->to)) {
        return false;
    }
    take_mark(in, ",");
    return take_mark(in, "])") ||
           fail_expecting(
               in, _("the list needs a ], since a range is two numbers with decimal points"));
}

static bool add_range(range_list *list, range added, tr_error *error)
{
    if (list->count == TR_MAX_WALLS) {
        return TR_FAIL(error, added.line, _("there are too many walls; the limit is 65,536"));
    }
    if (!TR_RESERVE(list->ranges, list->capacity, list->count + 1)) {
        return TR_OUT_OF_MEMORY(error);
    }
    list->ranges[list->count++] = added;
    return true;
}

/* Takes the start of a call that only wraps the list, such as np.array( */
static bool take_wrapper(scanner *in)
{
    static const char *const wrappers[] = {"np.array", "numpy.array", "array", "list", "tuple"};
    skip_space_and_comments(in);
    tr_slice after = in->rest;
    const bool found =
        tr_find_word(tr_take_until(&after, '('), wrappers, TR_COUNT_OF(wrappers)) >= 0;
    in->rest = found ? after : in->rest;
    return found;
}

static bool take_list(scanner *in, range_list *list)
{
    const bool is_wrapped = take_wrapper(in);
    if (!take_mark(in, "[(")) {
        return fail_expecting(in, _("the list needs its opening [, as in [[0, 0.2], [0.3, 0.7]]"));
    }
    for (bool more = true; !take_mark(in, "])"); more = take_mark(in, ",")) {
        range taken;
        if (!more) {
            return fail_expecting(in, _("the list needs a comma or the closing ]"));
        }
        if (!take_range(in, &taken) || !add_range(list, taken, in->error)) {
            return false;
        }
    }
    if (is_wrapped && !take_mark(in, ")")) {
        return fail_expecting(in, _("the list needs a closing )"));
    }
    const tr_slice extra = tr_without_comment(tr_take_until(&in->rest, '\n'));
    return extra.length == 0 || tr_is_word(extra, ";") ||
           TR_FAIL(in->error, in->line,
                   _("'%s' follows the list; write each list out in full, on lines of its own"),
                   tr_excerpt(extra).text);
}

static bool changes_list(tr_slice after_name)
{
    static const char *const methods[] = {"append", "extend", "insert", "remove",
                                          "pop",    "clear",  "sort",   "reverse"};
    if (tr_take_prefix(&after_name, ".")) {
        return tr_find_word(take_name(&after_name), methods, TR_COUNT_OF(methods)) >= 0;
    }
    while (starts_with_any(after_name, "[")) {
        tr_take_until(&after_name, ']');
    }
    after_name = tr_trim(after_name);
    after_name = tr_skip(after_name, starts_with_any(after_name, "+-*/") ? 1 : 0);
    return starts_with_any(after_name, "=") && take_assignment(&after_name);
}

/* The list that a statement changes, or -1. */
static int list_changed_by(tr_slice statement)
{
    tr_slice operand = statement;
    if (tr_is_word(tr_take_word(&operand), "del")) {
        return take_list_name(&operand);
    }
    const int list = take_list_name(&statement);
    return list >= 0 && changes_list(statement) ? list : -1;
}

/* Python is not run, so a change must not pass unnoticed, even one after an `if ...:` or a `;`. */
static bool check_unchanged(tr_slice line, int32_t number, tr_error *error)
{
    line = tr_without_comment(line);
    int list = list_changed_by(line);
    while (list < 0 && line.length > 0) {
        for (tr_slice part = tr_take_until(&line, ';'); list < 0 && part.length > 0;) {
            list = list_changed_by(tr_take_until(&part, ':'));
        }
    }
    return list < 0 ||
           TR_FAIL(error, number,
                   _("this line changes %s, but Python is not run; write the list out in full"),
                   list_names[list]);
}

/* As in `self.obstacles_x = obstacles_x`, or an argument of that name. */
static bool only_passes_on(int list, tr_slice value)
{
    value = tr_without_comment(value);
    return take_list_name(&value) == list && (value.length == 0 || starts_with_any(value, ",)"));
}

/* `size = 3` is Python, but `size 3 3` was meant for us. */
static void note_if_wall_list_line(tr_slice line, int32_t number, tr_map *map)
{
    tr_slice values = line;
    tr_take_word(&values);
    values = tr_trim(values);
    if (map->note[0] == '\0' && tr_is_wall_list_line(line) &&
        (starts_with_any(values, ".") || take_name(&values).length > 0)) {
        tr_add_map_note(
            map, _("Line %d was skipped: a wall list's lines do nothing beside coordinate lists."),
            (int)number);
    }
}

static bool read_lists(tr_slice text, range_list *lists, tr_map *map, tr_error *error)
{
    for (scanner in = {text, 1, error}; in.rest.length > 0; in.line++) {
        const tr_slice line = tr_take_until(&in.rest, '\n');
        tr_slice value = line;
        const int which = take_list_name(&value);
        if (which < 0 || !take_assignment(&value)) {
            note_if_wall_list_line(line, in.line, map);
            if (!check_unchanged(line, in.line, error)) {
                return false;
            }
        } else if (!only_passes_on(which, value)) {
            if (lists[which].line > 0) {
                return TR_FAIL(error, in.line, _("'%s' was already given on line %d; keep one"),
                               list_names[which], (int)lists[which].line);
            }
            lists[which].line = in.line;
            in.rest = (tr_slice){value.start, (size_t)(text.start + text.length - value.start)};
            if (!take_list(&in, &lists[which])) {
                return false;
            }
        }
    }
    return true;
}

static bool add_walls(const range_list *xs, const range_list *ys, tr_map *map, tr_error *error)
{
    const int32_t last_line = tr_max(xs->line, ys->line);
    if (xs->line == 0 || ys->line == 0) {
        return TR_FAIL(error, last_line,
                       _("%s is missing; give each wall's x range and its y range"),
                       list_names[xs->line == 0 ? 0 : 1]);
    }
    if (xs->count != ys->count) {
        return TR_FAIL(
            error, last_line,
            P_("obstacles_x has %d range but obstacles_y has %d; each wall needs one of each",
               "obstacles_x has %d ranges but obstacles_y has %d; each wall needs one of each",
               xs->count),
            (int)xs->count, (int)ys->count);
    }
    for (int32_t wall = 0; wall < xs->count; wall++) {
        const range x = xs->ranges[wall];
        const range y = ys->ranges[wall];
        const tr_box box = tr_box_between((tr_point){x.from, y.from}, (tr_point){x.to, y.to});
        if (!tr_check_new_wall(map, box, error)) {
            return tr_blame_line(error, x.from == x.to ? x.line : y.line);
        }
        if (!tr_map_add_wall(map, box, (tr_wall_style){0})) {
            return TR_OUT_OF_MEMORY(error);
        }
    }
    return tr_map_finish(map) || TR_OUT_OF_MEMORY(error);
}

static bool add_classic_tanks(const range_list *xs, tr_map *map, tr_error *error)
{
    map->tanks[0] = tr_default_tank(0, (tr_point){100, 200});
    map->tanks[1] = tr_default_tank(1, (tr_point){100, 900});
    map->tanks[1].cannon = 180 * TR_DEGREE;
    map->tank_count = 2;
    int32_t culprit = 0;
    if (xs->count == 0 || tr_check_tanks(map, &culprit, error)) {
        return true;
    }
    const int32_t wall = tr_obstacle_in(&map->arena, map->tanks[culprit].hull).index;
    return tr_blame_line(error, xs->ranges[wall].line);
}

bool tr_read_coordinate_lists(tr_slice text, tr_map *map, tr_error *error)
{
    range_list lists[2] = {{0}};
    map->width = map->height = TR_UNIT;
    const bool read = read_lists(text, lists, map, error) &&
                      add_walls(&lists[0], &lists[1], map, error) &&
                      add_classic_tanks(&lists[0], map, error);
    free(lists[0].ranges);
    free(lists[1].ranges);
    return read;
}
