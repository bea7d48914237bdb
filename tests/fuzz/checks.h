/* What the fuzz targets require of whatever a reader accepts or refuses. A failure aborts. */
#ifndef TESTS_FUZZ_CHECKS_H
#define TESTS_FUZZ_CHECKS_H

#include <stddef.h>

#include "base/text.h"
#include "core/game/match.h"

/* Each target defines this. It is called by libFuzzer, or by replay.c. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

_Noreturn void give_up(const char *file, int line, const char *condition, const char *detail);

#define REQUIRE_WITH(condition, detail)                                                            \
    ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition, detail))
#define REQUIRE(condition) REQUIRE_WITH(condition, "")

static inline tr_slice input_of(const uint8_t *bytes, size_t size)
{
    return (tr_slice){(const char *)bytes, size};
}

/* For making choices that vary with the input, yet are the same each time that it is run. */
uint64_t hash_of(tr_slice bytes);

/* Newlines are allowed, but nothing else that could command a terminal. */
void require_printable(tr_slice text);

/* It says something, in one printable line, about a line that the input could have. */
void require_good_error(const tr_error *error, tr_slice input);

void require_same_text(const tr_text *a, const tr_text *b);
void require_same_map(const tr_map *a, const tr_map *b);

/* Plays the action if the game is not over, checks what must always hold, and tells of it. */
void play_checked(tr_match *match, tr_action action);
void play_at_random(tr_match *match, uint64_t seed, int count);

/* Its record reads back as the same game, and is then written the same. */
void require_record_round_trip(const tr_match *match);

#endif
