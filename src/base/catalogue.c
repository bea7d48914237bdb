/* Indexing a compiled catalogue. */
#include "base/catalogue.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

const char *const tr_language_codes[TR_LANGUAGE_COUNT] = {"en", "es", "de"};
const char *const tr_language_names[TR_LANGUAGE_COUNT] = {"English", "Español", "Deutsch"};

/* The letter that starts each string of a compiled catalogue. */
enum {
    FUZZY = 'f',
    CONTEXT = 'c',
    ENGLISH = 'e',
    ONLY_FORM = 't',
    FORM_FOR_ONE = '0',
    FORM_FOR_MANY = '1',
};

bool tr_language_of_locale(tr_slice locale, tr_language *language)
{
    size_t length = 0;
    while (length < locale.length && strchr("_-.@", locale.start[length]) == NULL) {
        length++;
    }
    const int found =
        tr_find_word((tr_slice){locale.start, length}, tr_language_codes, TR_LANGUAGE_COUNT);
    *language = found >= 0 ? (tr_language)found : TR_ENGLISH;
    return found >= 0;
}

static bool has_key(const tr_translation *slot, const char *context, const char *english)
{
    const bool same_context = slot->context == NULL || context == NULL
                                  ? slot->context == context
                                  : strcmp(slot->context, context) == 0;
    return same_context && strcmp(slot->english, english) == 0;
}

/* The slot that holds this message, or else the empty one where it would go. */
static tr_translation *slot_for(const tr_catalogue *catalogue, const char *context,
                                const char *english)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *next = english; *next != '\0'; next++) {
        hash = (hash ^ (unsigned char)*next) * 16777619U;
    }
    tr_translation *slot = &catalogue->slots[hash % catalogue->capacity];
    while (slot->english != NULL && !has_key(slot, context, english)) {
        slot = &catalogue->slots[++hash % catalogue->capacity];
    }
    return slot;
}

static bool is_whole(const tr_translation *entry)
{
    return entry->english != NULL && entry->english[0] != '\0' && entry->forms[0] != NULL &&
           entry->forms[0][0] != '\0' && entry->forms[1][0] != '\0';
}

bool tr_catalogue_init(tr_catalogue *catalogue, tr_slice compiled)
{
    const char *end = compiled.start + compiled.length;
    uint32_t count = 0;
    for (const char *field = compiled.start; field < end; field += strlen(field) + 1) {
        count += field[0] == ENGLISH ? 1 : 0;
    }
    catalogue->capacity = count + count / 2 + 1;
    catalogue->slots = calloc(catalogue->capacity, sizeof *catalogue->slots);
    if (catalogue->slots == NULL) {
        return false;
    }
    tr_translation entry = {0};
    bool is_fuzzy = false;
    for (const char *field = compiled.start; field < end; field += strlen(field) + 1) {
        const char kind = field[0];
        is_fuzzy = is_fuzzy || kind == FUZZY;
        entry.context = kind == CONTEXT ? field + 1 : entry.context;
        entry.english = kind == ENGLISH ? field + 1 : entry.english;
        entry.forms[0] = kind == ONLY_FORM || kind == FORM_FOR_ONE ? field + 1 : entry.forms[0];
        if (kind == ONLY_FORM || kind == FORM_FOR_MANY) {
            entry.forms[1] = field + 1;
            if (!is_fuzzy && is_whole(&entry)) {
                *slot_for(catalogue, entry.context, entry.english) = entry;
            }
            entry = (tr_translation){0};
            is_fuzzy = false;
        }
    }
    return true;
}

void tr_catalogue_free(tr_catalogue *catalogue)
{
    free(catalogue->slots);
    *catalogue = (tr_catalogue){0};
}

const tr_translation *tr_find_translation(const tr_catalogue *catalogue, const char *context,
                                          const char *english)
{
    if (catalogue->slots == NULL) {
        return NULL;
    }
    const tr_translation *slot = slot_for(catalogue, context, english);
    return slot->english != NULL ? slot : NULL;
}

/* The spellings that each language uses when it has no accents. */
static const struct {
    uint32_t character;
    char ascii[3];
} spellings[] = {
    {L'á', "a"},  {L'é', "e"},  {L'í', "i"},  {L'ó', "o"},  {L'ú', "u"},  {L'ñ', "n"},
    {L'Á', "A"},  {L'É', "E"},  {L'Í', "I"},  {L'Ó', "O"},  {L'Ú', "U"},  {L'Ñ', "N"},
    {L'ä', "ae"}, {L'ö', "oe"}, {L'ü', "ue"}, {L'Ä', "Ae"}, {L'Ö', "Oe"}, {L'Ü', "Ue"},
    {L'ß', "ss"}, {L'¿', ""},   {L'¡', ""},   {L'«', "\""}, {L'»', "\""}, {L'„', "\""},
    {L'“', "\""}, {L'”', "\""}, {L'º', "o"},  {L'ª', "a"},
};

const char *tr_without_accent(uint32_t character)
{
    for (int i = 0; character > 127 && i < TR_COUNT_OF(spellings); i++) {
        if (spellings[i].character == character) {
            return spellings[i].ascii;
        }
    }
    return NULL;
}

void tr_text_add_without_accents(tr_text *text, tr_slice accented)
{
    const char *unchanged = accented.start;
    while (accented.length > 0) {
        const char *start = accented.start;
        const char *ascii = tr_without_accent(tr_take_character(&accented));
        if (ascii != NULL) {
            tr_text_add_slice(text, (tr_slice){unchanged, (size_t)(start - unchanged)});
            tr_text_add(text, ascii);
            unchanged = accented.start;
        }
    }
    tr_text_add_slice(text, (tr_slice){unchanged, (size_t)(accented.start - unchanged)});
}
