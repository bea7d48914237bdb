/* Each caption in turn tries the places around its mark, and takes the least crowded. */
#include "teaching/explain/captions.h"

#include <math.h>

#include "base/utf8.h"

enum {
    /* Beyond this many walls none has a number to keep clear of, and listing them is slow. */
    MOST_WALLS_HEEDED = 100,
    PROBES_ON_LINE = 40,
    /* How bad it is to cover a word or a point, where a short stretch of a line counts 1. */
    COVERING_COST = 30,
};

static bool holds_point(tr_real_box box, tr_real_point point)
{
    return box.x0 <= point.x && point.x <= box.x1 && box.y0 <= point.y && point.y <= box.y1;
}

static tr_real_box box_around(tr_real_point centre, double width, double height)
{
    return (tr_real_box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                         centre.y + height / 2};
}

/* An arrow is captioned at its tip, another line at its middle, and an area at its top. */
static tr_real_point anchor_of(const tr_mark *mark)
{
    const tr_real_point middle = tr_real_centre(mark->at);
    if (mark->form == TR_FORM_LINE) {
        return mark->kind == TR_MARK_PATH ? (tr_real_point){mark->at.x1, mark->at.y1} : middle;
    }
    return (tr_real_point){middle.x, mark->at.y1};
}

static int cost_of_covering(const tr_mark *mark, tr_real_box place, tr_real_point letter)
{
    const tr_real_box at = mark->at;
    if (mark->kind == TR_MARK_SCENE_TANK) {
        return tr_boxes_overlap(place, at) ? COVERING_COST : 0;
    }
    if (mark->kind == TR_MARK_POINT || mark->kind == TR_MARK_EXIT ||
        mark->kind == TR_MARK_SCENE_WALL_NUMBER) {
        const tr_real_box sign = box_around(tr_real_centre(at), 0.9 * letter.x, 0.9 * letter.y);
        const int cost =
            mark->kind == TR_MARK_SCENE_WALL_NUMBER ? COVERING_COST / 3 : COVERING_COST;
        return tr_boxes_overlap(place, sign) ? cost : 0;
    }
    if (mark->form == TR_FORM_CIRCLE) {
        const double off = tr_distance_between(tr_real_centre(at), tr_real_centre(place));
        return tr_boxes_overlap(place, at) && off + (place.x1 - place.x0) / 2 > (at.x1 - at.x0) / 2
                   ? 2
                   : 0;
    }
    if (mark->form == TR_FORM_BOX) {
        const bool is_solid = mark->kind == TR_MARK_SCENE_WALL || mark->kind == TR_MARK_MOVING;
        return is_solid && tr_boxes_overlap(place, at) ? 1 : 0;
    }
    int cost = mark->kind == TR_MARK_SAMPLE && holds_point(place, tr_real_centre(at));
    /* A shadow is a thick bar, on which its own caption could not be read. */
    const bool is_bar = mark->kind == TR_MARK_SHADOW || mark->kind == TR_MARK_OWN_SHADOW;
    for (int i = 0; mark->form == TR_FORM_LINE && i <= PROBES_ON_LINE; i++) {
        const double share = (double)i / PROBES_ON_LINE;
        const tr_real_point probe = {at.x0 + share * (at.x1 - at.x0),
                                     at.y0 + share * (at.y1 - at.y0)};
        cost += is_bar ? tr_boxes_overlap(place, box_around(probe, 2 * letter.x, 0))
                       : holds_point(place, probe);
    }
    return mark->kind == TR_MARK_GUIDE ? tr_min(cost, 1) : cost;
}

static int cost_of_place(tr_real_box place, const tr_marks *marks, const tr_marks *captions,
                         tr_real_point letter)
{
    int cost = 0;
    for (int32_t i = 0; i < marks->count; i++) {
        cost += cost_of_covering(&marks->items[i], place, letter);
    }
    /* Two captions on one row need a space between them. */
    const tr_real_box spaced =
        box_around(tr_real_centre(place), place.x1 - place.x0 + 2 * letter.x, 0.95 * letter.y);
    for (int32_t i = 0; i < captions->count; i++) {
        cost += tr_boxes_overlap(spaced, captions->items[i].at) ? 2 * COVERING_COST : 0;
    }
    return cost;
}

