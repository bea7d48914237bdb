/* The integer sine against libm's, and bearings. */
#include <math.h>

#include "core/collision/angle.h"
#include "support/testing.h"

TEST(every_direction_is_right_to_a_unit)
{
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        const double radians = angle * TR_PI / 18000;
        assert_near(tr_direction(angle).x, -sin(radians) * TR_SINE_SCALE, 1);
        assert_near(tr_direction(angle).y, cos(radians) * TR_SINE_SCALE, 1);
    }
}

TEST(multiples_of_45_degrees_are_exact)
{
    enum {
        WHOLE = 1 << 30,
        DIAGONAL = 759250125, /* 2^30 / sqrt(2) = 759250124.99 */
    };
    static const tr_vector expected[] = {
        {0, WHOLE},  {-DIAGONAL, DIAGONAL}, {-WHOLE, 0}, {-DIAGONAL, -DIAGONAL},
        {0, -WHOLE}, {DIAGONAL, -DIAGONAL}, {WHOLE, 0},  {DIAGONAL, DIAGONAL}};
    for (int eighth = -80; eighth <= 80; eighth++) {
        const tr_vector direction = tr_direction(eighth * 45 * TR_DEGREE);
        assert_int_equal(direction.x, expected[(eighth + 80) % 8].x);
        assert_int_equal(direction.y, expected[(eighth + 80) % 8].y);
    }
}

TEST(mirrored_angles_give_mirrored_directions)
{
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        assert_int_equal(tr_direction(-angle).x, -tr_direction(angle).x);
        assert_int_equal(tr_direction(-angle).y, tr_direction(angle).y);
    }
}

TEST(angles_reduce_to_one_turn)
{
    assert_int_equal(tr_reduced(-9000), 27000);
    assert_int_equal(tr_reduced(36000), 0);
    assert_int_equal(tr_reduced(-TR_MAX_ANGLE - 1), 35999);
}

TEST(a_bearing_undoes_a_direction)
{
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        assert_int_equal(tr_bearing(tr_direction(angle)), angle);
    }
}

TEST(a_bearing_between_two_angles_rounds_anticlockwise)
{
    /* atan(3 / 4) is 36.8699 degrees. */
    assert_int_equal(tr_bearing((tr_vector){-3, 4}), 3687);
    assert_int_equal(tr_bearing((tr_vector){3, 4}), 36000 - 3686);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direction_is_right_to_a_unit),
        cmocka_unit_test(multiples_of_45_degrees_are_exact),
        cmocka_unit_test(mirrored_angles_give_mirrored_directions),
        cmocka_unit_test(angles_reduce_to_one_turn),
        cmocka_unit_test(a_bearing_undoes_a_direction),
        cmocka_unit_test(a_bearing_between_two_angles_rounds_anticlockwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
