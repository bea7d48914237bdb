/* Finding the tile layers of a map from the Tiled editor, saved as TMX, JSON or Lua. */
#include <string.h>

#include "base/number.h"
#include "core/maps/import/chooser.h"
#include "core/maps/import/tokens.h"

enum {
    MOST_DEPTH = 16,
    TILE_BYTES = 4,
    MOST_LAYER_BYTES = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE * TILE_BYTES,
    MOST_INFLATED_BYTES = 64 * MOST_LAYER_BYTES, /* so that a small file cannot take long */
};

typedef struct {
    tr_slice name, width, encoding, compression, type, orientation;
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

static void decode_base64(tr_slice data, tr_text *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t i = 0; i < data.length; i++) {
        const char *digit = strchr(digits, data.start[i]);
        if (digit != NULL) {
            bits = (bits & 0xFF) << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            tr_text_add_slice(bytes, (tr_slice){&(char){(char)(bits >> bit_count & 0xFF)}, 1});
        }
    }
}

static bool inflate_layer(const layer *found, tr_block_chooser *chooser, tr_text *bytes,
                          tr_error *error)
{
    tr_inflater *inflate = chooser->options->inflate;
    if (inflate == NULL ||
        !(tr_is_word(found->compression, "zlib") || tr_is_word(found->compression, "gzip"))) {
        return TR_FAIL(error, found->data.line,
                       _("this Tiled layer is compressed; in Tiled's Map Properties, set the Tile "
                         "Layer Format to CSV, and save it again"));
    }
    tr_text packed = *bytes;
    *bytes = (tr_text){0};
    const bool is_sound = inflate(tr_text_slice(&packed), MOST_LAYER_BYTES, bytes);
    tr_text_free(&packed);
    chooser->inflated += bytes->length;
    if (chooser->inflated > MOST_INFLATED_BYTES) {
        return TR_FAIL(error, found->data.line,
                       _("this Tiled map has too many layers; save a copy with only the walls"));
    }
    return is_sound || TR_FAIL(error, found->data.line,
                               _("this Tiled layer is damaged; save it from Tiled again"));
}

/* Each tile is four bytes, the lowest first. */
static bool add_base64(tile_stream *tiles, const layer *found, tr_error *error)
{
    tr_text bytes = {0};
    decode_base64(found->data.rest, &bytes);
    const bool is_read =
        (found->compression.length == 0 || inflate_layer(found, tiles->chooser, &bytes, error)) &&
        (!bytes.failed || TR_OUT_OF_MEMORY(error));
    uint32_t tile = 0;
    for (size_t i = 0; is_read && i < bytes.length; i++) {
        tile = tile >> 8 | (uint32_t)(unsigned char)bytes.bytes[i] << 24;
        if (i % TILE_BYTES == TILE_BYTES - 1) {
            add_tile(tiles, tr_number_cell(tile));
        }
    }
    tr_text_free(&bytes);
    return is_read;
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
    if (!tr_is_word(found->encoding, "base64")) {
        add_numbers(&tiles, found->data);
    } else if (!add_base64(&tiles, found, error)) {
        return false;
    }
    if (tiles.count % tiles.width != 0 && !chooser->current->is_too_large) {
        return TR_FAIL(error, end.line,
                       _("this Tiled layer ends in the middle of a row; save it from Tiled again"));
    }
    tr_end_block(chooser, end.line);
    return true;
}

static void note_orientation(tr_block_chooser *chooser, tr_slice orientation)
{
    if (orientation.length > 0 && !tr_is_word(orientation, "orthogonal")) {
        chooser->slant = tr_excerpt(orientation);
    }
}

static bool advance_to(tr_tokeniser *source, const char *text)
{
    tr_advance(source, source->rest.length - tr_from_first(source->rest, text).length);
    return source->rest.length > 0;
}

static bool find_in_xml(tr_tokeniser source, tr_block_chooser *chooser, tr_error *error)
{
    note_orientation(chooser, attribute(tr_from_first(source.rest, "<map"), "orientation"));
    for (tr_slice rest = source.rest; (rest = tr_from_first(rest, "<objectgroup")).length > 0;) {
        tr_pass_over_objects(chooser, attribute(tr_take_until(&rest, '>'), "name"));
    }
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
    static const char *const keys[] = {"name",        "width", "encoding",
                                       "compression", "type",  "orientation"};
    tr_slice *const members[] = {&found->name,        &found->width, &found->encoding,
                                 &found->compression, &found->type,  &found->orientation};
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
            if (tr_is_word(innermost->type, "objectgroup")) {
                tr_pass_over_objects(chooser, innermost->name);
            }
            if (depth == 1) {
                note_orientation(chooser, innermost->orientation);
            }
            *innermost = (layer){0};
            depth--;
        }
    }
    return true;
}

bool tr_find_tiled_layers(tr_slice text, tr_block_chooser *chooser, tr_error *error)
{
    const tr_slice xml = tr_from_first(text, "<map");
    const bool is_xml =
        tr_from_first(xml, "<layer").length > 0 || tr_from_first(xml, "<objectgroup").length > 0;
    if (!is_xml && tr_from_first(text, "\"tilelayer\"").length == 0 &&
        tr_from_first(text, "\"objectgroup\"").length == 0) {
        return true;
    }
    if (tr_from_first(text, is_xml ? "<chunk" : "\"chunks\"").length > 0) {
        return TR_FAIL(error, 0,
                       _("this Tiled map is infinite; in Tiled's Map Properties, turn Infinite "
                         "off, and save it again"));
    }
    chooser->is_xml = is_xml;
    if (!(is_xml ? find_in_xml : find_in_objects)((tr_tokeniser){text, 1}, chooser, error)) {
        return false;
    }
    if (!tr_walls_are_objects(chooser)) {
        return true;
    }
    return chooser->count == 0
               ? TR_FAIL(error, 0,
                         _("the object layer '%s' cannot be read; draw the walls in a tile layer"),
                         chooser->objects.text)
               : TR_FAIL(error, 0,
                         _("the walls seem to be in the object layer '%s', which cannot be read; "
                           "draw them in a tile layer, or choose one of %s with 'tank-royale map "
                           "import FILE --layer NAME'"),
                         chooser->objects.text, tr_text_string(&chooser->names));
}
