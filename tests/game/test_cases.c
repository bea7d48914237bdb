/* Plays the games in tests/cases, whose results a separate model worked out. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "support/games.h"
#include "support/testing.h"
#include "system/os/files.h"

typedef struct {
    const char *file;
    int line;
    tr_text rules, map;
    tr_match *match;
} case_player;

/* The flags' values, "exact" or "ricochet=2", are what make_match takes. */
static void begin_game(case_player *player, tr_slice flags)
{
    tr_match_free(player->match);
    player->match = NULL;
    tr_text_clear(&player->rules);
    tr_text_clear(&player->map);
    while (tr_take_word(&flags).length > 0) {
        tr_text_add_slice(&player->rules, tr_take_word(&flags));
        tr_text_add(&player->rules, " ");
    }
}

static bool take_near(tr_slice *expected, double actual)
{
    int64_t millionths = 0;
    return tr_read_decimal(tr_take_word(expected), 6, &millionths) &&
           fabs((double)millionths / 1e6 - actual) <= 0.001;
}

static void check_action(case_player *player, tr_slice line)
{
    if (player->match == NULL) {
        player->match = make_match(tr_text_string(&player->map), tr_text_string(&player->rules));
    }
    char action[64];
    const tr_slice action_text = tr_take_until(&line, '=');
    snprintf(action, sizeof action, "%.*s", (int)action_text.length, action_text.start);
    tr_take_until(&line, '>');

    const tr_outcome outcome = play_actions(player->match, action);
    const int32_t winner = player->match->history.now.winner;
    const tr_digits winner_text = winner == TR_STILL_PLAYING
                                      ? (tr_digits){"-"}
                                      : tr_write_decimal(winner == TR_DRAW ? 0 : winner + 1, 0, 0);
    if (!tr_is_word(tr_take_word(&line), tr_write_decimal(outcome.player + 1, 0, 0).text) ||
        !tr_is_word(tr_take_word(&line), tr_result_names[outcome.result]) ||
        !take_near(&line, outcome.end.x) || !take_near(&line, outcome.end.y) ||
        !tr_is_word(tr_take_word(&line), winner_text.text)) {
        fail_msg("%s:%d: %s gave %d %s %.4f %.4f %s", player->file, player->line, action,
                 (int)outcome.player + 1, tr_result_names[outcome.result], outcome.end.x,
                 outcome.end.y, winner_text.text);
    }
}

static void play_file(const char *path)
{
    tr_text bytes = {0};
    tr_error error;
    assert_true(read_file(path, 1 << 20, &bytes, &error));
    case_player player = {.file = path};
    int actions = 0;
    for (tr_slice rest = tr_text_slice(&bytes); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        tr_slice after = line;
        const tr_slice first = tr_take_word(&after);
        player.line++;
        if (tr_is_word(first, "game")) {
            begin_game(&player, after);
        } else if (tr_is_word(first, "|")) {
            tr_text_printf(&player.map, "%.*s\n", tr_max(0, (int)line.length - 2), line.start + 2);
        } else if (first.length > 0 && first.start[0] != '#') {
            check_action(&player, line);
            actions++;
        }
    }
    assert_true(actions > 0);
    tr_match_free(player.match);
    tr_text_free(&player.rules);
    tr_text_free(&player.map);
    tr_text_free(&bytes);
}

TEST(edges)
{
    play_file(TR_SOURCE_DIR "/tests/cases/edges.txt");
}

TEST(exact)
{
    play_file(TR_SOURCE_DIR "/tests/cases/exact.txt");
}

TEST(textbook)
{
    play_file(TR_SOURCE_DIR "/tests/cases/textbook.txt");
}

TEST(grid)
{
    play_file(TR_SOURCE_DIR "/tests/cases/grid.txt");
}

TEST(ricochet)
{
    play_file(TR_SOURCE_DIR "/tests/cases/ricochet.txt");
}

TEST(cover)
{
    play_file(TR_SOURCE_DIR "/tests/cases/cover.txt");
}

TEST(brawl)
{
    play_file(TR_SOURCE_DIR "/tests/cases/brawl.txt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges), cmocka_unit_test(exact),    cmocka_unit_test(textbook),
        cmocka_unit_test(grid),  cmocka_unit_test(ricochet), cmocka_unit_test(cover),
        cmocka_unit_test(brawl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
