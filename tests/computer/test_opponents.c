/* What every computer player must do. How well each plays is for bench_opponents. */
#include "base/text.h"
#include "core/computer/opponent.h"
#include "support/checks.h"
#include "support/players.h"
#include "support/random_games.h"

static const char *const levels[] = {"easy", "normal", "hard"};

/* `names` are for players 1 and 2. Gives the winner. */
static int32_t duel(tr_match *match, const char *first, const char *second, int32_t most_rounds)
{
    player *seats[] = {make_player(&match->setup, first), make_player(&match->setup, second)};
    const int32_t winner = play_out(match, seats, most_rounds);
    free_player(seats[0]);
    free_player(seats[1]);
    return winner;
}

/* Plays one turn, and gives the outcome of the last action that hit, or else of the last. */
static tr_outcome play_turn(tr_match *match, const char *level)
{
    player *self = make_player(&match->setup, level);
    const tr_state *now = &match->history.now;
    tr_outcome kept = {0};
    for (const int32_t turn = now->turn; now->turn == turn && now->winner == TR_STILL_PLAYING;) {
        const tr_outcome outcome = play_one(match, self);
        kept = kept.result != TR_HIT || outcome.result == TR_HIT ? outcome : kept;
    }
    free_player(self);
    return kept;
}

TEST(every_action_is_legal_under_any_rules_even_after_random_ones)
{
    for (uint64_t seed = 0; seed < 36; seed++) {
        tr_match *match = make_random_match(seed);
        player *computer = make_player(&match->setup, levels[seed % 3]);
        player *random = make_player(&match->setup, "random");
        for (int i = 0; i < 60 && match->history.now.winner == TR_STILL_PLAYING; i++) {
            play_one(match, i % 12 == 5 ? random : computer);
        }
        free_player(computer);
        free_player(random);
        tr_match_free(match);
    }
}

TEST(an_action_depends_only_on_the_seed_and_the_actions_played)
{
    for (uint64_t seed = 100; seed < 106; seed++) {
        tr_match *match = make_random_match(seed);
        tr_history *history = &match->history;
        player *veteran = make_player(&match->setup, levels[seed % 3]);
        while (history->played < 40 && history->now.winner == TR_STILL_PLAYING) {
            play_one(match, veteran);
        }
        /* After an undo, and for one that takes over as if the game had been resumed. */
        for (int32_t played = history->count - 1; played >= 0; played -= 9) {
            tr_history_seek(history, played);
            player *newcomer = make_player(&match->setup, levels[seed % 3]);
            const tr_action actions[] = {player_action(veteran, history),
                                         player_action(newcomer, history)};
            assert_memory_equal(&actions[0], &history->entries[played].action, sizeof(tr_action));
            assert_memory_equal(&actions[1], &actions[0], sizeof(tr_action));
            free_player(newcomer);
        }
        free_player(veteran);
        tr_match_free(match);
    }
}

TEST(it_cannot_see_crates_that_have_yet_to_appear)
{
    /* The count of crates drawn picks the random stream, so the two futures differ. */
    tr_match *matches[2];
    for (int i = 0; i < 2; i++) {
        matches[i] =
            make_match("1s...A....\n.....A...2\n.....A....\n", "credits=4 pickups=1 crate-delay=1");
        matches[i]->history.now.crates_drawn += i;
        matches[i]->history.checkpoints[0].state = matches[i]->history.now;
        play_turn(matches[i], "hard");
        assert_int_equal(matches[i]->history.now.tanks[0].speed, 2);
    }
    const tr_history *one = &matches[0]->history;
    const tr_history *other = &matches[1]->history;
    assert_memory_not_equal(&one->now.crates[0].box, &other->now.crates[0].box, sizeof(tr_box));
    assert_int_equal(one->count, other->count);
    assert_int_equal(one->entries[one->count - 1].chain, other->entries[other->count - 1].chain);
    tr_match_free(matches[0]);
    tr_match_free(matches[1]);
}

