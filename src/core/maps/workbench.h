/* A map being worked on, with undo and redo. Each revision is a whole map. */
#ifndef TR_CORE_MAPS_WORKBENCH_H
#define TR_CORE_MAPS_WORKBENCH_H

#include "core/game/action.h"
#include "core/maps/map_edit.h"

enum {
    TR_MAX_REVISIONS = 1000 /* beyond this the oldest are forgotten; sooner on a very large map */
};

typedef struct {
    tr_map map;
    int32_t edit;    /* which edit made it, from 1; driving and turning are not edits */
    bool is_a_drive; /* it differs from the one before only in how tanks stand */
} tr_revision;

typedef struct {
    tr_revision *revisions[TR_MAX_REVISIONS];
    int32_t count, current;
    int32_t edits_made, edit_saved;
} tr_workbench;

/* Works on a copy of `map`. False if memory runs out; else end with tr_workbench_free. */
bool tr_workbench_init(tr_workbench *bench, const tr_map *map);
void tr_workbench_free(tr_workbench *bench);

/* Valid until the bench next changes. */
const tr_map *tr_workbench_map(const tr_workbench *bench);

/* If it fails, nothing changes. */
bool tr_workbench_edit(tr_workbench *bench, tr_edit edit, tr_error *error);

/* Moves and turns a tank, unchecked. One undo takes back a whole run of these. */
bool tr_workbench_drive(tr_workbench *bench, int32_t tank, tr_box hull, tr_angle cannon);

/* False if there is nothing to undo, or to redo. */
bool tr_workbench_undo(tr_workbench *bench);
bool tr_workbench_redo(tr_workbench *bench);

/* Every revision takes the name and the description that the map was saved with. */
void tr_workbench_mark_saved(tr_workbench *bench, const char *name, const char *description);
bool tr_workbench_is_unsaved(const tr_workbench *bench);

/* The rest, in free_drive.c, moves a map's tank with no game on: no turns, and no rams. */

typedef struct {
    tr_box hull;          /* where the tank now is */
    tr_obstacle obstacle; /* what kept it from moving at all, or nothing */
} tr_drive_result;

/* One step up, left, down or right. */
tr_drive_result tr_drive(const tr_map *map, int32_t tank, tr_action_kind way, tr_physics physics);

/*
 * A step's length along `heading`, to the nearest hundredth, or less if a wall is close. On a grid,
 * to the nearest of the eight cells around.
 */
tr_drive_result tr_drive_towards(const tr_map *map, int32_t tank, tr_angle heading,
                                 tr_physics physics);

#endif
