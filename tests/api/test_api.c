/* The public interface, used as a student's program would use it. */
#include <math.h>
#include <string.h>

#include "support/testing.h"
#include "tankroyale/tankroyale.h"

static tr_problem problem;

static tr_game *from_text(const char *text, const char *options)
{
    return tr_game_from_text(text, strlen(text), options, &problem);
}

TEST(a_duel_is_played_to_its_end)
{
    tr_game *game = tr_game_from_name("Classic", " ricochet=2  seed=7 ", NULL);
    tr_game_result result;
    assert_true(tr_game_play(game, "down", &result, NULL));
    assert_string_equal(result.word, "blocked");
    assert_contains(result.sentence, "wall 1");
    assert_int_equal(tr_game_player(game), 1);
    assert_true(tr_game_play(game, "RIGHT\r\n", NULL, NULL));
    assert_int_equal(tr_game_player(game), 2);
    assert_int_equal(tr_game_winner(game), TR_GAME_GOES_ON);

    assert_false(tr_game_play(game, "fire", &result, &problem));
    assert_contains(problem.message, "angle is missing");
    assert_true(tr_game_play(game, "fire -43", &result, NULL));
    assert_string_equal(result.word, "hit");
    assert_true(result.turn == 2 && result.player == 2);
    assert_near(result.y, 0.25, 1e-9);
    assert_int_equal(tr_game_winner(game), 2);
    assert_true(tr_game_play(game, "up", &result, NULL));
    assert_string_equal(result.word, "refused");

    tr_game_tank tank;
    assert_true(tr_game_get_tank(game, 0, &tank));
    assert_true(tank.player == 1 && tank.number == 1 && tank.armour == 0);
    assert_true(tank.x == 0.15 && tank.y == 0.2 && tank.width == 0.1 && tank.height == 0.05);
    assert_true(tr_game_get_tank(game, 1, &tank) && tank.cannon == 317);
    assert_false(tr_game_get_tank(game, 2, &tank) || tr_game_get_tank(game, -1, &tank));
    tr_game_free(game);
}

TEST(options_take_effect)
{
    tr_game *game = tr_game_from_name("classic", "physics=textbook first=2", NULL);
    tr_game_result result;
    assert_true(tr_game_play(game, "fire 90", &result, NULL));
    assert_int_equal(result.player, 2);
    assert_near(result.y, 0.95, 1e-9); /* from the roof, as the textbook has it */
    tr_game_free(game);

    game = from_text("tank 1 0.1 0.1 armour=1\ntank 2 0.2 0.1 armour=1\n", "rules=tactics");
    assert_true(tr_game_play(game, "lob -90 0.001", NULL, NULL));
    assert_int_equal(tr_game_winner(game), TR_GAME_DRAWN);
    tr_game_free(game);

    game = tr_game_from_name("random", "seed=18446744073709551615", NULL);
    assert_non_null(game);
    tr_game_free(game);
}

TEST(failures_say_why)
{
    assert_null(tr_game_from_name("atlantis", NULL, NULL));
    assert_null(tr_game_from_name("atlantis", NULL, &problem));
    assert_contains(problem.message, "no built-in map 'atlantis'");
    assert_null(tr_game_from_name("classic", "physics=magic", &problem));
    assert_contains(problem.message, "exact or textbook");
    assert_null(tr_game_from_name("classic", "richochet=2", &problem));
    assert_string_equal(problem.message, "there is no rule 'richochet' (did you mean ricochet?)");
    assert_null(tr_game_from_name("classic", "physics=textbook lob=1", &problem));
    assert_contains(problem.message, "needs exact physics");
    assert_null(from_text("tank 1 0 0\n", NULL));
    assert_contains(problem.message, "two players");
    assert_null(from_text("tank 1 0 0\nwall 0 x 1 1\n", NULL));
    assert_int_equal(problem.line, 2);
    assert_null(tr_game_from_text(NULL, 0, NULL, NULL));
    tr_game_free(NULL);
}

TEST(rays_meet_walls_and_the_edge)
{
    tr_game *game = tr_game_from_name("classic", NULL, NULL);
    tr_game_ray_end end;
    assert_true(tr_game_cast(game, 0.2, 0.25, -45, &end, NULL));
    assert_int_equal(end.wall, 5);
    assert_near(end.x, 0.55, 1e-9);
    assert_near(end.distance, 0.35 * sqrt(2), 1e-9);
    assert_true(tr_game_cast(game, 0.2, 0.25, 90, &end, NULL) && end.wall == 0 && end.x == 0);

    assert_false(tr_game_cast(game, 0.1, 0.1, 0, &end, &problem));
    assert_contains(problem.message, "inside a wall");
    assert_false(tr_game_cast(game, 1e300, 0.5, 0, &end, &problem));
    assert_contains(problem.message, "outside the arena");
    assert_false(tr_game_cast(game, 0.5, 0.5, (double)NAN, &end, &problem));
    assert_contains(problem.message, "angle");
    tr_game_free(game);
}

TEST(null_is_a_failure_and_never_a_crash)
{
    tr_game *game = tr_game_from_name("classic", NULL, NULL);
    tr_game_tank tank;
    tr_game_ray_end end;
    assert_null(tr_game_from_name(NULL, NULL, &problem));
    assert_contains(problem.message, "'name'");
    assert_null(tr_game_from_text(NULL, 9, NULL, NULL));
    assert_false(tr_game_play(NULL, "up", NULL, NULL) || tr_game_play(game, NULL, NULL, NULL));
    assert_false(tr_game_get_tank(NULL, 0, &tank) || tr_game_get_tank(game, 0, NULL));
    assert_false(tr_game_cast(NULL, 0.5, 0.5, 0, &end, NULL) ||
                 tr_game_cast(game, 0.5, 0.5, 0, NULL, NULL));
    assert_int_equal(tr_game_player(NULL), 0);
    assert_int_equal(tr_game_winner(NULL), TR_GAME_MISSING);
    tr_game_free(game);
}

TEST(the_lowest_player_with_a_tank_starts_and_a_game_has_no_limit)
{
    assert_null(from_text("2.3\n", "first=1"));
    tr_game *game = from_text("2.3\n", NULL);
    assert_int_equal(tr_game_player(game), 2);
    for (int i = 0; i < 1000001; i++) {
        assert_true(tr_game_play(game, "end", NULL, NULL));
    }
    assert_true(tr_game_play(game, "resign", NULL, NULL));
    assert_int_equal(tr_game_winner(game), 3);
    tr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_a_failure_and_never_a_crash),
        cmocka_unit_test(the_lowest_player_with_a_tank_starts_and_a_game_has_no_limit),
        cmocka_unit_test(a_duel_is_played_to_its_end),
        cmocka_unit_test(options_take_effect),
        cmocka_unit_test(failures_say_why),
        cmocka_unit_test(rays_meet_walls_and_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
