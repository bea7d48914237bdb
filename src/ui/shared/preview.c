/* Previews of maps and games. */
#include "ui/shared/preview.h"

#include "ui/arena/scene.h"
#include "ui/widgets/widgets.h"

enum {
    WORDS_ROWS = 6,
    WIDEST = 130,
    TALLEST = 50,
};

two_columns split_body(int list_width)
{
    const rect whole = inset(body_area(), 1, 0);
    const rect body = centred(whole, tr_min(whole.width, WIDEST), tr_min(whole.height, TALLEST));
    const int x = body.x + list_width + 2;
    const int width = body.width - list_width - 2;
    return (two_columns){{body.x, body.y + 1, list_width, body.height - 2},
                         {x, body.y, width, body.height - WORDS_ROWS},
                         {x, body.y + body.height - WORDS_ROWS, width, WORDS_ROWS}};
}

void draw_preview(rect room, const tr_map *map, const tr_state *state)
{
    /* Whether a map's crates appear is up to the rules. */
    const unsigned things = state != NULL ? SHOW_PIECES : SHOW_BARRELS | SHOW_TANKS;
    arena_scene picture = {.seen = view_of_whole(room, map),
                           .shows = SHOW_FRAME | SHOW_RING | things,
                           .title = map->name};
    picture.seen.state = state;
    draw_scene(&picture);
}