static double kept_within(double middle, double size, double low, double high)
{
    return fmax(low + size / 2, fmin(middle, high - size / 2));
}

static double middle_of_cell(double at, double origin, double size, int lean)
{
    return origin + (floor((at - origin) / size + lean * 0.005) + 0.5) * size;
}

/* Where a point will really be seen. */
static tr_real_point snapped(tr_real_point point, const tr_mark *moving, tr_caption_room room)
{
    const tr_point lean = tr_lean_of(point, moving);
    return !room.has_cells
               ? point
               : (tr_real_point){middle_of_cell(point.x, room.view.x0, room.letter.x, lean.x),
                                 middle_of_cell(point.y, room.view.y0, room.letter.y, lean.y)};
}

static tr_real_box best_place(const tr_mark *mark, const tr_marks *marks, const tr_marks *captions,
                              tr_caption_room room)
{
    /* On the spot, above, right, left, below, and then the diagonals. The earlier wins a tie. */
    static const tr_point sides[] = {{0, 0}, {0, 1},  {1, 0},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, -2}};
    const tr_real_box view = room.view;
    const tr_real_point letter = room.letter;
    const double width = tr_count_characters(tr_slice_of(mark->caption)) * letter.x;
    const tr_real_point anchor =
        snapped(anchor_of(mark), mark->form == TR_FORM_BOX ? mark : NULL, room);
    tr_real_box best = {0};
    int least = INT32_MAX;
    /* The last is for a slanting shadow, which crosses all the nearer places. */
    const int count = TR_COUNT_OF(sides) - (mark->kind != TR_MARK_SHADOW);
    for (int i = mark->kind != TR_MARK_CAPTION; i < count; i++) {
        const double gap = (sides[i].y == 0 ? 1.5 : 0.5) * letter.x;
        const double x = anchor.x + sides[i].x * (width / 2 + gap);
        const double y = anchor.y + sides[i].y * letter.y;
        const tr_real_box place =
            box_around((tr_real_point){kept_within(x, width, view.x0, view.x1),
                                       kept_within(y, letter.y, view.y0, view.y1)},
                       width, 0.95 * letter.y);
        const int cost = cost_of_place(place, marks, captions, letter);
        /* Words that stand alone were put there on purpose, and give way only to other words. */
        if (i == 0 && cost < COVERING_COST) {
            return place;
        }
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

tr_marks tr_place_captions(const tr_drawing *drawing, tr_caption_room room)
{
    tr_marks own = drawing->scene.map->arena.wall_count <= MOST_WALLS_HEEDED
                       ? tr_marks_with_scene(drawing)
                       : tr_marks_of(drawing);
    const tr_real_box near =
        box_around(tr_real_centre(room.view), room.view.x1 - room.view.x0 + room.letter.x,
                   room.view.y1 - room.view.y0 + room.letter.y);
    const tr_mark *moving = tr_find_mark(&own, TR_MARK_MOVING);
    tr_marks seen = {.failed = own.failed};
    for (int32_t i = 0; i < own.count; i++) {
        tr_mark mark = own.items[i];
        const tr_real_point anchor = anchor_of(&mark);
        const bool is_under_lens = tr_has_lens(drawing) && holds_point(drawing->lens, anchor);
        if (is_under_lens != room.is_lens || !holds_point(near, anchor)) {
            mark.caption[0] = '\0';
        }
        if (mark.form == TR_FORM_POINT) {
            mark.at = box_around(snapped(anchor, moving, room), 0, 0);
        }
        tr_add_mark(&seen, mark);
    }
    tr_marks captions = {.failed = seen.failed};
    /* The top layer chooses first. */
    for (int32_t i = seen.count - 1; i >= 0; i--) {
        tr_mark caption = seen.items[i];
        if (caption.caption[0] != '\0') {
            caption.at = best_place(&caption, &seen, &captions, room);
            tr_add_mark(&captions, caption);
        }
    }
    tr_marks_free(&own);
    tr_marks_free(&seen);
    return captions;
}
