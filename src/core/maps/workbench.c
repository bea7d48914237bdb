/* The list of revisions. */
#include "core/maps/workbench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* About 64 MB. */
enum {
    MOST_WALLS_KEPT = 32 * TR_MAX_WALLS
};

static void free_revision(tr_revision *revision)
{
    tr_map_free(&revision->map);
    free(revision);
}

static void keep_first(tr_workbench *bench, int32_t count)
{
    while (bench->count > count) {
        free_revision(bench->revisions[--bench->count]);
    }
}

static bool is_full(const tr_workbench *bench)
{
    int32_t walls = 0;
    for (int32_t i = 0; i < bench->count; i++) {
        const tr_map *map = &bench->revisions[i]->map;
        walls += map->wall_count + map->crate_count + map->arena.columns * map->arena.rows / 8;
    }
    return bench->count == TR_MAX_REVISIONS || walls > MOST_WALLS_KEPT;
}

/* Takes over the revision's map, even if memory runs out. What could be redone is dropped. */
static bool add_revision(tr_workbench *bench, tr_revision *revision)
{
    tr_revision *kept = malloc(sizeof *kept);
    if (kept == NULL) {
        tr_map_free(&revision->map);
        return false;
    }
    *kept = *revision;
    keep_first(bench, bench->current + 1);
    while (bench->count > 0 && is_full(bench)) {
        free_revision(bench->revisions[0]);
        bench->count--;
        memmove(bench->revisions, bench->revisions + 1,
                (size_t)bench->count * sizeof(tr_revision *));
    }
    bench->current = bench->count;
    bench->revisions[bench->count++] = kept;
    return true;
}

bool tr_workbench_init(tr_workbench *bench, const tr_map *map)
{
    *bench = (tr_workbench){0};
    tr_revision first = {0};
    return tr_map_copy(&first.map, map) && add_revision(bench, &first);
}

void tr_workbench_free(tr_workbench *bench)
{
    keep_first(bench, 0);
}

const tr_map *tr_workbench_map(const tr_workbench *bench)
{
    return &bench->revisions[bench->current]->map;
}

bool tr_workbench_edit(tr_workbench *bench, tr_edit edit, tr_error *error)
{
    tr_revision next = {.edit = ++bench->edits_made};
    return tr_edit_map(tr_workbench_map(bench), edit, &next.map, error) &&
           (add_revision(bench, &next) || TR_OUT_OF_MEMORY(error));
}

bool tr_workbench_drive(tr_workbench *bench, int32_t tank, tr_box hull, tr_angle cannon)
{
    const tr_revision *now = bench->revisions[bench->current];
    if (!now->is_a_drive) {
        tr_revision next = {.edit = now->edit, .is_a_drive = true};
        if (!tr_map_copy(&next.map, &now->map) || !add_revision(bench, &next)) {
            return false;
        }
    }
    tr_tank_plan *plan = &bench->revisions[bench->current]->map.tanks[tank];
    plan->hull = hull;
    plan->cannon = cannon;
    keep_first(bench, bench->current + 1);
    return true;
}

bool tr_workbench_undo(tr_workbench *bench)
{
    const bool can = bench->current > 0;
    bench->current -= can ? 1 : 0;
    return can;
}

bool tr_workbench_redo(tr_workbench *bench)
{
    const bool can = bench->current + 1 < bench->count;
    bench->current += can ? 1 : 0;
    return can;
}

void tr_workbench_mark_saved(tr_workbench *bench, const char *name, const char *description)
{
    for (int32_t i = 0; i < bench->count; i++) {
        tr_map *map = &bench->revisions[i]->map;
        snprintf(map->name, sizeof map->name, "%s", name);
        snprintf(map->description, sizeof map->description, "%s", description);
    }
    bench->edit_saved = bench->revisions[bench->current]->edit;
}

bool tr_workbench_is_unsaved(const tr_workbench *bench)
{
    return bench->revisions[bench->current]->edit != bench->edit_saved;
}
