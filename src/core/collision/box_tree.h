/*
 * A tree of bounding boxes, for the rare map with thousands of walls in one cell of the index.
 * A ray along such a pile asks at each wall what lies beside it, and without the tree each answer
 * would look at them all.
 *
 *      +---------------------------------+
 *      | +-----------+   +-------------+ |     Each node is the box around its two children.
 *      | | ###  #### |   | ####  ##### | |     What misses a node misses every wall below it.
 *      | +-----------+   +-------------+ |
 *      +---------------------------------+
 */
#ifndef TR_CORE_COLLISION_BOX_TREE_H
#define TR_CORE_COLLISION_BOX_TREE_H

#include "core/collision/box.h"

typedef struct tr_box_tree tr_box_tree;

/* For one box or more. NULL if memory runs out; else end with free. */
tr_box_tree *tr_box_tree_new(const tr_box *boxes, int32_t count);

/* The index of the first of the boxes that overlaps `box`, or -1. */
int32_t tr_first_overlap(const tr_box_tree *tree, tr_box box);

#endif
