/* Building the tree of bounding boxes, and searching it. */
#include "core/collision/box_tree.h"

#include <stdlib.h>

typedef struct {
    tr_box box;
    int32_t first; /* the least index among the boxes in it */
} node;

/* The root is node 1, node n has children 2n and 2n + 1, and the leaves begin at node `count`. */
struct tr_box_tree {
    int32_t count;
    node nodes[];
};

/* Z-order keeps neighbours together: compare along the axis whose values differ in a higher bit. */
static int compare_in_z_order(const void *one, const void *other)
{
    const tr_point a = tr_centre(((const node *)one)->box);
    const tr_point b = tr_centre(((const node *)other)->box);
    const uint32_t x_bits = (uint32_t)(a.x ^ b.x);
    const uint32_t y_bits = (uint32_t)(a.y ^ b.y);
    const bool by_y = x_bits < y_bits && x_bits < (x_bits ^ y_bits);
    return by_y ? a.y - b.y : a.x - b.x;
}

tr_box_tree *tr_box_tree_new(const tr_box *boxes, int32_t count)
{
    tr_box_tree *tree = malloc(sizeof *tree + 2 * (size_t)count * sizeof(node));
    if (tree == NULL) {
        return NULL;
    }
    tree->count = count;
    node *nodes = tree->nodes;
    for (int32_t i = 0; i < count; i++) {
        nodes[count + i] = (node){boxes[i], i};
    }
    qsort(&nodes[count], (size_t)count, sizeof *nodes, compare_in_z_order);
    for (int32_t n = count - 1; n >= 1; n--) {
        const node *children = &nodes[2 * n];
        nodes[n] = (node){tr_bounding_box(children[0].box, children[1].box),
                          tr_min(children[0].first, children[1].first)};
    }
    return tree;
}

/* The lesser of `best` and the first overlap below node `n`. It goes at most 31 calls deep. */
static int32_t search(const tr_box_tree *tree, int32_t n, tr_box box, int32_t best)
{
    const node *nodes = tree->nodes;
    if (nodes[n].first >= best || !tr_overlap(nodes[n].box, box)) {
        return best;
    }
    if (n >= tree->count) {
        return nodes[n].first;
    }
    const int32_t likelier = nodes[2 * n].first == nodes[n].first ? 0 : 1;
    best = search(tree, 2 * n + likelier, box, best);
    return search(tree, 2 * n + 1 - likelier, box, best);
}

int32_t tr_first_overlap(const tr_box_tree *tree, tr_box box)
{
    const int32_t first = search(tree, 1, box, tree->count);
    return first < tree->count ? first : -1;
}
