/* Reading probes and sketches. */
#include "teaching/lessons/probe_text.h"

#include "base/escape.h"
#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/game/map_check.h"

/* A keyword, and the numbers that follow it. */
typedef struct {
    const char *keyword, *numbers;
} line_pattern;

static const line_pattern shape_patterns[TR_SHAPE_KIND_COUNT] = {
    [TR_SHAPE_CIRCLE] = {"circle", "X Y RADIUS"},
    [TR_SHAPE_SWEEP] = {"sweep", "X0 Y0 X1 Y1 DX DY"},
    [TR_SHAPE_PUSH] = {"push", "X0 Y0 X1 Y1 DX DY"},
    [TR_SHAPE_TURNED] = {"turned", "X Y WIDTH HEIGHT ANGLE"},
    [TR_SHAPE_NEAR] = {"near", "X0 Y0 X1 Y1"},
    [TR_SHAPE_BOX] = {"box", "X0 Y0 X1 Y1"},
    [TR_SHAPE_RAY] = {"ray", "X Y DX DY"},
};

static const line_pattern sketch_patterns[] = {
    [TR_SKETCH_POINT] = {"point", "X Y"},
    [TR_SKETCH_LABEL] = {"label", "X Y"},
    [TR_SKETCH_CIRCLE] = {"circle", "X Y RADIUS"},
    [TR_SKETCH_LENS] = {"lens", "X Y RADIUS"},
    [TR_SKETCH_ZOOM] = {"zoom", "X Y"},
    [TR_SKETCH_LINE] = {"line", "X0 Y0 X1 Y1"},
    [TR_SKETCH_GUIDE] = {"guide", "X0 Y0 X1 Y1"},
    [TR_SKETCH_ARROW] = {"arrow", "X0 Y0 X1 Y1"},
    [TR_SKETCH_DOTS] = {"dots", "X0 Y0 X1 Y1 STEPS"},
    [TR_SKETCH_BOX] = {"box", "X0 Y0 X1 Y1"},
    [TR_SKETCH_X_SLAB] = {"x-slab", "X0 X1"},
    [TR_SKETCH_Y_SLAB] = {"y-slab", "Y0 Y1"},
    [TR_SKETCH_SHADOWS] = {"shadows", "NX NY"},
    [TR_SKETCH_GRID] = {"grid", ""},
};

const char *const tr_means_names[TR_BY_SHAPE] = {"point", "step", "fire", "lob"};

enum {
    MOST_NUMBERS = 6
};

const char *tr_shape_keyword(tr_shape_kind kind)
{
    return shape_patterns[kind].keyword;
}

static int find_pattern(tr_slice word, const line_pattern *patterns, int count)
{
    while (count > 0 && !tr_is_word(word, patterns[count - 1].keyword)) {
        count--;
    }
    return count - 1;
}

static bool read_numbers(tr_slice text, line_pattern pattern, tr_length *numbers, tr_error *error)
{
    tr_slice names = tr_slice_of(pattern.numbers);
    for (; tr_trim(names).length > 0 && tr_trim(text).length > 0; numbers++) {
        const tr_slice name = tr_take_word(&names);
        const tr_slice word = tr_take_word(&text);
        const bool is_size =
            tr_is_word(name, "RADIUS") || tr_is_word(name, "WIDTH") || tr_is_word(name, "HEIGHT");
        if (!(tr_is_word(name, "ANGLE") ? tr_read_angle
              : is_size                 ? tr_read_distance
                                        : tr_read_coordinate)(word, numbers, error)) {
            return false;
        }
    }
    return (tr_trim(names).length == 0 && tr_trim(text).length == 0) ||
           TR_FAIL(error, 0, _("these are not the right numbers; write '%s %s'"), pattern.keyword,
                   pattern.numbers);
}

static bool read_shape(tr_shape_kind kind, tr_slice text, tr_shape *shape, tr_error *error)
{
    tr_length n[MOST_NUMBERS] = {0};
    if (!read_numbers(text, shape_patterns[kind], n, error)) {
        return false;
    }
    *shape = (tr_shape){.kind = kind, .at = {n[0], n[1]}};
    if (kind == TR_SHAPE_RAY) {
        shape->move = (tr_point){n[2], n[3]};
    } else if (kind == TR_SHAPE_CIRCLE || kind == TR_SHAPE_TURNED) {
        shape->size = (tr_point){n[2], n[3]};
        shape->angle = n[4];
    } else {
        shape->size = (tr_point){n[2] - n[0], n[3] - n[1]};
        shape->move = (tr_point){n[4], n[5]};
        return (shape->size.x > 0 && shape->size.y > 0) ||
               TR_FAIL(error, 0,
                       _("this box has no area; give its lower-left corner, then its upper right"));
    }
    return true;
}

