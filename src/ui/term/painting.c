/* From shapes to pixels and dots. */
#include "ui/term/painting.h"

#include <math.h>
#include <string.h>

#include "core/game/random.h"

enum {
    LEFT_OUT = 0,
    AS_NEEDLE = -1, /* characters that lean its way, from a + */
    MOST_DOTS_IN_CIRCLE = 20000,
    LONGEST_BAR = 800,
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

static bool is_wall(int x, int y)
{
    return material_looks[canvas_paint_at(x, y).kind].height == HEIGHT_WALL;
}

static bool has_some_wall(int column, int row)
{
    bool found = false;
    for (int y = row * CELL_HEIGHT; y < (row + 1) * CELL_HEIGHT; y += SQUARE) {
        found |= is_wall(column * CELL_WIDTH, y);
    }
    return found;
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
        const int x = whole_pixel((from.x + by.x * share) / CELL_WIDTH - 0.01);
        const int y = whole_pixel((from.y + by.y * share) / CELL_HEIGHT - 0.01);
        if (!has_some_wall(x, y)) {
            canvas_put(x, y, bold(colour), stroke);
        }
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
        const tr_real_point at = {from.x + by.x * share, from.y + by.y * share};
        /* Along a wall's top or left side, the line goes on its outer side, and so shows. */
        const double out =
            with.spares_walls && is_wall(whole_pixel(at.x), whole_pixel(at.y)) ? 0.005 : 0;
        canvas_dot(whole_pixel(at.x - out), whole_pixel(at.y - out), with);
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
    for (int y = (int)visible.y0; y < (int)visible.y1; y += SQUARE) {
        const double down = y + SQUARE / 2.0 - centre.y;
        if (fabs(down) > radius) {
            continue;
        }
        /* The squares whose middles are within the circle. */
        const double half = sqrt(radius * radius - down * down);
        const double left = SQUARE * ceil((centre.x - half) / SQUARE - 0.5);
        const double right = SQUARE * floor((centre.x + half) / SQUARE + 0.5);
        if (left < right) {
            canvas_paint((tr_real_box){left, y, right, y + SQUARE}, with);
        }
    }
}

rect visible_squares(rect pixels)
{
    const tr_real_box visible = visible_pixels();
    const int x = tr_max(pixels.x, (int)visible.x0);
    const int y = tr_max(pixels.y, (int)visible.y0);
    return (rect){x, y, tr_min(pixels.x + pixels.width, (int)visible.x1) - x,
                  tr_min(pixels.y + pixels.height, (int)visible.y1) - y};
}

void paint_square(int x, int y, paint with)
{
    if (!canvas_shows_pictures()) {
        canvas_paint((tr_real_box){x, y, x + SQUARE, y + SQUARE}, with);
        return;
    }
    for (int i = 0; i < SQUARE * SQUARE; i++) {
        canvas_paint_pixel(x + i % SQUARE, y + i / SQUARE, with);
    }
}

double speckle(int a, int b)
{
    return (double)(tr_mix((uint64_t)(uint32_t)a << 32 | (uint32_t)b) & 0xFFFF) / 0x10000;
}

void paint_fireball(tr_real_point centre, double radius, double age)
{
    /* From the coolest. Without shades, smoke is left out. */
    static const struct {
        ink colour;
        material kind;
    } flames[] = {{FADED(INK_LINE, 7), MATERIAL_SHADE},
                  {INK_LINE, MATERIAL_SHADE},
                  {DARKER(INK_FLAME, 5), MATERIAL_FIRE},
                  {INK_FLAME, MATERIAL_FIRE},
                  {INK_FIRE, MATERIAL_FIRE},
                  {INK_GOLD, MATERIAL_FIRE},
                  {LIGHTER(INK_GOLD, 9), MATERIAL_FLASH},
                  {INK_WHITE, MATERIAL_FLASH}};
    const double size = radius * fmin(1, 0.35 + 1.3 * sqrt(age));
    const rect all = visible_squares(snap_to_grain(
        (tr_real_box){centre.x - size, centre.y - size, centre.x + size, centre.y + size},
        (grain){SQUARE, SQUARE}));
    for (int y = all.y; y < all.y + all.height; y += SQUARE) {
        for (int x = all.x; x < all.x + all.width; x += SQUARE) {
            const double billow = 0.5 * speckle(x / 6, y / 6) + 0.5 * speckle((x + 2) / 4, y / 4);
            const double out = hypot(x + 1 - centre.x, y + 1 - centre.y) / size + 0.2 * billow;
            const double heat = 1.35 - 0.75 * out - 1.05 * age - 0.25 * billow;
            const bool has_cleared = (out + billow + speckle(x, y)) / 3 < 1.6 * age - 0.7;
            const int smoke = billow < 0.45;
            const int flame =
                tr_clamp((int)(heat * TR_COUNT_OF(flames)), smoke, TR_COUNT_OF(flames) - 1);
            if (out < 1.1 && !has_cleared) {
                paint_square(x, y, (paint){flames[flame].colour, flames[flame].kind, true});
            }
        }
    }
}

static void paint_bar_pixel(int x, int y, ink colour)
{
    if (!has_some_wall(x / CELL_WIDTH, y / CELL_HEIGHT)) {
        canvas_paint_pixel(x, y, (paint){colour, MATERIAL_GUN, false});
    }
}

/*
 * Column by column. In reading order a cell's pixels stand for eighths of its height, which blocks
 * can show so long as they reach its top or its bottom. That makes a gentle slope smooth.
 */
static void paint_level_bar(tr_real_point from, tr_real_point to, double thickness, ink colour)
{
    const double slope = (to.y - from.y) / (to.x - from.x);
    const int eighths = whole_pixel(CELL_WIDTH * thickness * hypot(1, slope) + 0.5);
    const rect columns = nearest_cells((tr_real_box){fmin(from.x, to.x), 0, fmax(from.x, to.x), 0});
    for (int x = columns.x; x < columns.x + columns.width; x++) {
        const double middle = from.y + slope * ((x + 0.5) * CELL_WIDTH - from.x);
        int first = whole_pixel(CELL_WIDTH * middle - eighths / 2.0 + 0.5);
        const int above = first % CELL_PIXELS;
        const int below = CELL_PIXELS - above - eighths;
        if (above > 0 && below > 0) {
            first += above < below ? -above : below;
        }
        for (int i = tr_max(0, first); i < first + eighths; i++) {
            paint_bar_pixel(x * CELL_WIDTH + i % CELL_WIDTH, i / CELL_WIDTH, colour);
        }
    }
}

/* Half a row at a time, each of the same width. */
static void paint_steep_bar(tr_real_point from, tr_real_point to, double thickness, ink colour)
{
    const double slope = (to.x - from.x) / (to.y - from.y);
    /* An even width can be centred on a hull. */
    const int width = fabs(slope) < 0.2 ? 2 * whole_pixel(thickness / 2 + 0.25)
                                        : whole_pixel(thickness * hypot(1, slope) + 0.5);
    const rect rows =
        snap_to_grain((tr_real_box){0, fmin(from.y, to.y), 0, fmax(from.y, to.y)}, canvas_grain());
    for (int y = rows.y; y < rows.y + rows.height; y += SQUARE) {
        const int left = whole_pixel(from.x + slope * (y + 1 - from.y) - width / 2.0 + 0.5);
        for (int i = 0; i < width * SQUARE; i++) {
            paint_bar_pixel(left + i % width, y + i / width, colour);
        }
    }
}

void paint_bar(tr_real_point from, tr_real_point to, double thickness, ink colour)
{
    const double length = tr_distance_between(from, to);
    const double rise = fabs(to.y - from.y);
    if (length < 0.5 || length > LONGEST_BAR) {
        return;
    }
    /* Level from the middle of a row, a line character is thinner and truer than a block. */
    const bool is_thin_and_level = rise < 0.17 * length && thickness < 3 &&
                                   fabs(fmod(from.y, CELL_HEIGHT) - CELL_HEIGHT / 2.0) < 0.5;
    if (is_thin_and_level || !has_blocks(canvas_abilities())) {
        write_strokes(from, to, colour);
    } else if (rise < 0.55 * length) {
        paint_level_bar(from, to, fmin(thickness, length), colour);
    } else {
        paint_steep_bar(from, to, fmin(thickness, fmax(2, length)), colour);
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
    const int width = pose.width > 0 ? pose.width : (int)strlen(row);
    return row[pose.left + (int)((pose.is_mirrored ? 1 - across : across) * width)];
}

void paint_sprite(tr_real_box box, const sprite *picture, sprite_pose pose)
{
    const grain size = {SQUARE, canvas_grain().height};
    const rect all = snap_to_grain(box, size);
    const rect seen = visible_squares(all);
    for (int y = seen.y; y < seen.y + seen.height; y += size.height) {
        for (int x = seen.x; x < seen.x + seen.width; x += size.width) {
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
