/* Finding a map by its name or its path. */
#include "system/store/map_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef TR_HAS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

#include "base/embedded.h"
#include "base/escape.h"
#include "base/keywords.h"
#include "base/utf8.h"
#include "core/formats/map_text.h"
#include "system/os/files.h"

static void add_own_maps(name_list *list)
{
    char *folder = user_path(DATA_FOLDER, "maps");
    name_list found;
    if (folder != NULL && list_names(folder, INT32_MAX, &found)) {
        tr_text path = {0};
        for (int32_t i = 0; i < found.count; i++) {
            const char *name = found.names[i];
            const bool is_backup = name[strlen(name) - 1] == '~';
            join_path(&path, folder, name);
            if (!is_backup && is_file(tr_text_string(&path))) {
                name_list_add(list, tr_text_string(&path));
            }
        }
        tr_text_free(&path);
        name_list_free(&found);
    }
    free(folder);
}

name_list list_maps(void)
{
    name_list list = {0};
    name_list_add(&list, CLASSIC_MAP);
    for (const tr_embedded *map = tr_embedded_maps; map->name != NULL; map++) {
        if (strcmp(map->name, CLASSIC_MAP) != 0) {
            name_list_add(&list, map->name);
        }
    }
    name_list_add(&list, RANDOM_MAP);
    name_list_add(&list, RANDOM_BRAWL_MAP);
    add_own_maps(&list);
    return list;
}

/* Only a path has a slash. */
int32_t first_own_map(const name_list *maps)
{
    int32_t first = 0;
    while (first < maps->count && strchr(maps->names[first], '/') == NULL) {
        first++;
    }
    return first;
}

/* The name is cleaned as a line of the file would be, so that it survives being written out. */
static void name_after_file(tr_map *map, const char *path)
{
    tr_text printable = {0};
    tr_text name = {0};
    tr_error ignored;
    tr_text_add_printable(&printable, stem_of(path));
    tr_decode_text(tr_text_slice(&printable), &name, &ignored);
    tr_set_map_label(map->name, sizeof map->name, tr_text_slice(&name));
    tr_text_free(&name);
    tr_text_free(&printable);
}

#ifdef TR_HAS_ZLIB
static bool inflate_with_zlib(tr_slice packed, size_t most, tr_text *bytes)
{
    z_stream stream = {.next_in = (const Bytef *)packed.start, .avail_in = (uInt)packed.length};
    int status = inflateInit2(&stream, MAX_WBITS + 32); /* the 32 accepts gzip's header too */
    while (status == Z_OK && stream.total_out <= most) {
        char block[1 << 14];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        tr_text_add_slice(bytes, (tr_slice){block, sizeof block - stream.avail_out});
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END;
}

tr_inflater *const zlib_inflater = inflate_with_zlib;
#else
tr_inflater *const zlib_inflater = NULL;
#endif

/* Imports the file if there are `options`, and otherwise opens it for `use`. */
static bool load_map_file(const char *path, tr_map_use use, const tr_import_options *options,
                          tr_map *map, tr_error *error)
{
    tr_text bytes = {0};
    const bool loaded =
        read_file(path, TR_MAX_MAP_BYTES, &bytes, error) &&
        (options != NULL ? tr_import_map(tr_text_slice(&bytes), options, map, error)
                         : tr_open_map(tr_text_slice(&bytes), use, zlib_inflater, map, error));
    tr_text_free(&bytes);
    if (loaded && map->name[0] == '\0') {
        name_after_file(map, path);
    }
    return loaded;
}

bool import_map_file(const char *path, const tr_import_options *options, tr_map *map,
                     tr_error *error)
{
    *map = (tr_map){0};
    tr_import_options with_zlib = *options;
    with_zlib.inflate = zlib_inflater;
    return load_map_file(path, TR_FOR_A_GAME, &with_zlib, map, error);
}

static bool fail_on_name(const char *name, const name_list *list, tr_error *error)
{
    tr_excerpted nearest = {RANDOM_MAP};
    for (int32_t i = 0; i < list->count; i++) {
        const tr_excerpted rival = tr_excerpt(stem_of(list->names[i]));
        const char *const pair[] = {nearest.text, rival.text};
        nearest = tr_nearest_word(stem_of(name), pair, 2) == 1 ? rival : nearest;
    }
    const char *const guess[] = {nearest.text};
    return TR_FAIL(error, 0,
                   _("there is no such map or file%s; 'tank-royale map list' names the maps"),
                   tr_did_you_mean(stem_of(name), guess, 1).text);
}

static bool load_own_map(const char *name, tr_map_use use, tr_map *map, tr_error *error)
{
    name_list list = list_maps();
    int32_t own = first_own_map(&list);
    while (own < list.count && !tr_is_word(stem_of(list.names[own]), name) &&
           !tr_is_word(tr_slice_of(file_name_of(list.names[own])), name)) {
        own++;
    }
    const bool loaded = own < list.count ? load_map_file(list.names[own], use, NULL, map, error)
                                         : fail_on_name(name, &list, error);
    name_list_free(&list);
    return loaded;
}

static bool load_for(tr_map_use use, const char *name_or_path, uint64_t seed, tr_map *map,
                     tr_error *error)
{
    *map = (tr_map){0};
    if (tr_is_built_in_map(name_or_path)) {
        return tr_load_built_in_map(name_or_path, seed, map, error);
    }
    struct stat status;
    if (stat(name_or_path, &status) != 0 && errno == ENOENT) {
        return load_own_map(name_or_path, use, map, error);
    }
    return load_map_file(name_or_path, use, NULL, map, error);
}

bool load_map(const char *name_or_path, uint64_t seed, tr_map *map, tr_error *error)
{
    return load_for(TR_FOR_A_GAME, name_or_path, seed, map, error);
}

bool load_map_for_walls(const char *name_or_path, uint64_t seed, tr_map *map, tr_error *error)
{
    return load_for(TR_FOR_ITS_WALLS, name_or_path, seed, map, error);
}

const char *map_description(const char *name_or_path, const tr_map *map)
{
    const bool is_ours = tr_is_built_in_map(name_or_path) && map->description[0] != '\0';
    return is_ours ? _(map->description) : map->description;
}
