/* Reading cells, and telling a row of them from a line of words. */
#include "core/maps/import/block.h"

#include <string.h>

#include "base/escape.h"
#include "base/number.h"

enum {
    TILE_BITS = (1 << 28) - 1
};

tr_cell tr_number_cell(int64_t number)
{
    if (number < -TILE_BITS || number > TILE_BITS) {
        number = (int64_t)((uint64_t)number & TILE_BITS);
    }
    return (tr_cell)number + (number >= 0 && number <= 9 ? '0' : TR_NUMBER_CELL);
}

void tr_add_cell_name(tr_text *text, tr_cell cell)
{
    if (cell > TR_NUMBER_CELL / 2) {
        tr_text_printf(text, "%d", (int)(cell - TR_NUMBER_CELL));
    } else {
        char bytes[4];
        tr_text_add_printable(text, (tr_slice){bytes, tr_encode_character((uint32_t)cell, bytes)});
    }
}

bool tr_read_hexadecimal(tr_slice word, uint64_t *number)
{
    static const char digits[] = "0123456789abcdef";
    if (word.length == 0 || word.length > 8) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char *digit = strchr(digits, word.start[i] | ('a' - 'A'));
        if (digit == NULL) {
            return false;
        }
        *number = *number * 16 + (uint64_t)(digit - digits);
    }
    return true;
}

bool tr_read_number_cell(tr_slice word, tr_cell *cell)
{
    int64_t number = 0;
    uint64_t bits = 0;
    if (tr_read_decimal(word, 3, &number) && number % 1000 == 0 && number < TR_HUGE_NUMBER) {
        number /= 1000;
    } else if (tr_starts_with(word, "0x") && tr_read_hexadecimal(tr_skip(word, 2), &bits)) {
        number = (int64_t)bits;
    } else {
        return false;
    }
    *cell = tr_number_cell(number);
    return true;
}

tr_cell tr_cell_at(const tr_block *block, int32_t column, int32_t row)
{
    return column < block->lengths[row] ? block->cells[row][column] : ' ';
}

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
