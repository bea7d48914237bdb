/* Doubles for reading: short, yet never so short that two different ones look alike. */
#ifndef TR_TEACHING_EXPLAIN_FIGURES_H
#define TR_TEACHING_EXPLAIN_FIGURES_H

#include "base/number.h"
#include "core/collision/box.h"

/* All of these take magnitudes below 10^6, and ignore the locale. */

/* To four decimals, dropping zeros down to two: 0.70, 0.4243. */
tr_digits tr_figure(double value);

/* The shortest decimal that reads back as `value`, to at most 23 places: 0.7000000000000001. */
tr_digits tr_full_figure(double value);

/* As tr_figure, with as many more decimals as tell it from each neighbour that it differs from. */
tr_digits tr_figure_among(double value, double neighbour, double other_neighbour);

typedef struct {
    char text[72];
} tr_pair;

/* (0.10, 0.65) */
tr_pair tr_pair_of(tr_real_point point);

#endif
