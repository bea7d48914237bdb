/* From shapes to pixels and dots. */
#include "ui/term/painting.h"

#include <math.h>
#include <string.h>

enum {
    LEFT_OUT = 0,
    AS_NEEDLE = -1, /* characters that lean its way, from a + */
    MOST_DOTS_IN_CIRCLE = 20000,
    LONGEST_BAR = 800,
    /* A disc is made of squares of this side: one column by half a row. */
    DISC_STEP = 2,
};

/* Beyond this a line's dots cannot be counted. Only a lens of enormous power draws one so long. */
#define LONGEST_LINE 1e15

/* Pixels from one dot to the next. Without braille a cell shows only one, so fewer will do. */
static const struct {
    double in_braille, in_characters;
} gaps[DOTTING_COUNT] = {
    [DOTS_SOLID] = {1, 1},  [DOTS_TRAIL] = {1, 4},          [DOTS_CLOSE] = {2, 4},
    [DOTS_WIDE] = {4, 8},   [DOTS_FAINT] = {2, LEFT_OUT},   [DOTS_DIAL] = {1, 7},
    [DOTS_RUBBLE] = {1, 1}, [DOTS_NEEDLE] = {1, AS_NEEDLE},
};

static double gap_of(dotting dots)
{
    const abilities can = canvas_abilities();
    const bool is_fine = can.glyphs == GLYPHS_ALL && (dots != DOTS_FAINT || has_shades(can));
    return is_fine ? gaps[dots].in_braille : gaps[dots].in_characters;
}

static tr_real_box visible_pixels(void)
{
    return pixels_of(canvas_visible(canvas_area()));
}

/* One character for each column of a level line, and for each row of any other. */
static void write_strokes(tr_real_point from, tr_real_point to, ink colour)
{
    const tr_real_point by = {to.x - from.x, to.y - from.y};
    const bool level = fabs(by.y) < 0.42 * fabs(by.x);
    const bool upright = fabs(by.x) < 0.42 * fabs(by.y);
    /* In ASCII a heavy line would be '=', as a tank's track is. */
    const uint32_t dash = canvas_abilities().glyphs == GLYPHS_ASCII ? '-' : L'━';
    const uint32_t stroke = level ? dash : upright ? L'│' : by.x * by.y > 0 ? L'╲' : L'╱';
    const double cells = level ? fabs(by.x) / CELL_WIDTH : fabs(by.y) / CELL_HEIGHT;
    const int count = tr_clamp(whole_pixel(cells + 0.5), 1, LONGEST_BAR);
    for (int i = 0; i < count; i++) {
        const double share = (i + 0.5) / count;
        canvas_put(whole_pixel((from.x + by.x * share) / CELL_WIDTH - 0.01),
                   whole_pixel((from.y + by.y * share) / CELL_HEIGHT - 0.01), bold(colour), stroke);
    }
}

/* Narrows [*first, *last] to the shares of a line that lie between `low` and `high`. */
static void keep_between(double from, double by, double low, double high, double *first,
                         double *last)
{
    if (fabs(by) > 1e-6) {
        *first = fmax(*first, fmin((low - from) / by, (high - from) / by));
        *last = fmin(*last, fmax((low - from) / by, (high - from) / by));
    } else if (from < low || from > high) {
        *last = -1;
    }
}

void dot_line(tr_real_point from, tr_real_point to, pen with)
{
    const double gap = gap_of(with.dots);
    const tr_real_point by = {to.x - from.x, to.y - from.y};
    const double length = fmax(fabs(by.x), fabs(by.y));
    if (gap == AS_NEEDLE) {
        write_strokes(from, to, with.colour);
        canvas_put(whole_pixel(from.x / CELL_WIDTH), whole_pixel(from.y / CELL_HEIGHT),
                   bold(with.colour), '+');
    }
    if (gap <= LEFT_OUT || length > LONGEST_LINE) {
        return;
    }
    const tr_real_box visible = visible_pixels();
    double first = 0;
    double last = 1;
    keep_between(from.x, by.x, visible.x0 - 1, visible.x1 + 1, &first, &last);
    keep_between(from.y, by.y, visible.y0 - 1, visible.y1 + 1, &first, &last);
    const double dots = fmax(1e-6, length / gap);
    for (int64_t i = llround(ceil(fmin(first, 1) * dots)); (double)i <= last * dots; i++) {
        /* Pulling in a little keeps a line's ends out of the walls that they touch. */
        const double share = fmin(fmax((double)i, 0.01), dots - 0.01) / fmax(dots, 0.02);
        canvas_dot(whole_pixel(from.x + by.x * share), whole_pixel(from.y + by.y * share), with);
    }
}