TEST(every_level_finishes_off_an_opponent_that_stands_still)
{
    static const char *const games[][2] = {
        {"classic", NULL},
        {"classic", "textbook"},
        {"classic", "credits=1"},
        {"classic", "classes=on"},
        {"classic", "pickups=3"},
        {"classic", "ricochet=2"},
        {"classic", "lob=2"},
        {"labyrinth", NULL},
        {"outpost", "tactics ring=0"},
        {"1.1A...\n...A.A2\n.A...A2\n", NULL},
    };
    for (size_t game = 0; game < sizeof games / sizeof games[0]; game++) {
        tr_match *match = make_match(games[game][0], games[game][1]);
        for (int i = 0; i < 3; i++) {
            const int32_t seat = (i + (int)game) % 2;
            assert_true(tr_match_restart(match, game));
            const int32_t winner = duel(match, seat == 0 ? levels[i] : "sitter",
                                        seat == 1 ? levels[i] : "sitter", 200);
            if (winner != seat) {
                fail_msg("%s did not win game %zu", levels[i], game);
            }
        }
        tr_match_free(match);
    }
}

TEST(it_finds_its_way_on_a_map_too_vast_to_survey)
{
    tr_match *match =
        make_match("size 100 100\nwall 50.3 49.8 50.4 50.2\ntank 1 50 50\ntank 2 50.6 50\n", NULL);
    assert_int_equal(duel(match, "normal", "sitter", 100), 0);
    tr_match_free(match);
}

TEST(hard_banks_a_shot_or_lobs_when_only_that_hits)
{
    static const char map[] = "wall 0.45 0 0.55 0.5\ntank 1 0.1 0.1\ntank 2 0.8 0.1\n";
    tr_match *match = make_match(map, "ricochet=1");
    assert_int_equal(play_turn(match, "hard").path_count, 3);
    assert_int_equal(match->history.now.winner, 0);
    tr_match_free(match);

    match = make_match(map, "lob=1 wall-height=0.05");
    assert_int_equal(play_turn(match, "hard").action.kind, TR_LOB);
    assert_int_equal(match->history.now.winner, 0);
    tr_match_free(match);
}

TEST(hard_spends_credits_on_a_drive_and_a_shot)
{
    tr_match *match = make_match("1A....\n.A....\n.....2\n", "credits=4 move-cost=1 shot-cost=2");
    play_turn(match, "hard");
    assert_int_equal(match->history.now.winner, 0);
    tr_match_free(match);
}

TEST(hard_picks_the_target_that_it_can_destroy_and_spares_its_friends)
{
    tr_match *match = make_match("tank 1 0.1 0.5 armour=9\ntank 1 0.45 0.5 armour=9 range=0.01\n"
                                 "tank 2 0.1 0.8 armour=5\ntank 2 0.8 0.56\n",
                                 NULL);
    play_turn(match, "hard");
    assert_int_equal(match->history.now.tanks[1].armour, 9);
    assert_int_equal(match->history.now.tanks[3].armour, 0);
    tr_match_free(match);
}

TEST(hard_takes_cover_from_an_enemy_that_outranges_it)
{
    tr_match *match =
        make_match("wall 0.2 0 0.3 0.5\ntank 1 0.1 0.45 range=0.1\ntank 2 0.8 0.5\n", NULL);
    assert_int_equal(duel(match, "hard", "camper", 1), TR_STILL_PLAYING);
    assert_true(tr_match_restart(match, 0));
    assert_int_equal(duel(match, "sitter", "camper", 1), 1);
    tr_match_free(match);
}

TEST(every_level_keeps_inside_the_ring)
{
    /* Neither can hit the other, so whoever is last in the ring wins. */
    for (int i = 0; i < 3; i++) {
        tr_match *match = make_match("wall 0.49 0 0.51 1\ntank 1 0 0\ntank 2 0.75 0.25\n",
                                     "ring=5 ring-rounds=40");
        assert_int_equal(duel(match, levels[i], "sitter", 100), 0);
        tr_match_free(match);
    }
}

TEST(easy_misses_and_then_corrects)
{
    tr_match *match = make_match("1...................2\n", NULL);
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_true(tr_match_restart(match, seed));
        assert_int_equal(duel(match, "easy", "sitter", 1), TR_STILL_PLAYING);
        assert_int_equal(duel(match, "easy", "sitter", 5), 0);
    }
    tr_match_free(match);
}

TEST(perfect_presses_a_drawn_game_into_a_win)
{
    tr_match *match = make_match("classic", NULL);
    assert_int_equal(duel(match, "camper", "perfect", 30), 1);
    tr_match_free(match);
}

