/* Telling a line of words from a row of cells. */
#include <string.h>

#include "core/maps/import/block.h"

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Three different letters with a vowel. Capitals count only after a space: 1PCE1 is cells. */
static bool is_word_at(tr_slice line, size_t *at)
{
    bool is_spelt_as_word = *at == 0 || line.start[*at - 1] == ' ';
    bool has_vowel = false;
    uint32_t seen = 0;
    int different = 0;
    for (; *at < line.length && is_letter(line.start[*at]); ++*at) {
        const char small = (char)(line.start[*at] | ('a' - 'A'));
        const uint32_t bit = 1U << (small - 'a');
        different += (seen & bit) == 0 ? 1 : 0;
        seen |= bit;
        has_vowel = has_vowel || strchr("aeiouy", small) != NULL;
        is_spelt_as_word = is_spelt_as_word || small == line.start[*at];
    }
    return different >= 3 && has_vowel && is_spelt_as_word;
}

/* A ray caster's textures, colours and window: "NO ./a.xpm", "F 70,60,50", "R 640 480". */
static bool is_ray_caster_setting(tr_slice line)
{
    static const char *const keys[] = {"NO", "SO", "WE", "EA", "F", "C", "R", "S"};
    const bool has_key = tr_find_word(tr_take_word(&line), keys, TR_COUNT_OF(keys)) >= 0;
    const tr_slice value = tr_take_word(&line);
    return has_key && value.length > 1 &&
           (tr_holds(value, '/') || tr_holds(value, ',') || is_letter(value.start[0]) ||
            (value.start[0] >= '1' && value.start[0] <= '9'));
}

bool tr_is_prose(tr_slice line)
{
    line = tr_trim(line);
    const bool is_sokoban_comment =
        tr_starts_with(line, ";") && !tr_holds((tr_slice){line.start + 1, line.length - 1}, ';');
    if (is_sokoban_comment || tr_starts_with(line, "//") || tr_starts_with(line, "/*") ||
        tr_starts_with(line, "*/") || tr_starts_with(line, "'") || tr_starts_with(line, "```") ||
        tr_starts_with(line, "sep=") || is_ray_caster_setting(line)) {
        return true;
    }
    for (size_t at = 0; at < line.length; at++) {
        if (is_word_at(line, &at)) {
            return true;
        }
    }
    return false;
}
