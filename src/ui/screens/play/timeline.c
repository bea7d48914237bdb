/* Drawing the timeline. Where many actions share a column, the most notable shows. */
#include "ui/screens/play/timeline.h"

#include "ui/arena/tank_sprite.h"
#include "ui/screens/play/board_drawing.h"

typedef enum {
    MARK_NONE,
    MARK_SHOT,
    MARK_HIT,
    MARK_BLUNDER,
} mark;

/* The column for the moment when `played` actions have been made. */
static int column_of(int32_t played, int32_t count, int width)
{
    return count == 0 ? 0 : (int)((int64_t)played * (width - 1) / count);
}

static mark mark_for(const tr_entry *entry)
{
    if (entry->result == TR_HIT || entry->result == TR_RAMMED) {
        return MARK_HIT;
    }
    return entry->result == TR_MISS ? MARK_SHOT : MARK_NONE;
}

void draw_timeline(rect row, const tr_match *match, int32_t played, int32_t count, int32_t blunder)
{
    static const uint32_t glyphs[] = {L'─', L'○', L'●', '?'};
    const int cursor = column_of(played, count, row.width);
    int32_t next = 0;
    for (int column = 0; column < row.width; column++) {
        mark best = MARK_NONE;
        ink colour = column < cursor ? INK_TEXT : INK_LINE;
        for (; next < count && column_of(next + 1, count, row.width) == column; next++) {
            const tr_entry *entry = &match->history.entries[next];
            const mark own = next == blunder ? MARK_BLUNDER : mark_for(entry);
            if (own > best) {
                best = own;
                colour = own == MARK_BLUNDER ? INK_ACCENT : side_ink(&match->map, entry->player);
            }
        }
        const uint32_t glyph = best != MARK_NONE  ? glyphs[best]
                               : column == cursor ? L'│'
                               : column < cursor  ? L'━'
                                                  : glyphs[MARK_NONE];
        canvas_put(row.x + column, row.y, column == cursor ? on(INK_ACCENT) : plain(colour), glyph);
    }
}
