/* What the computer does with the brawl rules. How well it plays is for bench_brawl. */
#include <stdio.h>
#include <stdlib.h>

#include "base/slice.h"
#include "core/computer/advice.h"
#include "core/computer/opponent.h"
#include "support/checks.h"
#include "support/players.h"

static const char *const levels[] = {"easy", "normal", "hard"};

/* Player 1's first turn. */
static void play_first_turn(tr_match *match, const char *level)
{
    player *self = make_player(&match->setup, level);
    while (match->history.now.turn == 1 && match->history.now.winner == TR_STILL_PLAYING) {
        (void)play_one(match, self);
    }
    free_player(self);
}

TEST(every_level_digs_through_to_an_enemy_that_is_walled_off)
{
    for (int i = 0; i < TR_COUNT_OF(levels); i++) {
        tr_match *match = make_match("1.AA.A.2\n", "cover=2");
        player *seats[] = {make_player(&match->setup, levels[i]),
                           make_player(&match->setup, "rammer")};
        (void)play_out(match, seats, 30);
        assert_int_equal(tr_struck_squares(match->history.now.walls).count, 3);
        assert_int_not_equal(match->history.now.winner, TR_STILL_PLAYING);
        free_player(seats[0]);
        free_player(seats[1]);
        tr_match_free(match);
    }
}

TEST(every_level_shoots_a_barrel_beside_a_hidden_enemy)
{
    for (int i = 0; i < TR_COUNT_OF(levels); i++) {
        tr_match *match = make_match("X2X\nX*X\nX.X\nX1X\n", "barrels=1 barrel-radius=0.2");
        play_first_turn(match, levels[i]);
        assert_int_equal(match->history.now.winner, 0);
        tr_match_free(match);
    }
}

TEST(hard_prefers_a_bank_shot_for_its_bonus)
{
    tr_match *match =
        make_match("tank 1 0.1 0.2\ntank 2 0.7 0.2 armour=2\n", "ricochet=1 bank-bonus=1");
    play_first_turn(match, "hard");
    assert_int_equal(match->history.now.winner, 0);
    tr_match_free(match);
}

/* Nothing throws the target aside, so a second bank shot would hit as the first did. */
TEST(hard_banks_only_its_first_shot_of_a_turn)
{
    tr_match *match = make_match("tank 1 0.1 0.2 armour=9 step=2\ntank 2 0.7 0.2 armour=9 step=2\n",
                                 "credits=5 ricochet=1 bank-bonus=1");
    play_first_turn(match, "hard");
    assert_int_equal(match->history.now.tanks[1].armour, 9 - 2 - 1);
    tr_match_free(match);
}

typedef struct {
    int32_t banks, banks_after_a_miss;
    bool has_missed;
} bank_count;

static void count_banks(void *context, const tr_state *before, const tr_outcome *outcome)
{
    bank_count *count = context;
    if (before->player == 0 && outcome->action.kind == TR_FIRE) {
        /* A direct shot that misses may rebound too, so the aim tells them apart. */
        const bool is_bank = abs(outcome->action.angle - 270 * TR_DEGREE) > 20 * TR_DEGREE;
        count->banks += is_bank ? 1 : 0;
        count->banks_after_a_miss += is_bank && count->has_missed ? 1 : 0;
        count->has_missed = outcome->result == TR_MISS;
    }
}

/* Neither tank can move, and the enemy's range is too short to answer. */
static bank_count banks_of_easy(const char *walls)
{
    char map[200];
    snprintf(map, sizeof map,
             "%stank 1 0.3 0.7 step=2 range=0.9\ntank 2 0.6 0.7 step=2 armour=9 range=0.01\n",
             walls);
    tr_match *match = make_match(map, "credits=2 ricochet=1 bank-bonus=1");
    player *easy = make_player(&match->setup, "easy");
    player *const seats[] = {easy, easy};
    bank_count count = {0};
    for (uint64_t seed = 0; seed < 10 && tr_match_restart(match, seed); seed++) {
        count.has_missed = false;
        (void)play_watched(match, seats, 6, count_banks, &count);
    }
    free_player(easy);
    tr_match_free(match);
    return count;
}

TEST(easy_banks_only_for_want_of_a_direct_shot_and_never_after_a_miss)
{
    const bank_count hidden = banks_of_easy("wall 0.48 0 0.52 0.82 solid=on\n");
    assert_true(hidden.banks >= 10);
    assert_int_equal(hidden.banks_after_a_miss, 0);
    assert_int_equal(banks_of_easy("").banks, 0);
}

