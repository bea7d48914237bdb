/* Finding the tile layers of a map from the Tiled editor, saved as TMX, JSON or Lua. */
#include <string.h>

#include "base/number.h"
#include "core/maps/import/chooser.h"
#include "core/maps/import/tokens.h"

enum {
    MOST_DEPTH = 16
};

typedef struct {
    tr_slice name, width, encoding, compression;
    tr_tokeniser data;
} layer;

/* Rows are not marked in the data: they end after `width` tiles. */
typedef struct {
    tr_block_chooser *chooser;
    uint64_t width, count;
} tile_stream;

static void add_tile(tile_stream *tiles, tr_cell tile)
{
    tr_add_cell(tiles->chooser, tile);
    if (++tiles->count % tiles->width == 0) {
        tr_end_row(tiles->chooser);
    }
}

/* Each tile is four bytes, the lowest first. */
static void add_base64(tile_stream *tiles, tr_slice data)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    uint32_t tile = 0;
    int bit_count = 0;
    int byte_count = 0;
    for (size_t i = 0; i < data.length; i++) {
        const char *digit = strchr(digits, data.start[i]);
        if (digit != NULL) {
            bits = (bits & 0xFF) << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            tile = tile >> 8 | (bits >> bit_count & 0xFF) << 24;
            if (++byte_count % 4 == 0) {
                add_tile(tiles, tr_number_cell(tile));
            }
        }
    }
}

/* The value of an XML tag's attribute, or nothing. */
static tr_slice attribute(tr_slice tag, const char *name)
{
    tr_tokeniser source = {tr_take_until(&tag, '>'), 1};
    for (tr_token token; (token = tr_take_token(&source)).kind != TR_TOKEN_END;) {
        if (token.kind == TR_TOKEN_WORD && tr_is_word(token.text, name) &&
            tr_is_mark(tr_take_token(&source), "=")) {
            return tr_take_token(&source).text;
        }
    }
    return tr_slice_of("");
}

/* Numbers between commas, or an XML tag for each tile, where an empty one has no gid. */
static void add_numbers(tile_stream *tiles, tr_tokeniser data)
{
    for (tr_token token; (token = tr_take_token(&data)).kind != TR_TOKEN_END;) {
        tr_cell tile = '0';
        if (token.kind == TR_TOKEN_WORD && tr_is_word(token.text, "tile")) {
            const tr_slice tag = tr_take_until(&data.rest, '>');
            tr_read_number_cell(attribute(tag, "gid"), &tile);
            add_tile(tiles, tile);
        } else if (token.kind == TR_TOKEN_WORD && tr_read_number_cell(token.text, &tile)) {
            add_tile(tiles, tile);
        }
    }
}

static bool offer(const layer *found, tr_block_chooser *chooser, tr_error *error)
{
    tile_stream tiles = {.chooser = chooser};
    tr_tokeniser end = found->data;
    tr_advance(&end, end.rest.length);
    tr_begin_block(chooser, TR_TILED_LAYER, found->name, found->data.line);
    if (!tr_read_whole(found->width, &tiles.width) || tiles.width == 0) {
        return TR_FAIL(error, found->data.line,
                       _("this Tiled layer has no width; save it from Tiled again"));
    }
    if (found->compression.length > 0) {
        chooser->current->is_compressed = true;
    } else if (tr_is_word(found->encoding, "base64")) {
        add_base64(&tiles, found->data.rest);
    } else {
        add_numbers(&tiles, found->data);
    }
    if (tiles.count % tiles.width != 0) {
        return TR_FAIL(error, end.line,
                       _("this Tiled layer ends in the middle of a row; save it from Tiled again"));
    }
    tr_end_block(chooser, end.line);
    return true;
}

static bool advance_to(tr_tokeniser *source, const char *text)
{
    tr_advance(source, source->rest.length - tr_from_first(source->rest, text).length);
    return source->rest.length > 0;
}

static bool find_in_xml(tr_tokeniser source, tr_block_chooser *chooser, tr_error *error)
{
    while (advance_to(&source, "<layer")) {
        layer found = {.name = attribute(source.rest, "name"),
                       .width = attribute(source.rest, "width")};
        advance_to(&source, "<data");
        found.encoding = attribute(source.rest, "encoding");
        found.compression = attribute(source.rest, "compression");
        advance_to(&source, ">");
        tr_advance(&source, 1);
        found.data = source;
        if (!advance_to(&source, "</data")) {
            return TR_FAIL(error, 0, _("the file ends inside a Tiled layer; save it again"));
        }
        found.data.rest.length -= source.rest.length;
        if (!offer(&found, chooser, error)) {
            return false;
        }
    }
    return true;
}

/* Keeps the value that follows a key of a layer. A list of tiles is taken whole. */
static void read_member(layer *found, tr_slice key, tr_tokeniser *source)
{
    static const char *const keys[] = {"name", "width", "encoding", "compression"};
    tr_slice *const members[] = {&found->name, &found->width, &found->encoding,
                                 &found->compression};
    tr_tokeniser after = *source;
    const tr_token value = tr_take_token(&after);
    const int member = tr_find_word(key, keys, TR_COUNT_OF(keys));
    if (member >= 0) {
        *members[member] = value.text;
    } else if (tr_is_word(key, "data") && value.kind == TR_TOKEN_STRING) {
        found->data = (tr_tokeniser){value.text, value.line};
    } else if (tr_is_word(key, "data") && tr_is_mark(value, "[{")) {
        found->data = after;
        advance_to(&after, tr_is_mark(value, "[") ? "]" : "}");
        found->data.rest.length -= after.rest.length;
        tr_advance(&after, 1);
        *source = after;
    }
}

/* A layer is any object with data, however deep it lies in groups. */
static bool find_in_objects(tr_tokeniser source, tr_block_chooser *chooser, tr_error *error)
{
    layer open[MOST_DEPTH] = {0};
    int32_t depth = 0;
    tr_slice key = {0};
    for (tr_token token; (token = tr_take_token(&source)).kind != TR_TOKEN_END; key = token.text) {
        layer *innermost = &open[tr_min(depth, MOST_DEPTH - 1)];
        if (tr_is_mark(token, "{")) {
            depth++;
        } else if (tr_is_mark(token, ":=")) {
            read_member(innermost, key, &source);
        } else if (tr_is_mark(token, "}") && depth > 0) {
            if (innermost->data.line > 0 && !offer(innermost, chooser, error)) {
                return false;
            }
            *innermost = (layer){0};
            depth--;
        }
    }
    return true;
}

bool tr_find_tiled_layers(tr_slice text, tr_block_chooser *chooser, tr_error *error)
{
    const bool is_xml = tr_from_first(tr_from_first(text, "<map"), "<layer").length > 0;
    if (!is_xml && tr_from_first(text, "\"tilelayer\"").length == 0) {
        return true;
    }
    if (tr_from_first(text, is_xml ? "<chunk" : "\"chunks\"").length > 0) {
        return TR_FAIL(error, 0,
                       _("this Tiled map is infinite; in Tiled's Map Properties, turn Infinite "
                         "off, and save it again"));
    }
    return (is_xml ? find_in_xml : find_in_objects)((tr_tokeniser){text, 1}, chooser, error);
}
