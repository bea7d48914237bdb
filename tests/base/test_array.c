/* Arrays that grow. */
#include <stdlib.h>

#include "base/array.h"
#include "support/testing.h"

TEST(items_survive_growth_which_is_rare)
{
    int64_t *items = NULL;
    int32_t capacity = 0;
    int growths = 0;
    for (int32_t count = 0; count < 10000; count++) {
        const int32_t before = capacity;
        assert_true(TR_RESERVE(items, capacity, count + 1));
        items[count] = count;
        growths += capacity != before;
    }
    for (int32_t i = 0; i < 10000; i++) {
        assert_int_equal(items[i], i);
    }
    assert_in_range(growths, 1, 14);
    free(items);
}

TEST(a_refusal_changes_nothing)
{
    int64_t *items = NULL;
    int32_t capacity = 0;
    assert_false(TR_RESERVE(items, capacity, INT32_MAX));
    assert_null(items);
    assert_int_equal(capacity, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_survive_growth_which_is_rare),
        cmocka_unit_test(a_refusal_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
