/* Dates, against the C library's own calendar. */
#include <time.h>

#include "base/date.h"
#include "support/testing.h"

TEST(dates_agree_with_gmtime_and_read_back)
{
    const int64_t last = sizeof(time_t) > 4 ? INT64_C(14000000000) : INT32_MAX;
    for (int64_t seconds = 0; seconds < last; seconds += 1234567) {
        struct tm parts;
        char expected[32];
        strftime(expected, sizeof expected, "%Y-%m-%dT%H:%M:%SZ",
                 gmtime_r(&(time_t){(time_t)seconds}, &parts));
        assert_string_equal(tr_write_date(seconds).text, expected);
        int64_t back = -1;
        assert_true(tr_read_date(tr_slice_of(expected), &back) && back == seconds);
    }
    assert_string_equal(tr_write_date(INT64_MAX).text, "9999-12-31T23:59:59Z");
}

TEST(impossible_dates_are_refused)
{
    static const char *const dates[] = {"",
                                        "2100-02-29T00:00:00Z",
                                        "2030-13-01T00:00:00Z",
                                        "2030-04-31T00:00:00Z",
                                        "2030-01-01T24:00:00Z",
                                        "1969-12-31T23:59:59Z",
                                        "2030/01/01T00:00:00Z",
                                        "20x0-01-01T00:00:00Z"};
    for (int i = 0; i < TR_COUNT_OF(dates); i++) {
        assert_false(tr_read_date(tr_slice_of(dates[i]), &(int64_t){0}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_agree_with_gmtime_and_read_back),
        cmocka_unit_test(impossible_dates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
