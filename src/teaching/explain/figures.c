/* The C library finds the digits; only its decimal mark, which is the locale's, is replaced. */
#include "teaching/explain/figures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_DECIMALS = 2,
    USUAL_DECIMALS = 4,
    MOST_DECIMALS = 23,
};

static const char decimal_digits[] = "0123456789";

static tr_digits tidied(const char *printed)
{
    const bool negative = printed[0] == '-' && strpbrk(printed, "123456789") != NULL;
    const char *whole = printed + (printed[0] == '-');
    const size_t whole_length = strspn(whole, decimal_digits);
    const char *fraction = whole + whole_length + strcspn(whole + whole_length, decimal_digits);
    size_t decimals = strlen(fraction);
    while (decimals > LEAST_DECIMALS && fraction[decimals - 1] == '0') {
        decimals--;
    }
    tr_digits digits;
    snprintf(digits.text, sizeof digits.text, "%s%.*s.%.*s", negative ? "-" : "", (int)whole_length,
             whole, (int)decimals, fraction);
    return digits;
}

/* Stops short of `most` decimals once they read back as `value`: more would only be noise. */
static tr_digits to_decimals(double value, int most)
{
    char printed[64];
    int decimals = USUAL_DECIMALS;
    do {
        snprintf(printed, sizeof printed, "%.*f", decimals, value);
    } while (strtod(printed, NULL) != value && ++decimals <= most);
    return tidied(printed);
}

static int decimals_apart(double a, double b)
{
    int decimals = USUAL_DECIMALS;
    while (a != b && decimals < MOST_DECIMALS &&
           strcmp(to_decimals(a, decimals).text, to_decimals(b, decimals).text) == 0) {
        decimals++;
    }
    return decimals;
}

tr_digits tr_figure(double value)
{
    return to_decimals(value, USUAL_DECIMALS);
}

tr_digits tr_full_figure(double value)
{
    return to_decimals(value, MOST_DECIMALS);
}

tr_digits tr_figure_among(double value, double neighbour, double other_neighbour)
{
    return to_decimals(
        value, tr_max(decimals_apart(value, neighbour), decimals_apart(value, other_neighbour)));
}

tr_pair tr_pair_of(tr_real_point point)
{
    tr_pair pair;
    snprintf(pair.text, sizeof pair.text, "(%s, %s)", tr_figure(point.x).text,
             tr_figure(point.y).text);
    return pair;
}
