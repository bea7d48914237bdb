/* Names of tanks, walls, points and results. */
#include "teaching/explain/names.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/number.h"

tr_phrase tr_phrase_of(const char *format, ...)
{
    tr_phrase phrase;
    va_list values;
    va_start(values, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

tr_phrase tr_name_tank(const tr_map *map, int32_t tank)
{
    const int player = (int)map->tanks[tank].player;
    if (tr_team_size(map, player) == 1) {
        /* TRANSLATORS: Names of tanks and walls stand alone, or are the subject of a verb. */
        return tr_phrase_of(_("player %d's tank"), player + 1);
    }
    return tr_phrase_of(_("player %d's tank %d"), player + 1, (int)tr_tank_number(map, tank));
}

tr_phrase tr_tank_as_subject(const tr_map *map, int32_t tank)
{
    const int player = (int)map->tanks[tank].player;
    if (tr_team_size(map, player) == 1) {
        /* TRANSLATORS: The subject, at the start of a sentence. */
        return tr_phrase_of(_("Player %d's tank"), player + 1);
    }
    /* TRANSLATORS: The subject, at the start of a sentence. */
    return tr_phrase_of(_("Player %d's tank %d"), player + 1, (int)tr_tank_number(map, tank));
}

tr_grid_place tr_grid_place_of(const tr_map *map, int32_t wall)
{
    const tr_box cell = map->walls[wall];
    return (tr_grid_place){(int)(cell.x0 / TR_UNIT), (int)((map->height - cell.y1) / TR_UNIT)};
}

static tr_phrase name_wall(const tr_map *map, int32_t wall)
{
    if (map->is_grid) {
        const tr_grid_place place = tr_grid_place_of(map, wall);
        return tr_phrase_of(_("the wall at column %d, row %d"), place.column, place.row);
    }
    return tr_phrase_of(_("wall %d"), (int)wall + 1);
}

tr_phrase tr_name_obstacle(const tr_map *map, tr_obstacle obstacle)
{
    switch (obstacle.kind) {
    case TR_EDGE:
        return tr_phrase_of("%s", _("the arena's edge"));
    case TR_WALL:
        return name_wall(map, obstacle.index);
    case TR_HULL:
        return tr_name_tank(map, obstacle.index);
    case TR_BARREL:
        return tr_phrase_of(_("barrel %d"), (int)obstacle.index + 1);
    case TR_CRATE:
        return tr_phrase_of("%s", _("a crate"));
    default:
        return tr_phrase_of("%s", C_("obstacle", "nothing"));
    }
}

tr_phrase tr_name_real_point(tr_real_point point)
{
    return tr_phrase_of("(%s, %s)", tr_write_rounded(point.x, 4, 0).text,
                        tr_write_rounded(point.y, 4, 0).text);
}

tr_phrase tr_name_result(int32_t winner)
{
    if (winner < 0) {
        return tr_phrase_of("%s", winner == TR_DRAW ? _("The game is a draw") : _("Unfinished"));
    }
    return tr_phrase_of(_("Player %d wins"), (int)winner + 1);
}

const char *tr_result_label(tr_result result)
{
    const char *const labels[] = {
        /* TRANSLATORS: What came of an action, in a narrow list: at most 10 letters. */
        [TR_MOVED] = C_("result", "moved"),       [TR_BLOCKED] = C_("result", "blocked"),
        [TR_RAMMED] = C_("result", "rammed"),     [TR_HIT] = C_("result", "hit"),
        [TR_MISS] = C_("result", "miss"),         [TR_CHOSEN] = C_("result", "chosen"),
        [TR_ENDED] = C_("result", "ended"),       [TR_RESIGNED] = C_("result", "resigned"),
        [TR_OFFERED] = C_("result", "offered"),   [TR_ENDED_IN_DRAW] = C_("result", "drawn"),
        [TR_DECLINED] = C_("result", "declined"), [TR_FORFEITED] = C_("result", "forfeited"),
        [TR_REFUSED] = C_("result", "refused"),
    };
    return labels[result];
}