bool tr_read_sketch(tr_slice text, tr_sketch *sketch, tr_error *error)
{
    const int kind =
        find_pattern(tr_take_word(&text), sketch_patterns, TR_COUNT_OF(sketch_patterns));
    tr_length n[MOST_NUMBERS] = {0};
    if (kind < 0) {
        return TR_FAIL(error, 0,
                       _("'draw' needs one of point, circle, line, arrow and box after it, or "
                         "label, guide, dots, x-slab, y-slab, shadows, grid, lens or zoom"));
    }
    if (!read_numbers(text, sketch_patterns[kind], n, error)) {
        return false;
    }
    if (kind == TR_SKETCH_DOTS &&
        (n[4] % TR_UNIT != 0 || n[4] < TR_UNIT || n[4] > TR_MAX_DOT_STEPS * TR_UNIT)) {
        return TR_FAIL(error, 0, _("the steps must be a whole number from 1 to %d"),
                       TR_MAX_DOT_STEPS);
    }
    if (kind == TR_SKETCH_SHADOWS && n[0] == 0 && n[1] == 0) {
        return TR_FAIL(error, 0, _("(0, 0) is not an axis; give a direction"));
    }
    *sketch = (tr_sketch){(tr_sketch_kind)kind, {n[0], n[1], n[2], n[3]}, .steps = n[4] / TR_UNIT};
    if (kind == TR_SKETCH_BOX) {
        sketch->at = tr_box_between((tr_point){n[0], n[1]}, (tr_point){n[2], n[3]});
    } else if (kind < TR_SKETCH_LINE) {
        sketch->at = tr_grown(tr_box_at((tr_point){n[0], n[1]}, 0, 0), n[2]);
    }
    return true;
}

static tr_slice without_marks(tr_slice text, char opening, char closing)
{
    text = tr_trim(text);
    if (text.length > 0 && text.start[0] == opening) {
        text = (tr_slice){text.start + 1, text.length - 1};
    }
    if (text.length > 0 && text.start[text.length - 1] == closing) {
        text.length--;
    }
    return tr_trim(text);
}

/* Works out a sum, and has `read` check the result as it would a plain number. */
static bool read_as_sum(tr_slice text, bool (*read)(tr_slice, int32_t *, tr_error *),
                        int32_t *number, tr_error *error)
{
    double value = 0;
    return read(text, number, error) ||
           (tr_read_sum(text, &value, error) &&
            read(tr_slice_of(tr_write_rounded(value, 6, 0).text), number, error));
}

/* A comma may also be a decimal mark, so x and y are split at ", ", else a space, else a comma. */
static bool read_point(tr_slice text, tr_point *point, tr_error *error)
{
    const tr_slice both = without_marks(text, '(', ')');
    const tr_slice from_comma = tr_from_first(both, ", ");
    tr_slice y = both;
    tr_slice x = tr_take_word(&y);
    if (from_comma.length > 0) {
        x = (tr_slice){both.start, both.length - from_comma.length};
        y = from_comma;
    } else if (tr_trim(y).length == 0) {
        y = both;
        x = tr_take_until(&y, ',');
    }
    x = without_marks(x, ',', ',');
    y = without_marks(y, ',', ',');
    if (x.length == 0 || y.length == 0) {
        return TR_FAIL(error, 0, _("a point needs an x and a y, such as 0.25 0.5"));
    }
    return read_as_sum(x, tr_read_coordinate, &point->x, error) &&
           read_as_sum(y, tr_read_coordinate, &point->y, error);
}

bool tr_read_probe_by(tr_means means, tr_slice text, tr_probe *probe, tr_error *error)
{
    *probe = (tr_probe){.means = means, .action.kind = means == TR_BY_LOB ? TR_LOB : TR_FIRE};
    tr_action *action = &probe->action;
    switch (means) {
    case TR_BY_POINT:
        return read_point(text, &probe->point, error);
    case TR_BY_STEP:
        return (tr_read_action(text, action, error) && tr_is_step(action->kind)) ||
               TR_FAIL(error, 0, _("a step is up, down, left or right"));
    case TR_BY_FIRE:
        return tr_trim(text).length == 0 ? tr_read_angle(text, &action->angle, error)
                                         : read_as_sum(text, tr_read_angle, &action->angle, error);
    default:
        return tr_read_angle(tr_take_word(&text), &action->angle, error) &&
               tr_read_distance(tr_trim(text), &action->distance, error);
    }
}

bool tr_read_probe(tr_slice text, tr_probe *probe, tr_error *error)
{
    tr_slice rest = text;
    const tr_slice word = tr_take_word(&rest);
    const int means = tr_find_word(word, tr_means_names, TR_BY_SHAPE);
    const int shape = find_pattern(word, shape_patterns, TR_SHAPE_KIND_COUNT);
    if (means >= 0) {
        return tr_read_probe_by((tr_means)means, rest, probe, error);
    }
    if (shape >= 0) {
        *probe = (tr_probe){.means = TR_BY_SHAPE};
        return read_shape((tr_shape_kind)shape, rest, &probe->shape, error);
    }
    return tr_read_probe_by(TR_BY_STEP, text, probe, error) ||
           TR_FAIL(error, 0,
                   _("'%s' is nothing that the engine can try; use up, down, left, right, "
                     "fire, lob, point, box, ray, circle, sweep, push, turned or near"),
                   tr_excerpt(tr_trim(text)).text);
}
