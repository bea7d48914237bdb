/* A map's heading, its note and its letters. */
#include "core/formats/map_parts.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "core/formats/rule_text.h"

void tr_add_map_note(tr_map *map, const char *format, ...)
{
    tr_text note = {0};
    tr_text_printf(&note, "%s ", map->note);
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&note, format, values);
    va_end(values);
    tr_set_map_label(map->note, sizeof map->note, tr_text_slice(&note));
    tr_text_free(&note);
}

void tr_free_map_but_note(tr_map *map)
{
    char note[sizeof map->note];
    memcpy(note, map->note, sizeof note);
    tr_map_free(map);
    *map = (tr_map){0};
    memcpy(map->note, note, sizeof note);
}

void tr_set_map_label(char *label, size_t size, tr_slice text)
{
    tr_slice rest = tr_trim(text);
    const char *start = rest.start;
    const bool fits = rest.length < size;
    const size_t room = fits ? rest.length : size - sizeof "...";
    size_t length = 0;
    while (rest.length > 0) {
        tr_take_character(&rest);
        if ((size_t)(rest.start - start) > room) {
            break;
        }
        length = (size_t)(rest.start - start);
    }
    snprintf(label, size, "%.*s%s", (int)length, length > 0 ? start : "", fits ? "" : "...");
}

/* Where there is no prefix, a # would start a comment, and so is written \#. */
static void write_label(tr_text *text, const char *prefix, const char *keyword, const char *label)
{
    if (tr_trim(tr_slice_of(label)).length == 0) {
        return;
    }
    tr_text_printf(text, "%s%s ", prefix, keyword);
    for (const char *at = label; *at != '\0'; at++) {
        if (*at == '#' && prefix[0] == '\0') {
            tr_text_add(text, "\\");
        }
        tr_text_add_slice(text, (tr_slice){*at == '\n' || *at == '\r' ? " " : at, 1});
    }
    tr_text_add(text, "\n");
}

void tr_write_map_heading(tr_text *text, const tr_map *map, const char *prefix)
{
    tr_text_printf(text, "%stank-royale map %d\n", prefix, TR_MAP_VERSION);
    write_label(text, prefix, "name", map->name);
    write_label(text, prefix, "description", map->description);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (map->rules.given[rule]) {
            tr_text_printf(text, "%srule %s=%s\n", prefix, tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, map->rules.value[rule]).text);
        }
    }
}

bool tr_read_map_version(tr_slice text, tr_error *error)
{
    const tr_slice kind = tr_take_word(&text);
    if (tr_is_word(kind, "record")) {
        return TR_FAIL(error, 0,
                       _("this is the record of a game, not a map; replay it or resume it"));
    }
    if (!tr_is_word(kind, "map")) {
        return TR_FAIL(error, 0, _("this is not a map's first line; write 'tank-royale map %d'"),
                       TR_MAP_VERSION);
    }
    int32_t version = 0;
    return tr_read_file_version(text, "map", TR_MAP_VERSION, &version, error);
}

tr_wall_style tr_grid_wall_style(char letter)
{
    /* No wall is blue or red, which would look like a player's. */
    static const tr_colour colours['Z' - 'A' + 1] = {
        ['B' - 'A'] = TR_BROWN,  ['C' - 'A'] = TR_CYAN,    ['E' - 'A'] = TR_TEAL,
        ['G' - 'A'] = TR_GREEN,  ['M' - 'A'] = TR_MAGENTA, ['N' - 'A'] = TR_DARK_RED,
        ['O' - 'A'] = TR_ORANGE, ['P' - 'A'] = TR_PURPLE,  ['R' - 'A'] = TR_BRICK,
        ['S' - 'A'] = TR_OLIVE,  ['T' - 'A'] = TR_TEAL,    ['W' - 'A'] = TR_BRICK,
        ['X' - 'A'] = TR_GREY,   ['Y' - 'A'] = TR_YELLOW};
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    return (tr_wall_style){.colour = is_capital ? colours[letter - 'A'] : TR_USUAL_COLOUR,
                           .letter = letter,
                           .solid = letter == 'X'};
}