TEST(hard_fires_and_then_retreats_out_of_sight)
{
    tr_match *match = make_match("wall 0 0.1 0.3 0.9 solid=on\nwall 0.4 0.1 2 0.9 solid=on\nwall 0 "
                                 "0.9 0.3 1\nwall 0.4 0.9 2 1\nsize 2 1\n"
                                 "tank 1 0.3 0 step=0.4 armour=2\ntank 2 0.3 0.95 armour=5\n",
                                 "credits=4 retreat=1 seed=1");
    play_first_turn(match, "hard");
    assert_int_equal(match->history.now.tanks[1].armour, 4);
    assert_int_equal(match->history.now.tanks[0].hull.x0, 700);
    tr_match_free(match);
}

static int32_t count_threats(tr_adviser *adviser, const tr_match *match)
{
    const tr_threat *threats = NULL;
    return tr_find_threats(adviser, &match->history.now, &threats);
}

TEST(hints_and_threats_follow_a_wall_that_falls_and_an_undo_that_restores_it)
{
    tr_match *match = make_match("1.A.2\n", "cover=1");
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    assert_int_equal(count_threats(adviser, match), 0);
    play_actions(match, "fire 270");
    assert_int_equal(count_threats(adviser, match), 4);
    tr_outcome outcome;
    assert_true(tr_history_play(&match->history, tr_hint_for(adviser, &match->history).action,
                                &outcome, NULL));
    assert_int_equal(match->history.now.winner, 1);
    tr_history_seek(&match->history, 0);
    assert_int_equal(count_threats(adviser, match), 0);
    tr_adviser_free(adviser);
    tr_match_free(match);
}

TEST(a_place_beside_a_barrel_is_a_threat_though_it_is_hidden)
{
    static const char hidden[] =
        "size 1 1\nwall 0 0.4 0.82 0.45\nbarrel 0.85 0.55\ntank 1 0.68 0.5 step=2\ntank 2 0.85 0\n";
    static const char *const rules[] = {"cover=1", "barrels=1"};
    for (int i = 0; i < TR_COUNT_OF(rules); i++) {
        tr_match *match = make_match(hidden, rules[i]);
        tr_adviser *adviser = tr_adviser_new(&match->setup);
        assert_int_equal(count_threats(adviser, match), i);
        tr_adviser_free(adviser);
        tr_match_free(match);
    }
}

/* A fresh opponent has empty caches, so any stale entry would show as a different action. */
TEST(under_any_mix_of_the_rules_its_actions_are_legal_and_depend_only_on_the_game)
{
    static const char *const games[][2] = {
        {"plains", "brawl seed=1"},
        {"royale", "brawl seed=2"},
        {"outpost", "brawl seed=3"},
        {"courtyard", "cover=1 barrels=3"},
        {"classic", "textbook credits=4 classes=on retreat=2"},
        {"quarry", "classes=on knockback=3 cover=2"},
    };
    for (int i = 0; i < TR_COUNT_OF(games); i++) {
        tr_match *match = make_match(games[i][0], games[i][1]);
        const tr_level level = (tr_level)(TR_HARD - i % 3);
        tr_opponent *opponent = tr_opponent_new(&match->setup, level);
        while (match->history.now.winner == TR_STILL_PLAYING && match->history.played < 120) {
            const tr_action action = tr_opponent_action(opponent, &match->history);
            if (match->history.played % 15 == 14) {
                tr_opponent *fresh = tr_opponent_new(&match->setup, level);
                const tr_action same = tr_opponent_action(fresh, &match->history);
                assert_memory_equal(&same, &action, sizeof action);
                tr_opponent_free(fresh);
            }
            tr_outcome outcome;
            assert_true(tr_history_play(&match->history, action, &outcome, NULL));
            assert_false(tr_changed_nothing(outcome.result));
        }
        tr_opponent_free(opponent);
        tr_match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_digs_through_to_an_enemy_that_is_walled_off),
        cmocka_unit_test(every_level_shoots_a_barrel_beside_a_hidden_enemy),
        cmocka_unit_test(hard_prefers_a_bank_shot_for_its_bonus),
        cmocka_unit_test(hard_banks_only_its_first_shot_of_a_turn),
        cmocka_unit_test(easy_banks_only_for_want_of_a_direct_shot_and_never_after_a_miss),
        cmocka_unit_test(hard_fires_and_then_retreats_out_of_sight),
        cmocka_unit_test(hints_and_threats_follow_a_wall_that_falls_and_an_undo_that_restores_it),
        cmocka_unit_test(a_place_beside_a_barrel_is_a_threat_though_it_is_hidden),
        cmocka_unit_test(
            under_any_mix_of_the_rules_its_actions_are_legal_and_depend_only_on_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
