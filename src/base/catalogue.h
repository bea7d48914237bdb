/* The languages, and looking a message up in the translations that the build compiles in. */
#ifndef TR_BASE_CATALOGUE_H
#define TR_BASE_CATALOGUE_H

#include "base/message.h"
#include "base/text.h"

typedef enum {
    TR_ENGLISH,
    TR_SPANISH,
    TR_GERMAN,
    TR_LANGUAGE_COUNT,
} tr_language;

extern const char *const tr_language_codes[TR_LANGUAGE_COUNT];
extern const char *const tr_language_names[TR_LANGUAGE_COUNT]; /* each in itself */

/* Reads the language of a locale's name, such as es_MX.UTF-8. False if it is none of ours. */
bool tr_language_of_locale(tr_slice locale, tr_language *language);

/*
 * A .po file as scripts/embed_catalogues.cmake leaves it: a row of strings, each of which starts
 * with a letter that says what it is. Empty for English.
 */
extern const tr_slice tr_compiled_catalogues[TR_LANGUAGE_COUNT];

typedef struct {
    const char *context, *english; /* the context may be NULL */
    const char *forms[2]; /* the translation; for a plural, of one and of any other count */
} tr_translation;

/* A hash table. {0} translates nothing. */
typedef struct {
    tr_translation *slots;
    uint32_t capacity;
} tr_catalogue;

/* Borrows `compiled`. False if memory runs out; else end with tr_catalogue_free. */
bool tr_catalogue_init(tr_catalogue *catalogue, tr_slice compiled);
void tr_catalogue_free(tr_catalogue *catalogue);

/* NULL if the message has no translation, or only a fuzzy one. */
const tr_translation *tr_find_translation(const tr_catalogue *catalogue, const char *context,
                                          const char *english);

/* How ASCII spells an accented letter, or a mark such as ¿; NULL for any other character. */
const char *tr_without_accent(uint32_t character);

/* Appends UTF-8 with each of those replaced. */
void tr_text_add_without_accents(tr_text *text, tr_slice accented);

#endif
