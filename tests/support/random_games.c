/* Drawing maps and rules. */
#include "support/random_games.h"

#include "base/embedded.h"
#include "base/text.h"
#include "core/game/random.h"
#include "support/games.h"
#include "support/testing.h"

enum {
    SIDE = 7 /* in cells */
};

/* Each cell is floor, a wall or a player's digit. Every player has at least one tank. */
static void draw_cells(tr_random *random, char *cells)
{
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        cells[cell] = tr_random_below(random, 4) == 0 ? 'A' : '.';
    }
    const int32_t players = 2 + tr_random_below(random, TR_MAX_PLAYERS - 1);
    const int32_t tanks = players + tr_random_below(random, 5);
    for (int32_t tank = 0; tank < tanks;) {
        char *cell = &cells[tr_random_below(random, SIDE * SIDE)];
        if (*cell == '.' || *cell == 'A') {
            *cell = (char)('1' + tank++ % players);
        }
    }
}

/* Here tanks differ in size and step, and walls in thickness. */
static void add_list_line(tr_text *text, tr_random *random, int32_t cell, char mark)
{
    const int x = (int)cell % SIDE;
    const int y = (int)cell / SIDE;
    const int across = 2 + (int)tr_random_below(random, 8);
    const int up = 2 + (int)tr_random_below(random, 8);
    if (mark == 'A') {
        tr_text_printf(text, "wall %d %d %d.%d %d\n", x, y, x, across, y + 1);
    } else if (mark != '.') {
        tr_text_printf(text, "tank %c %d %d width=0.%d height=0.%d step=0.%d\n", mark, x, y, across,
                       up, 5 + (int)tr_random_below(random, 5));
    }
}

static tr_map draw_map(tr_random *random)
{
    const int32_t style = tr_random_below(random, 3);
    if (style == 0) {
        int32_t count = 0;
        while (tr_embedded_maps[count].name != NULL) {
            count++;
        }
        return make_map(tr_embedded_maps[tr_random_below(random, count)].name);
    }
    char cells[SIDE * SIDE];
    draw_cells(random, cells);
    tr_text text = {0};
    if (style == 1) {
        tr_text_printf(&text, "size %d %d\n", SIDE, SIDE);
    }
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        if (style == 1) {
            add_list_line(&text, random, cell, cells[cell]);
        } else {
            tr_text_printf(&text, "%c%s", cells[cell], cell % SIDE == SIDE - 1 ? "\n" : "");
        }
    }
    const tr_map map = make_map(tr_text_string(&text));
    tr_text_free(&text);
    return map;
}

static void set_rule(tr_options *options, tr_rule rule, int32_t value)
{
    options->changes.given[rule] = true;
    options->changes.value[rule] = value;
}

tr_match *make_random_match(uint64_t seed)
{
    tr_random random = tr_random_stream(seed, 0);
    tr_map map = draw_map(&random);
    tr_options options = {.seed = seed};
    options.first_player = tr_random_below(&random, tr_count_players(&map));
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        const int32_t value = 1 + tr_random_below(&random, tr_min(6, tr_rule_table[rule].most));
        set_rule(&options, (tr_rule)rule, tr_random_below(&random, 2) * value);
    }
    set_rule(&options, TR_RULE_RING_ROUNDS, 1 + tr_random_below(&random, 12));
    if (tr_random_below(&random, 4) == 0) {
        options.physics = TR_TEXTBOOK;
        for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
            if (tr_needs_exact_physics((tr_rule)rule)) {
                set_rule(&options, (tr_rule)rule, 0);
            }
        }
    }
    tr_error error;
    tr_match *match = tr_match_new(&map, &options, &error);
    tr_map_free(&map);
    assert_non_null(match);
    return match;
}
