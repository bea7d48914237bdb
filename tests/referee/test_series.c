/* Matches of several games, and the figures at a game's end. */
#include "core/formats/record.h"
#include <string.h>

#include "base/embedded.h"
#include "core/maps/brawl_choice.h"
#include "core/maps/generate.h"
#include "core/referee/series.h"
#include "core/referee/statistics.h"
#include "support/games.h"
#include "support/testing.h"

static const char field[] = "size 1 1\ntank 1 0.1 0.5\ntank 2 0.7 0.5\n";

static tr_match *next_after(tr_match *match, const char *actions)
{
    tr_error error;
    play_actions(match, actions);
    tr_match *next = tr_next_game(match, &error);
    assert_non_null(next);
    tr_match_free(match);
    return next;
}

TEST(a_match_goes_to_its_length_and_then_begins_again)
{
    tr_match *match = make_match(field, NULL);
    match->series.first_to = 3;
    match = next_after(match, "fire 270");
    assert_int_equal(match->setup.first_player, 1);
    match = next_after(match, "fire 90");
    match = next_after(match, "draw; draw");
    match = next_after(match, "resign");
    assert_true(match->series.wins[0] == 2 && match->series.wins[1] == 1);
    assert_int_equal(tr_series_winner(&match->series, 1), TR_STILL_PLAYING);
    assert_int_equal(tr_series_winner(&match->series, TR_DRAW), TR_STILL_PLAYING);
    assert_int_equal(tr_series_winner(&match->series, 0), 0);
    match = next_after(match, "fire 270");
    assert_true(!tr_has_score(&match->series) && match->series.first_to == 3);
    tr_match_free(match);
}

TEST(a_new_map_has_the_same_sides)
{
    static const char *const maps[] = {"classic", "royale", "frontline"};
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_match *match = make_match(maps[i], NULL);
        tr_error error;
        match->series.new_maps = true;
        tr_match *next = tr_next_game(match, &error);
        assert_string_not_equal(next->map.name, match->map.name);
        assert_int_equal(tr_count_players(&next->map), tr_count_players(&match->map));
        assert_int_equal(tr_team_size(&next->map, 0) > 1, tr_team_size(&match->map, 0) > 1);
        tr_match_free(next);
        tr_match_free(match);
    }
}

TEST(a_record_keeps_the_match_and_a_branch_does_not)
{
    tr_match *match = make_match(field, NULL);
    match->series = (tr_series){5, true, {4, 2}};
    tr_text text = {0};
    tr_error notice;
    tr_error error;
    tr_write_record(&text, match);
    tr_match *read = tr_read_record(tr_text_slice(&text), NULL, &notice, &error);
    assert_true(read->series.first_to == 5 && read->series.new_maps);
    assert_memory_equal(read->series.wins, match->series.wins, sizeof match->series.wins);
    tr_match *branch = tr_match_branch(read, 0, &error);
    assert_false(tr_has_score(&branch->series));
    tr_match_free(branch);
    tr_match_free(read);
    tr_match_free(match);
    tr_text_free(&text);
}

TEST(only_harm_to_enemies_counts_and_a_bank_shot_is_best)
{
    tr_match *match = make_match(field, "classes=on ricochet=1 bank-bonus=1 standard-range=2");
    /* Player 1 banks off the top, and then hits straight. Player 2 shoots itself, and then misses.
     */
    play_actions(match, "fire -33; fire 0; fire 270; fire 10");
    const tr_statistics found = tr_statistics_of(&match->history);
    const tr_shooting expected[] = {{2, 2, 1, 3}, {2, 0, 0, 0}};
    assert_memory_equal(found.players, expected, sizeof expected);
    assert_int_equal(found.best_shot, 0);
    tr_match_free(match);
}

TEST(fresh_brawls_go_round_every_brawl_map_for_two_with_even_crates)
{
    int maps = 0;
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++) {
        tr_match *match = make_match(file->name, "");
        maps += match->map.barrel_count > 0 && match->map.tank_count == 2 ? 1 : 0;
        tr_match_free(match);
    }
    tr_match *match = make_match("brickyard", "");
    for (int game = 1; game <= 5 * maps; game++) {
        play_actions(match, "resign");
        tr_error error;
        tr_match *next = tr_next_game_as(match, (tr_sequel){.is_fresh_brawl = true}, &error);
        tr_match_free(match);
        match = next;
        assert_int_equal(strcmp(match->map.name, "Brickyard") == 0, game % maps == 0);
        assert_true(match->history.now.crate_count > 0);
        assert_in_range(tr_crate_advantage(&match->history.now), 0, 2);
    }
    tr_match_free(match);
}

TEST(a_map_from_a_long_seed_has_a_short_name)
{
    tr_map map;
    tr_error error;
    assert_true(tr_generate_map(UINT64_MAX, TR_BRAWL_MAP, &map, &error));
    assert_in_range(strlen(map.name), 7, 12);
    assert_null(strpbrk(map.name, "0123456789"));
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_goes_to_its_length_and_then_begins_again),
        cmocka_unit_test(a_new_map_has_the_same_sides),
        cmocka_unit_test(a_record_keeps_the_match_and_a_branch_does_not),
        cmocka_unit_test(only_harm_to_enemies_counts_and_a_bank_shot_is_best),
        cmocka_unit_test(fresh_brawls_go_round_every_brawl_map_for_two_with_even_crates),
        cmocka_unit_test(a_map_from_a_long_seed_has_a_short_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
