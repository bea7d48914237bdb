/* The best convoy score on each field, kept in the state folder. */
#ifndef TR_SYSTEM_STORE_BEST_SCORES_H
#define TR_SYSTEM_STORE_BEST_SCORES_H

#include "base/error.h"

/* `field` is from tr_convoy_field_hash. 0 if there is none, or it cannot be read. */
int32_t best_score(uint64_t field);

/* Keeps `score` if it is the best yet. A damaged file is set aside. */
bool keep_score(uint64_t field, int32_t score, tr_error *error);

#endif
