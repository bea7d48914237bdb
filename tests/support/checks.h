/* Short ways to say what should come of some actions. They are macros, to report the test's line.
 */
#ifndef TESTS_SUPPORT_CHECKS_H
#define TESTS_SUPPORT_CHECKS_H

#include "support/games.h"
#include "support/testing.h"

/* Of the last of the actions. */
#define assert_result(match, actions, expected)                                                    \
    assert_string_equal(tr_result_names[play_actions(match, actions).result],                      \
                        tr_result_names[expected])

#define assert_refused(match, actions, reason)                                                     \
    assert_int_equal(play_actions(match, actions).refusal, reason)

#define assert_real_point(point, expected_x, expected_y)                                           \
    (assert_near((point).x, expected_x, 1e-6), assert_near((point).y, expected_y, 1e-6))

#endif
