/* The spellings that each language uses when it must do without. */
#include "base/accents.h"

#include "base/escape.h"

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
