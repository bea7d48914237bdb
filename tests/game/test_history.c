/* Undo, redo and standing at any point of a game. */
#include "support/checks.h"
#include "support/players.h"

enum {
    LONG_GAME = 700 /* actions: past two of the history's checkpoints */
};

/* Nobody can be hit, and crates come and go. */
static tr_match *play_long_game(uint64_t *hashes)
{
    tr_match *match = make_match("1..A..2\n...A...\n", "pickups=4 credits=3 crate-delay=1 seed=5");
    player *random = make_player(&match->setup, "random");
    hashes[0] = tr_state_hash(&match->history.now);
    for (int32_t i = 1; i <= LONG_GAME; i++) {
        play_one(match, random);
        hashes[i] = tr_state_hash(&match->history.now);
    }
    free_player(random);
    assert_true(match->history.now.crates_drawn > 10);
    return match;
}

TEST(every_earlier_state_can_be_had_again)
{
    uint64_t hashes[LONG_GAME + 1];
    tr_match *match = play_long_game(hashes);
    for (int32_t played = LONG_GAME; played >= 0; played--) {
        tr_history_seek(&match->history, played);
        assert_int_equal(tr_state_hash(&match->history.now), hashes[played]);
    }
    assert_int_equal(match->history.count, LONG_GAME);
    tr_match_free(match);
}

TEST(undoing_and_playing_the_same_again_rolls_the_same_crates)
{
    uint64_t hashes[LONG_GAME + 1];
    tr_match *match = play_long_game(hashes);
    tr_error error;
    tr_match *branch = tr_match_branch(match, 300, &error);
    tr_history_seek(&branch->history, 100);
    for (int32_t i = 100; i < LONG_GAME; i++) {
        tr_outcome outcome;
        assert_true(
            tr_history_play(&branch->history, match->history.entries[i].action, &outcome, NULL));
    }
    assert_int_equal(tr_state_hash(&branch->history.now), hashes[LONG_GAME]);
    tr_match_free(branch);
    tr_match_free(match);
}

TEST(a_new_action_replaces_all_that_could_be_redone)
{
    tr_match *match = make_match("classic", NULL);
    for (int i = 0; i < 300; i++) {
        play_actions(match, "fire 0");
    }
    tr_history_seek(&match->history, 250);
    play_actions(match, "right");
    assert_int_equal(match->history.count, 251);
    for (int i = 0; i < 20; i++) {
        play_actions(match, "fire 0");
    }
    /* The state kept at action 256 must be the new line's. */
    assert_int_equal(tr_history_state(&match->history, 260).tanks[0].hull.x0, 150);
    assert_int_equal(tr_history_state(&match->history, 250).tanks[0].hull.x0, 100);
    tr_match_free(match);
}

TEST(a_blocked_step_is_kept_and_changes_nothing)
{
    tr_match *match = make_match("classic", NULL);
    play_actions(match, "down; right");
    const tr_entry *entries = match->history.entries;
    const tr_state first = tr_history_state(&match->history, 0);
    assert_int_equal(entries[0].result, TR_BLOCKED);
    assert_int_equal(entries[0].check, (uint32_t)tr_state_hash(&first));
    assert_int_equal(entries[1].turn, 1);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_earlier_state_can_be_had_again),
        cmocka_unit_test(undoing_and_playing_the_same_again_rolls_the_same_crates),
        cmocka_unit_test(a_new_action_replaces_all_that_could_be_redone),
        cmocka_unit_test(a_blocked_step_is_kept_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