TEST(perfect_plays_as_hard_where_the_solver_does_not_apply_and_says_why)
{
    tr_match *match = make_match("classic", "lob=1");
    tr_opponent *opponent = tr_opponent_new(&match->setup, TR_PERFECT);
    assert_int_equal(tr_opponent_level(opponent), TR_HARD);
    assert_contains(tr_opponent_excuse(opponent), "classic rules");
    tr_opponent_free(opponent);
    tr_match_free(match);
}

TEST(only_a_long_stalemate_under_classic_rules_makes_it_want_a_draw)
{
    static const char *const rules[] = {"classic", "ricochet=1"};
    for (int i = 0; i < TR_COUNT_OF(rules); i++) {
        tr_match *match = make_match("1..A..2\n", rules[i]);
        tr_opponent *opponent = tr_opponent_new(&match->setup, TR_HARD);
        for (int round = 0; round < 60; round++) {
            if (round < 20) {
                assert_false(tr_opponent_wants_draw(opponent, &match->history));
            }
            play_actions(match, "fire 30; fire 30");
        }
        assert_int_equal(tr_opponent_wants_draw(opponent, &match->history), i == 0);
        tr_opponent_free(opponent);
        tr_match_free(match);
    }
}

TEST(thinking_that_is_interrupted_by_another_position_gives_the_same_action)
{
    tr_match *match = make_match("frontline", "tactics seed=4");
    tr_opponent *fresh = tr_opponent_new(&match->setup, TR_HARD);
    tr_opponent *interrupted = tr_opponent_new(&match->setup, TR_HARD);
    const tr_action expected = tr_opponent_action(fresh, &match->history);
    play_actions(match, "end");
    tr_action action;
    for (int slice = 0; slice < 16; slice++) {
        assert_false(tr_opponent_think(interrupted, &match->history, &action));
        assert_int_equal(tr_opponent_progress(interrupted), -1);
    }
    tr_history_seek(&match->history, 0);
    action = tr_opponent_action(interrupted, &match->history);
    assert_memory_equal(&action, &expected, sizeof action);
    tr_opponent_free(fresh);
    tr_opponent_free(interrupted);
    tr_match_free(match);
}

TEST(among_crowded_walls_it_still_takes_a_plain_shot)
{
    tr_text map = {0};
    tr_text_add(&map, "size 100 100\ntank 1 0.1 0.1\ntank 2 3.1 0.12\n");
    for (int wall = 0; wall < 4000; wall++) {
        tr_text_add(&map, "wall 1 1 99 99\n");
    }
    static const char *const rules[] = {"classic", "textbook"};
    for (int i = 0; i < TR_COUNT_OF(rules); i++) {
        tr_match *match = make_match(tr_text_string(&map), rules[i]);
        assert_int_equal(duel(match, "perfect", "sitter", 1), 0);
        tr_match_free(match);
    }
    tr_text_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_crowded_walls_it_still_takes_a_plain_shot),
        cmocka_unit_test(thinking_that_is_interrupted_by_another_position_gives_the_same_action),
        cmocka_unit_test(only_a_long_stalemate_under_classic_rules_makes_it_want_a_draw),
        cmocka_unit_test(every_action_is_legal_under_any_rules_even_after_random_ones),
        cmocka_unit_test(an_action_depends_only_on_the_seed_and_the_actions_played),
        cmocka_unit_test(it_cannot_see_crates_that_have_yet_to_appear),
        cmocka_unit_test(every_level_finishes_off_an_opponent_that_stands_still),
        cmocka_unit_test(it_finds_its_way_on_a_map_too_vast_to_survey),
        cmocka_unit_test(hard_banks_a_shot_or_lobs_when_only_that_hits),
        cmocka_unit_test(hard_spends_credits_on_a_drive_and_a_shot),
        cmocka_unit_test(hard_picks_the_target_that_it_can_destroy_and_spares_its_friends),
        cmocka_unit_test(hard_takes_cover_from_an_enemy_that_outranges_it),
        cmocka_unit_test(every_level_keeps_inside_the_ring),
        cmocka_unit_test(easy_misses_and_then_corrects),
        cmocka_unit_test(perfect_presses_a_drawn_game_into_a_win),
        cmocka_unit_test(perfect_plays_as_hard_where_the_solver_does_not_apply_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
