/* The Gregorian calendar, by counting. */
#include "base/date.h"

#include <stdio.h>

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    SECONDS_A_DAY = 24 * 60 * 60,
};

static int64_t leap_years_up_to(int64_t year)
{
    return year / 4 - year / 100 + year / 400;
}

/* The second at which a month, from 1 to 12, begins. */
static int64_t start_of(int64_t year, int64_t month)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    const int64_t leap_days =
        leap_years_up_to(month > 2 ? year : year - 1) - leap_years_up_to(FIRST_YEAR - 1);
    return (365 * (year - FIRST_YEAR) + leap_days + days_before[month - 1]) * SECONDS_A_DAY;
}

tr_digits tr_write_date(int64_t seconds)
{
    const int64_t latest = start_of(LAST_YEAR + 1, 1) - 1;
    seconds = seconds < 0 ? 0 : seconds > latest ? latest : seconds;
    int year = FIRST_YEAR;
    int month = 12;
    while (start_of(year + 1, 1) <= seconds) {
        year++;
    }
    while (month > 1 && start_of(year, month) > seconds) {
        month--;
    }
    const int rest = (int)(seconds - start_of(year, month));
    tr_digits date;
    snprintf(date.text, sizeof date.text, "%04d-%02d-%02dT%02d:%02d:%02dZ", year, month,
             rest / SECONDS_A_DAY + 1, rest / 3600 % 24, rest / 60 % 60, rest % 60);
    return date;
}

/* -1 if they are not all digits. */
static int64_t digits_at(tr_slice text, size_t start, size_t length)
{
    uint64_t value = 0;
    return tr_read_whole((tr_slice){text.start + start, length}, &value) ? (int64_t)value : -1;
}

bool tr_read_date(tr_slice text, int64_t *seconds)
{
    if (text.length != sizeof "2030-01-31T18:05:00Z" - 1) {
        return false;
    }
    const int64_t month = digits_at(text, 5, 2);
    if (month < 1 || month > 12) {
        return false;
    }
    *seconds = start_of(digits_at(text, 0, 4), month) +
               (digits_at(text, 8, 2) - 1) * SECONDS_A_DAY + digits_at(text, 11, 2) * 3600 +
               digits_at(text, 14, 2) * 60 + digits_at(text, 17, 2);
    /* Writing it back catches the 31st of April, stray punctuation and all the rest. */
    return tr_is_word(text, tr_write_date(*seconds).text);
}
