/* Collecting blocks of cells, and judging which is the map. */
#include "core/maps/import/chooser.h"

#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "core/maps/import/legend.h"
#include "core/maps/import/tokens.h"

enum {
    MOST_NAMES = 8
};

/* Signs that a block is the map. Each outweighs all those below it together. */
enum {
    HAS_WALLS_AND_FLOOR = 16,
    NOT_NAMED_AS_SCENERY = 8,
    NAMED_AS_WALLS = 4,
    NAMED_AS_MAP = 2,
    ENCLOSED = 1,
};

void tr_begin_block(tr_block_chooser *chooser, tr_layout layout, tr_slice name, int32_t line)
{
    tr_block *block = chooser->current;
    block->layout = layout;
    block->name = name;
    block->first_line = line;
    block->has_size_line = block->is_too_large = false;
    block->bad_line = block->columns = block->rows = chooser->column = 0;
}

void tr_add_cell(tr_block_chooser *chooser, tr_cell cell)
{
    tr_block *block = chooser->current;
    if (block->rows == TR_MAX_GRID_SIDE || chooser->column == TR_MAX_GRID_SIDE) {
        block->is_too_large = true;
    } else {
        block->cells[block->rows][chooser->column++] = cell;
    }
}

void tr_end_row(tr_block_chooser *chooser)
{
    tr_block *block = chooser->current;
    if (block->rows < TR_MAX_GRID_SIDE) {
        block->lengths[block->rows++] = chooser->column;
        block->columns = tr_max(block->columns, chooser->column);
    }
    chooser->column = 0;
}

static bool mentions(tr_slice name, const char *words)
{
    for (tr_slice rest = tr_slice_of(words); rest.length > 0;) {
        const tr_excerpted word = tr_excerpt(tr_take_word(&rest));
        if (tr_from_first(name, word.text).length > 0) {
            return true;
        }
    }
    return false;
}

/* As in "ground_2" or "darkGround", but not "Midground". `start` is in small letters. */
static bool has_word_that_begins(tr_slice name, const char *start)
{
    const size_t at = name.length - tr_from_first(name, start).length;
    const bool follows_letter = at > 0 && name.start[at - 1] >= 'a' && name.start[at - 1] <= 'z';
    return at < name.length && (!follows_letter || name.start[at] != start[0]);
}

static bool is_named_as_scenery(tr_slice name)
{
    static const char words[] =
        "background floor ceil decor textur sprite palette colo font glyph kernel";
    return !mentions(name, "colli foreground") &&
           (mentions(name, words) || has_word_that_begins(name, "ground") ||
            has_word_that_begins(name, "tex"));
}

static bool is_named_as_walls(tr_slice name)
{
    return mentions(name, "wall colli solid block obstacle") && !is_named_as_scenery(name);
}

/* Levels in plain text are all alike, so there the first that has walls and floor wins. */
static int32_t likelihood(const tr_block *block, tr_slice name, const tr_import_options *options)
{
    const tr_legend legend = tr_make_legend(block, options);
    const int32_t known = legend.walls + legend.floor;
    const bool is_map = legend.walls > 0 && legend.floor > 1 && legend.unknown < known;
    int32_t score = is_map ? HAS_WALLS_AND_FLOOR : 0;
    if (block->layout >= TR_CODE_ARRAY) {
        score += is_named_as_scenery(name) ? 0 : NOT_NAMED_AS_SCENERY;
        score += is_named_as_walls(name) ? NAMED_AS_WALLS : 0;
        score += mentions(name, "map level maze world grid stage board room") ? NAMED_AS_MAP : 0;
        score += legend.is_enclosed ? ENCLOSED : 0;
    }
    return score + 1;
}

/* 0 unless it is the block that was asked for. A name counts for more than a number. */
static int32_t match_with(tr_slice name, int32_t number, const char *wanted)
{
    if (name.length > 0 && tr_is_word(name, wanted)) {
        return 2;
    }
    return strcmp(wanted, tr_write_decimal(number, 0, 0).text) == 0 ? 1 : 0;
}

static void add_name(tr_block_chooser *chooser, tr_slice name)
{
    if (chooser->count <= MOST_NAMES) {
        tr_text_printf(&chooser->names, "%s%d", chooser->count > 1 ? ", " : "",
                       (int)chooser->count);
        if (name.length > 0) {
            tr_text_printf(&chooser->names, " '%s'", tr_excerpt(name).text);
        }
    } else if (chooser->count == MOST_NAMES + 1) {
        tr_text_add(&chooser->names, ", ...");
    }
}

/* Levels come in order, but layers and nameless tables do not. */
static bool order_settles_tie(const tr_block *block, int32_t score)
{
    const int32_t signs_of_map = NAMED_AS_WALLS | NAMED_AS_MAP | ENCLOSED;
    return block->layout < TR_CODE_ARRAY ||
           (block->layout != TR_TILED_LAYER && ((score - 1) & signs_of_map) != 0);
}

void tr_end_block(tr_block_chooser *chooser, int32_t last_line)
{
    tr_block *block = chooser->current;
    if (tr_min(block->columns, block->rows) < TR_LEAST_BLOCK_SIDE) {
        return;
    }
    block->last_line = last_line;
    chooser->count++;
    tr_text unescaped = {0};
    tr_add_unescaped(&unescaped, block->name, chooser->is_xml);
    const tr_slice name = block->layout >= TR_CODE_ARRAY ? tr_text_slice(&unescaped) : block->name;
    add_name(chooser, name);
    const char *wanted = chooser->options->layer;
    const int32_t score = wanted != NULL ? match_with(name, chooser->count, wanted)
                                         : likelihood(block, name, chooser->options);
    tr_text_free(&unescaped);
    if (score > chooser->best_score) {
        chooser->current = chooser->best;
        chooser->best = block;
        chooser->best_score = score;
        chooser->best_number = chooser->count;
        chooser->is_tied = false;
    } else if (score == chooser->best_score && wanted == NULL) {
        chooser->is_tied = !order_settles_tie(block, score);
    }
}

/* The shapes of a single tile are in such a layer too, which has no name. */
void tr_pass_over_objects(tr_block_chooser *chooser, tr_slice name)
{
    if (name.length > 0 && (chooser->objects.text[0] == '\0' || is_named_as_walls(name))) {
        tr_text unescaped = {0};
        tr_add_unescaped(&unescaped, name, chooser->is_xml);
        chooser->objects = tr_excerpt(tr_text_slice(&unescaped));
        tr_text_free(&unescaped);
    }
}

bool tr_walls_are_objects(const tr_block_chooser *chooser)
{
    const tr_slice name = tr_slice_of(chooser->objects.text);
    return name.length > 0 &&
           (chooser->count == 0 || (chooser->options->layer == NULL && is_named_as_walls(name) &&
                                    ((chooser->best_score - 1) & NAMED_AS_WALLS) == 0));
}
