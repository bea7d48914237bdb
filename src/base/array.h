/* Arrays that grow. */
#ifndef TR_BASE_ARRAY_H
#define TR_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Makes room for `needed` items. `items` is a pointer and `capacity` an int32_t, which start as
 * NULL and 0; the owner frees `items`. False if memory runs out, and then nothing has changed.
 *
 *     if (!TR_RESERVE(list->items, list->capacity, list->count + 1)) {
 *         return false;
 *     }
 *     list->items[list->count++] = item;
 */
#define TR_RESERVE(items, capacity, needed)                                                        \
    tr_reserve((void *)&(items), sizeof *(items), &(capacity), needed)

bool tr_reserve(void *address_of_items, size_t item_size, int32_t *capacity, int32_t needed);

#endif
