/* Telling a map's spelling from its content. */
#include "core/formats/map_text.h"

#include "base/utf8.h"
#include "core/formats/map_parts.h"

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

static bool read_any_spelling(tr_slice text, tr_keyword_table *added, tr_map *map, tr_error *error)
{
    if (has_line(text, tr_is_coordinate_line)) {
        return tr_read_coordinate_lists(text, map, error);
    }
    if (has_line(text, tr_is_wall_list_line)) {
        return tr_read_wall_list(text, added, map, error);
    }
    return tr_read_grid(text, added, map, error);
}

bool tr_read_map(tr_slice bytes, tr_map *map, tr_error *error)
{
    return tr_read_map_with(bytes, NULL, map, error);
}

bool tr_read_map_with(tr_slice bytes, tr_keyword_table *added, tr_map *map, tr_error *error)
{
    *map = (tr_map){0};
    tr_text text = {0};
    const bool read = tr_decode_text(bytes, &text, error) &&
                      read_any_spelling(tr_text_slice(&text), added, map, error);
    tr_text_free(&text);
    if (!read) {
        tr_free_map_but_note(map);
    }
    return read;
}

static bool is_version_line(tr_slice line)
{
    line = tr_trim(line);
    tr_take_prefix(&line, "//");
    return tr_is_word(tr_take_word(&line), "tank-royale");
}

bool tr_declares_our_format(tr_slice text)
{
    return has_line(text, is_version_line) || has_line(text, tr_is_coordinate_line);
}

void tr_write_map(tr_text *text, const tr_map *map)
{
    if (!map->is_grid || !tr_write_grid(text, map)) {
        tr_write_wall_list(text, map);
    }
}
