/* Arrays that grow. */
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool tr_reserve(void *address_of_items, size_t item_size, int32_t *capacity, int32_t needed)
{
    if (needed <= *capacity) {
        return true;
    }
    /* Doubling keeps the total of all the copying in proportion to the final size. */
    const int64_t larger = 2 * (int64_t)needed + 14;
    if (larger > INT32_MAX || (size_t)larger > SIZE_MAX / item_size) {
        return false;
    }
    /* The caller's pointer has another type than void *, so it is copied and not assigned. */
    void *items = NULL;
    memcpy((void *)&items, address_of_items, sizeof items);
    items = realloc(items, (size_t)larger * item_size);
    if (items == NULL) {
        return false;
    }
    memcpy(address_of_items, (void *)&items, sizeof items);
    *capacity = (int32_t)larger;
    return true;
}
