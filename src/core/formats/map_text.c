/* Telling a map's spelling from its content, and the parts that the spellings share. */
#include "core/formats/map_text.h"

#include <stdio.h>
#include <string.h>

#include "base/decode.h"
#include "base/escape.h"
#include "core/formats/map_spellings.h"
#include "core/formats/rule_text.h"

static bool has_line(tr_slice text, bool (*is_wanted)(tr_slice))
{
    while (text.length > 0) {
        const tr_slice line = tr_take_until(&text, '\n');
        if (line.length > 0 && is_wanted(line)) {
            return true;
        }
    }
    return false;
}

static bool read_any_spelling(tr_slice text, tr_map *map, tr_error *error)
{
    if (has_line(text, tr_is_coordinate_line)) {
        return tr_read_coordinate_lists(text, map, error);
    }
    if (has_line(text, tr_is_wall_list_line)) {
        return tr_read_wall_list(text, map, error);
    }
    return tr_read_grid(text, map, error);
}

bool tr_read_map(tr_slice bytes, tr_map *map, tr_error *error)
{
    *map = (tr_map){0};
    tr_text text = {0};
    const bool read =
        tr_decode_text(bytes, &text, error) && read_any_spelling(tr_text_slice(&text), map, error);
    tr_text_free(&text);
    if (!read) {
        tr_free_map_but_note(map);
    }
    return read;
}

static bool is_version_line(tr_slice line)
{
    line = tr_trim(line);
    line = tr_skip(line, tr_starts_with(line, "//") ? 2 : 0);
    return tr_is_word(tr_take_word(&line), "tank-royale");
}

bool tr_declares_our_format(tr_slice text)
{
    return has_line(text, is_version_line) || has_line(text, tr_is_coordinate_line);
}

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

void tr_write_map(tr_text *text, const tr_map *map)
{
    if (!map->is_grid || !tr_write_grid(text, map)) {
        tr_write_wall_list(text, map);
    }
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
    uint64_t version = 0;
    if (tr_is_word(kind, "record")) {
        return TR_FAIL(error, 0,
                       _("this is the record of a game, not a map; replay it or resume it"));
    }
    if (!tr_is_word(kind, "map") || !tr_read_whole(tr_trim(text), &version) || version == 0) {
        return TR_FAIL(error, 0, _("this is not a map's first line; write 'tank-royale map %d'"),
                       TR_MAP_VERSION);
    }
    if (version > TR_MAP_VERSION) {
        return TR_FAIL(error, 0,
                       _("this map is in version %s of the format, which is newer than version %d, "
                         "the latest that this program reads; update Tank Royale"),
                       tr_excerpt(tr_trim(text)).text, TR_MAP_VERSION);
    }
    return true;
}

bool tr_read_coordinate(tr_slice word, tr_length *coordinate, tr_error *error)
{
    int64_t value = 0;
    if (!tr_read_decimal(word, 3, &value)) {
        const bool has_comma = word.length > 0 && memchr(word.start, ',', word.length) != NULL;
        return TR_FAIL(error, 0,
                       has_comma ? _("'%s' is not a number; put spaces between numbers, not commas")
                                 : _("'%s' is not a number; write one such as 0.25"),
                       tr_excerpt(word).text);
    }
    if (value < -TR_MAX_COORDINATE || value > TR_MAX_COORDINATE) {
        return TR_FAIL(error, 0, _("%s is beyond the limit; coordinates lie within -2000 to 2000"),
                       tr_excerpt(word).text);
    }
    *coordinate = (tr_length)value;
    return true;
}
