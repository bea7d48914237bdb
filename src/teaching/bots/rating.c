/*
 * The Bradley-Terry model: an entrant of strength a beats one of strength b with the chance
 * 1 / (1 + e^(b - a)), and a draw is half a win. The strengths are those that make the results most
 * likely, found by Newton's method, so the order of the games does not matter.
 *
 * One who won everything would come out infinitely strong. So each strength also has a prior, a
 * bell curve around 0. The intervals come from the likelihood's curvature at its peak.
 */
#include "teaching/bots/standings.h"

#include <math.h>
#include <stdlib.h>

#define ELO_PER_UNIT 173.7177927613 /* 400 / ln 10 */
#define PRIOR_DEVIATION (400 / ELO_PER_UNIT)
#define PRIOR_VARIANCE (PRIOR_DEVIATION * PRIOR_DEVIATION)
#define Z_FOR_95_PERCENT 1.96

enum {
    MOST_ITERATIONS = 100
};

typedef struct {
    int32_t count;
    double *strength, *slope;
    double *matrix; /* count x count: the curvature, and once inverted, the covariance */
} model;

static double *cell(const model *fit, int32_t row, int32_t column)
{
    return &fit->matrix[row * fit->count + column];
}

static void measure_slope_and_curvature(model *fit, const tr_standings *standings)
{
    const int32_t count = fit->count;
    for (int32_t a = 0; a < count; a++) {
        double own_curvature = 1 / PRIOR_VARIANCE;
        fit->slope[a] = -fit->strength[a] / PRIOR_VARIANCE;
        for (int32_t b = 0; b < count; b++) {
            const double points = standings->half_points[a * count + b] / 2.0;
            const double games = points + standings->half_points[b * count + a] / 2.0;
            const double chance = 1 / (1 + exp(fit->strength[b] - fit->strength[a]));
            fit->slope[a] += points - games * chance;
            *cell(fit, a, b) = -games * chance * (1 - chance);
            own_curvature -= *cell(fit, a, b);
        }
        *cell(fit, a, a) = own_curvature;
    }
}

/* Gauss-Jordan, in place. The diagonal outweighs the rest of each row, so no pivot is small. */
static void invert(model *fit)
{
    for (int32_t pivot = 0; pivot < fit->count; pivot++) {
        const double scale = 1 / *cell(fit, pivot, pivot);
        *cell(fit, pivot, pivot) = 1;
        for (int32_t column = 0; column < fit->count; column++) {
            *cell(fit, pivot, column) *= scale;
        }
        for (int32_t row = 0; row < fit->count; row++) {
            if (row == pivot) {
                continue;
            }
            const double factor = *cell(fit, row, pivot);
            *cell(fit, row, pivot) = 0;
            for (int32_t column = 0; column < fit->count; column++) {
                *cell(fit, row, column) -= factor * *cell(fit, pivot, column);
            }
        }
    }
}

/* Returns the largest change that it made. */
static double take_newton_step(model *fit, const tr_standings *standings)
{
    measure_slope_and_curvature(fit, standings);
    invert(fit);
    double largest = 0;
    for (int32_t a = 0; a < fit->count; a++) {
        double change = 0;
        for (int32_t b = 0; b < fit->count; b++) {
            change += *cell(fit, a, b) * fit->slope[b];
        }
        fit->strength[a] += change;
        largest = fmax(largest, fabs(change));
    }
    return largest;
}

/* All have played the same games, so points give the ratings' order, and with no rounding. */
static bool is_ahead(const tr_standing *a, const tr_standing *b)
{
    const int32_t lead = 2 * (a->wins - b->wins) + a->draws - b->draws;
    return lead != 0 ? lead > 0 : a->wins > b->wins;
}

static void rank(tr_standings *standings)
{
    const tr_standing *entrants = standings->entrants;
    for (int32_t next = 0; next < standings->count; next++) {
        int32_t at = next;
        for (; at > 0 && is_ahead(&entrants[next], &entrants[standings->ranking[at - 1]]); at--) {
            standings->ranking[at] = standings->ranking[at - 1];
        }
        standings->ranking[at] = next;
    }
}

bool tr_rate(tr_standings *standings)
{
    const size_t count = (size_t)standings->count;
    double *numbers = calloc(count * (count + 2), sizeof *numbers);
    if (numbers == NULL) {
        return false;
    }
    model fit = {standings->count, numbers, numbers + count, numbers + 2 * count};
    for (int i = 0; i < MOST_ITERATIONS && take_newton_step(&fit, standings) > 1e-9; i++) {
    }
    for (int32_t a = 0; a < fit.count; a++) {
        /* Ratings are measured from the field's average, so doubt about that does not count. */
        const double variance = *cell(&fit, a, a) - PRIOR_VARIANCE / fit.count;
        standings->entrants[a].rating = TR_AVERAGE_RATING + ELO_PER_UNIT * fit.strength[a];
        standings->entrants[a].margin = Z_FOR_95_PERCENT * ELO_PER_UNIT * sqrt(variance);
    }
    rank(standings);
    const int32_t first = standings->ranking[0];
    const int32_t second = standings->ranking[1];
    const double variance =
        *cell(&fit, first, first) + *cell(&fit, second, second) - 2 * *cell(&fit, first, second);
    standings->lead_is_significant =
        fit.strength[first] - fit.strength[second] > Z_FOR_95_PERCENT * sqrt(variance);
    free(numbers);
    return true;
}
