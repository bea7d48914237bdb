/* Sentences for outcomes, and the arena as text. */
#include <string.h>

#include "support/games.h"
#include "support/testing.h"
#include "teaching/explain/narrate.h"
#include "teaching/explain/picture.h"

#define FACING "tank 1 0.1 0.1\ntank 2 0.2 0.1\n"
#define TEAM "tank 1 0.1 0.1\ntank 1 0.2 0.1\ntank 2 0.8 0.8\n"
#define GRID "NNNNNN\nN#..2N\nNNNNNN\n"

TEST(each_outcome_has_its_sentence)
{
    static const char *const cases[][4] = {
        {"classic", NULL, "up", "Player 1 moves up to (0.1, 0.25)."},
        {"classic", NULL, "down", "Player 1 cannot move down: wall 1 is in the way."},
        {GRID, NULL, "up", "the wall at column 1, row 0 is in the way."},
        {TEAM, NULL, "right", "Player 1's tank 1 cannot move right: player 1's tank 2 is in"},
        {FACING, NULL, "right", "Player 1 rams player 2's tank. That tank is destroyed."},
        {FACING, NULL, "right; up", "The game is over."},
        {FACING, NULL, "fire 90", "misses. The shot ends on the arena's edge at (0, 0.125)."},
        {FACING, "classes=on standard-armour=2 lone-armour=0", "fire -90",
         "hits player 2's tank at (0.2, 0.125). That tank has 1"},
        {FACING, "classes=on standard-range=0.5", "fire 0", "runs out of range at (0.15, 0.65)."},
        {FACING, "ricochet=1", "fire 0", "is 1 rebound. The shot hits player 1's tank"},
        {FACING, "credits=1 ram-cost=2", "right", "A ram costs 2 credits, with 1 left."},
        {FACING, "credits=1 shot-cost=2", "fire 0", "cannot fire. That costs 2 credits, with 1"},
        {FACING, "credits=9", "fire 0; up", "A tank that has fired stays put"},
        {FACING, "credits=9", "end", "Player 1 ends the turn."},
        {FACING, "classes=on standard-speed=2", "up; fire 0", "This move has 1 step left"},
        {FACING, NULL, "end", "A turn needs a step or a shot."},
        {FACING, NULL, "tank 2", "There is only tank 1."},
        {TEAM, NULL, "tank 3", "The tanks are numbered 1 to 2."},
        {TEAM, NULL, "fire -90; up; tank 2", "cannot choose tank 2. That tank is destroyed."},
        {TEAM, NULL, "tank 2", "Player 1 chooses tank 2, at (0.2, 0.1)."},
        {FACING, NULL, "lob 0 0.5", "The lob rule is off"},
        {FACING, "lob=1", "lob 0 0.5", "misses. The shell comes down at (0.15, 0.65)."},
        {FACING, "lob=1", "lob 0 5", "The shell leaves the arena"},
        {FACING, "lob=1", "lob -90 0.1",
         "Player 2's tank is caught in the burst and is destroyed."},
        {FACING, "lob=1", "lob 0 5; up; lob 0 5", "no shells left."},
        {FACING, "lob=1 classes=on standard-range=0.5", "lob 0 0.6", "to 0.5, not 0.6."},
        {"classic", "lob=1 wall-height=1", "lob 0 0.5", "bursts on wall 3"},
        {FACING "crate armour 0.1 0.16\n", "pickups=1", "up", "It takes an armour crate."},
        {FACING, "ring=1 ring-rounds=1", "up; up; up; up", "caught outside the ring and is"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_match *match = make_match(cases[i][0], cases[i][1]);
        const tr_outcome outcome = play_actions(match, cases[i][2]);
        const tr_state before = tr_history_state(&match->history, match->history.played - 1);
        tr_text text = {0};
        tr_text from_before = {0};
        tr_narrate(&text, &match->history.now, &outcome);
        tr_narrate(&from_before, &before, &outcome);
        assert_contains(text.bytes, cases[i][3]);
        assert_string_equal(text.bytes, from_before.bytes);
        tr_text_free(&text);
        tr_text_free(&from_before);
        tr_match_free(match);
    }
}

static void assert_shown(const char *map, const char *rules, const char *actions, const char *part)
{
    tr_match *match = make_match(map, rules);
    tr_text text = {0};
    play_actions(match, actions);
    tr_show_state(&text, &match->history.now);
    assert_contains(text.bytes, part);
    tr_text_free(&text);
    tr_match_free(match);
}

TEST(pictures_are_in_proportion_and_leave_nothing_out)
{
    assert_shown(GRID, NULL, "right",
                 "+------------+\n|############|\n|##. 11. 22##|\n|############|\n+------------+\n"
                 "Player 1's tank is at (2.1, 1.1)");
    assert_shown("classic", NULL, "down",
                 "|. . 1111. . . . . . . . . . . . ##. . . |\n"
                 "|########. . ##################. . . . . |\n");
    assert_shown(TEAM "wall 0.5 0 0.501 1\n", NULL, "tank 2", "|. . 111a111b. . . . # . ");
    assert_shown(TEAM "wall 2 2 3 3\n", NULL, "tank 2",
                 "+\n|. . . . . . . . . . . . . . . . . . . . |");
    assert_shown(FACING, "ring=1 ring-rounds=2", "up; up",
                 "+\n|~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|");
    assert_shown(FACING, "ring=1 ring-rounds=2", "up; up", "As round 3 ends, nowhere is safe.");
    assert_shown("size 1000 0.1\ntank 1 0 0\ntank 2 999 0\n", NULL, "up", "|1 . ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_outcome_has_its_sentence),
        cmocka_unit_test(pictures_are_in_proportion_and_leave_nothing_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
