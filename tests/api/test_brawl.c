/* The brawl rules through the public interface. */
#include "support/testing.h"
#include "tankroyale/tankroyale.h"

TEST(walls_fall_and_barrels_go_off)
{
    static const char map[] = "1AX*.2\n";
    tr_game *game = tr_game_from_text(map, sizeof map - 1,
                                      "rules=brawl cover=1 credits=20 pickups=0 ricochet=0", NULL);
    tr_game_wall wall;
    tr_game_ray_end end;
    tr_game_barrel barrel;
    assert_true(tr_game_play(game, "fire -90", NULL, NULL));
    assert_true(tr_game_get_wall(game, 0, &wall));
    assert_true(wall.number == 2 && wall.x0 == 2 && wall.solid);
    assert_false(tr_game_get_wall(game, 1, &wall));
    assert_true(tr_game_cast(game, 1.5, 0.5, -90, &end, NULL));
    assert_true(end.wall == 2 && end.x == 2);

    assert_true(tr_game_get_barrel(game, 0, &barrel));
    assert_true(barrel.x == 3.1 && barrel.side == 0.8 && !barrel.gone);
    assert_true(tr_game_play(game, "end", NULL, NULL) && tr_game_play(game, "fire 90", NULL, NULL));
    assert_true(tr_game_get_barrel(game, 0, &barrel) && barrel.gone);
    assert_false(tr_game_get_barrel(game, 1, &barrel));
    assert_false(tr_game_get_wall(NULL, 0, &wall) || tr_game_get_wall(game, 0, NULL));
    assert_false(tr_game_get_barrel(NULL, 0, &barrel) || tr_game_get_barrel(game, 0, NULL));
    tr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_fall_and_barrels_go_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
