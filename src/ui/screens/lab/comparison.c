/* The three methods side by side, each on the same part of the map. */
#include <math.h>

#include "base/number.h"
#include "ui/screens/lab/parts.h"

enum {
    ROWS_OF_TEXT = 7
};

/* All of the ray, as far as the stepped one goes; or zoomed, just where it should end. */
static tr_real_box region_of(const lab_state *lab)
{
    const double cell = tr_in_units(lab_map(lab)->arena.cell_size);
    const tr_real_point hit = lab->study.by[TR_EXACT_TEST].end;
    const tr_real_point from = lab->zoomed ? hit : lab->study.start;
    const tr_real_point to = lab->zoomed ? hit : lab->study.by[TR_FIXED_STEPS].end;
    const double margin = lab->zoomed ? 1.25 * cell : 0.75 * cell;
    return (tr_real_box){fmin(from.x, to.x) - margin, fmin(from.y, to.y) - margin,
                         fmax(from.x, to.x) + margin, fmax(from.y, to.y) + margin};
}

static void draw_column(rect room, const lab_state *lab, tr_method method)
{
    const int height = tr_min(room.height - ROWS_OF_TEXT - 1, room.width * 2 / 3);
    const view seen = view_of_region((rect){room.x, room.y + 1, room.width, height}, lab_map(lab),
                                     region_of(lab));
    draw_numbered_row(room, (int)method + 1, _(tr_method_names[method]), method == lab->method);
    draw_method(&seen, lab, method);
    take_rows(&room, height + 1);
    room.x++;
    room.width--;
    draw_method_legend(&room, lab, method);
    draw_method_costs(&room, lab, method);
    draw_method_verdict(&room, lab, method);
}

void draw_method_comparison(const lab_state *lab)
{
    const rect body = body_area();
    const int width = (body.width - TR_METHOD_COUNT + 1) / TR_METHOD_COUNT;
    for (int method = 0; method < TR_METHOD_COUNT; method++) {
        draw_column((rect){method * (width + 1), body.y, width, body.height - 1}, lab,
                    (tr_method)method);
    }
    const tr_angle heading = tr_reduced(lab_map(lab)->tanks[lab->tank].cannon);
    tr_text advice = {0};
    /* TRANSLATORS: with one of the next two sentences after it, this has one row of 78 columns. */
    tr_text_printf(&advice, _("Heading %s° (in maths, %s°)."), tr_write_decimal(heading, 2, 0).text,
                   tr_write_decimal(tr_mathematical_angle(heading), 2, 0).text);
    tr_text_printf(&advice, " %s",
                   lab->study.fault == TR_OVERSHOT
                       ? _("Try a long step {more}, and aim at a corner.")
                       : _("Try a shorter step: press {less}."));
    draw_lab_message(lab, (rect){1, body.y + body.height - 1, body.width - 2, 1},
                     tr_text_string(&advice));
    tr_text_free(&advice);
}
