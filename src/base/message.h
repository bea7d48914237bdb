/*
 * Marking what a person reads, by gettext's usual names, so that its tools can collect it.
 *
 * A message is a whole sentence or a whole label, with its arguments in it: word order, gender and
 * plurals differ between languages, so sentences are never put together from pieces.
 */
#ifndef TR_BASE_MESSAGE_H
#define TR_BASE_MESSAGE_H

#include <stddef.h>
#include <stdint.h>

/* Lets the compiler check a translated format's arguments against the English. */
#if defined(__GNUC__)
#define TR_FORMAT_ARGUMENT(at) __attribute__((format_arg(at)))
#else
#define TR_FORMAT_ARGUMENT(at)
#endif

/*
 * The core keeps no language, so whatever links it defines these two: the library in api/english.c,
 * and the program in system/os/language.c. The results last as long as the program. `context` may
 * be NULL.
 */
const char *tr_translate(const char *context, const char *english) TR_FORMAT_ARGUMENT(2);
const char *tr_translate_plural(const char *one, const char *many, int64_t count)
    TR_FORMAT_ARGUMENT(1) TR_FORMAT_ARGUMENT(2);

#define _(english) tr_translate(NULL, english)

/* The form that suits `count`: P_("%d wall", "%d walls", count). */
#define P_(one, many, count) tr_translate_plural(one, many, count)

/* For a short text that could be read in two ways: C_("direction", "left"). */
#define C_(context, english) tr_translate(context, english)

/* Only marks a text, in a constant table. Pass it through _ where it is shown. */
#define N_(english) english

#endif