void dot_circle(tr_real_point centre, double radius, pen with)
{
    const double gap = gap_of(with.dots);
    if (gap <= LEFT_OUT) {
        return;
    }
    const int dots = tr_clamp(whole_pixel(2 * TR_PI * radius / gap), 8, MOST_DOTS_IN_CIRCLE);
    for (int i = 0; i < dots; i++) {
        const double turn = 2 * TR_PI * i / dots;
        canvas_dot(whole_pixel(centre.x + radius * cos(turn)),
                   whole_pixel(centre.y - radius * sin(turn)), with);
    }
}

void dot_outline(tr_real_box box, pen with)
{
    const double in = 0.2;
    const tr_real_point corners[] = {{box.x0 + in, box.y1 - in},
                                     {box.x1 - in, box.y1 - in},
                                     {box.x1 - in, box.y0 + in},
                                     {box.x0 + in, box.y0 + in}};
    for (int i = 0; i < 4; i++) {
        dot_line(corners[i], corners[(i + 1) % 4], with);
    }
}

void paint_disc(tr_real_point centre, double radius, paint with)
{
    const tr_real_box visible = visible_pixels();
    for (int y = (int)visible.y0; y < (int)visible.y1; y += DISC_STEP) {
        const double down = y + DISC_STEP / 2.0 - centre.y;
        if (fabs(down) > radius) {
            continue;
        }
        /* The squares whose middles are within the circle. */
        const double half = sqrt(radius * radius - down * down);
        const double left = DISC_STEP * ceil((centre.x - half) / DISC_STEP - 0.5);
        const double right = DISC_STEP * floor((centre.x + half) / DISC_STEP + 0.5);
        if (left < right) {
            canvas_paint((tr_real_box){left, y, right, y + DISC_STEP}, with);
        }
    }
}

void paint_bar(tr_real_point from, tr_real_point to, double half_width, paint with)
{
    const double length = fmax(tr_distance_between(from, to), 1e-6);
    const tr_real_point heading = {(to.x - from.x) / length, (to.y - from.y) / length};
    /* Level from the middle of a row, a line character is thinner and truer than a half block. */
    const bool is_thin_and_level = fabs(heading.y) < 0.207 && half_width < 1.5 &&
                                   fabs(fmod(from.y, CELL_HEIGHT) - CELL_HEIGHT / 2.0) < 0.5;
    if (is_thin_and_level || !has_blocks(canvas_abilities())) {
        write_strokes(from, to, with.colour);
        return;
    }
    const grain size = canvas_grain();
    const double reach = fmin(length + half_width, LONGEST_BAR) + CELL_HEIGHT;
    const rect around = snap_to_grain(
        (tr_real_box){from.x - reach, from.y - reach, from.x + reach, from.y + reach}, size);
    for (int y = around.y; y < around.y + around.height; y += size.height) {
        for (int x = around.x; x < around.x + around.width; x += size.width) {
            /* The grain's middle; off a little, so that a level bar gets one row, not none. */
            const tr_real_point at = {x + size.width * 0.5 - from.x,
                                      y + size.height * 0.51 - from.y};
            const double along = at.x * heading.x + at.y * heading.y;
            const double aside = at.x * heading.y - at.y * heading.x;
            if (along > -half_width && along <= length && fabs(aside) <= half_width) {
                canvas_paint((tr_real_box){x, y, x + size.width, y + size.height}, with);
            }
        }
    }
}

/* `across` and `down` go from 0 to 1 over the box that the posed sprite fills. */
static char letter_at(const sprite *picture, sprite_pose pose, double across, double down)
{
    for (int turn = 0; turn < pose.quarter_turns; turn++) {
        const double was_across = across;
        across = 1 - down;
        down = was_across;
    }
    const char *row = picture->rows[(int)(down * picture->height)];
    return row[(int)((pose.is_mirrored ? 1 - across : across) * (double)strlen(row))];
}

void paint_sprite(tr_real_box box, const sprite *picture, sprite_pose pose)
{
    const grain size = canvas_grain();
    const rect all = snap_to_grain(box, size);
    const tr_real_box visible = visible_pixels();
    const int right = tr_min(all.x + all.width, (int)visible.x1);
    const int bottom = tr_min(all.y + all.height, (int)visible.y1);
    for (int y = tr_max(all.y, (int)visible.y0); y < bottom; y += size.height) {
        for (int x = tr_max(all.x, (int)visible.x0); x < right; x += size.width) {
            const char letter = letter_at(picture, pose, (x - all.x + size.width / 2.0) / all.width,
                                          (y - all.y + size.height / 2.0) / all.height);
            const sprite_part *part = picture->parts;
            while (part->letter != '\0' && part->letter != letter) {
                part++;
            }
            if (part->letter != '\0') {
                const bool is_own = unshaded(part->colour) == INK_OWN;
                canvas_paint((tr_real_box){x, y, x + size.width, y + size.height},
                             (paint){is_own ? part->colour | unshaded(pose.colour) : part->colour,
                                     part->kind, false});
            }
        }
    }
}
