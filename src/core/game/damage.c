/*
 * The store keeps the count of strikes for one list of blows at a time, with a log of what each
 * blow did. To answer for another state it undoes blows back to where the two lists part, and then
 * deals that state's. Standing walls cost more to work out, so the last few sets are kept.
 */
#include "core/game/damage.h"

#include <stdlib.h>
#include <string.h>

#include "core/game/random.h"
#include "core/game/remains.h"
#include "core/game/rules/cover.h"

enum {
    KEPT_REMAINS = 6,
    FIELD_BITS = 21, /* for each of a blow's x, y and radius */
};

/* Older blows form a tree, since an undo lets play branch. Node 0 is its root, and has no blow. */
typedef struct {
    uint64_t blow;
    int32_t parent, first_child, next_sibling;
} older_blow;

/* Entry n is the damage after n blows. */
typedef struct {
    uint64_t blow; /* the last of them */
    uint64_t fallen_hash, strikes_hash, blows_hash;
    int32_t strike_count;
} log_entry;

typedef struct {
    uint64_t fallen_hash; /* 0 if it holds nothing */
    uint64_t last_used;
    tr_remains remains;
} kept_remains;

typedef struct {
    tr_square *squares;
    int32_t count, capacity;
} square_array;

struct tr_wall_store {
    const tr_map *map;
    int32_t cover, burst_strikes;
    bool failed;

    older_blow *older;
    int32_t older_count, older_capacity;

    log_entry *log;
    int32_t log_count, log_capacity;
    square_array strikes; /* the squares that each logged blow struck, as it left them */
    square_array earlier; /* the same squares, as it found them */
    int32_t dealt;        /* how many of the logged blows are counted in `struck` */
    square_array struck;  /* sorted; an undone strike may leave a square with none */

    square_array scratch;
    kept_remains kept[KEPT_REMAINS];
    uint64_t uses;
};

/* Returns the array, with room for item number `index` unless the store has failed. */
static void *with_room(tr_wall_store *store, void *items, size_t size, int32_t index,
                       int32_t *capacity)
{
    if (index < *capacity) {
        return items;
    }
    void *larger = index < INT32_MAX / 4 ? realloc(items, (size_t)(2 * index + 16) * size) : NULL;
    store->failed = store->failed || larger == NULL;
    *capacity = larger != NULL ? 2 * index + 16 : *capacity;
    return larger != NULL ? larger : items;
}

static void insert(tr_wall_store *store, square_array *array, int32_t at, tr_square square)
{
    array->squares =
        with_room(store, array->squares, sizeof square, array->count, &array->capacity);
    if (!store->failed) {
        memmove(&array->squares[at + 1], &array->squares[at],
                (size_t)(array->count++ - at) * sizeof square);
        array->squares[at] = square;
    }
}

static tr_square_list list_of(const square_array *array)
{
    return (tr_square_list){array->squares, array->count};
}

/* Puts `square` into a sorted array, or over its old entry. Returns the strikes that it had. */
static int32_t put(tr_wall_store *store, square_array *array, tr_square square)
{
    const int32_t at = tr_find_square(list_of(array), square.column, square.row);
    if (at == array->count || tr_square_precedes(square, array->squares[at])) {
        insert(store, array, at, square);
        return 0;
    }
    const int32_t had = array->squares[at].strikes;
    array->squares[at] = square;
    return had;
}

tr_wall_store *tr_wall_store_new(const tr_map *map, int32_t cover, int32_t burst_strikes)
{
    tr_wall_store *store = malloc(sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    *store = (tr_wall_store){.map = map,
                             .cover = cover,
                             .burst_strikes = burst_strikes,
                             .older = calloc(1, sizeof(older_blow)),
                             .older_count = 1,
                             .older_capacity = 1,
                             .log = calloc(1, sizeof(log_entry)),
                             .log_count = 1,
                             .log_capacity = 1};
    if (store->older == NULL || store->log == NULL) {
        tr_wall_store_free(store);
        return NULL;
    }
    return store;
}

void tr_wall_store_free(tr_wall_store *store)
{
    if (store == NULL) {
        return;
    }
    for (int i = 0; i < KEPT_REMAINS; i++) {
        tr_remains_free(&store->kept[i].remains);
    }
    free(store->older);
    free(store->log);
    free(store->strikes.squares);
    free(store->earlier.squares);
    free(store->struck.squares);
    free(store->scratch.squares);
    free(store);
}

bool tr_wall_store_failed(const tr_wall_store *store)
{
    return store != NULL && store->failed;
}

/* A radius of 0 stands for a shot, and the centre is then its square's column and row. */
static uint64_t pack(tr_circle blow)
{
    const uint64_t field = UINT64_C(1) << FIELD_BITS;
    return (uint64_t)blow.radius * field * field | (uint64_t)blow.centre.y * field |
           (uint64_t)blow.centre.x;
}

static tr_circle unpack(uint64_t blow)
{
    const uint64_t mask = ((uint64_t)1 << FIELD_BITS) - 1;
    return (tr_circle){{(tr_length)(blow & mask), (tr_length)(blow >> FIELD_BITS & mask)},
                       (tr_length)(blow >> 2 * FIELD_BITS)};
}

/* Each hash is a sum of such terms, so that one term can be taken out again. */
static uint64_t blow_term(uint64_t blow, int32_t number)
{
    return tr_mix(tr_mix(blow + 1) + (uint64_t)number);
}

static uint64_t square_term(tr_square square)
{
    return square.strikes == 0
               ? 0
               : tr_mix(pack((tr_circle){{square.column, square.row}, square.strikes}));
}

static kept_remains *find_kept(tr_wall_store *store, uint64_t fallen_hash)
{
    for (kept_remains *kept = store->kept; kept < store->kept + KEPT_REMAINS; kept++) {
        if (kept->fallen_hash == fallen_hash) {
            if (kept->last_used != store->uses) {
                kept->last_used = ++store->uses;
            }
            return kept;
        }
    }
    return NULL;
}

/* The walls that stand after the blows dealt. */
static const tr_arena *standing_walls(tr_wall_store *store)
{
    const uint64_t fallen_hash = store->log[store->dealt].fallen_hash;
    if (fallen_hash == 0 || store->failed) {
        return &store->map->arena;
    }
    kept_remains *kept = find_kept(store, fallen_hash);
    if (kept != NULL) {
        return &kept->remains.arena;
    }
    kept = store->kept;
    for (int i = 1; i < KEPT_REMAINS; i++) {
        kept = store->kept[i].last_used < kept->last_used ? &store->kept[i] : kept;
    }
    store->scratch.count = 0;
    for (int32_t i = 0; i < store->struck.count; i++) {
        if (store->struck.squares[i].strikes == store->cover) {
            insert(store, &store->scratch, store->scratch.count, store->struck.squares[i]);
        }
    }
    store->failed =
        store->failed || !tr_find_remains(&kept->remains, store->map, list_of(&store->scratch));
    kept->fallen_hash = store->failed ? 0 : fallen_hash;
    kept->last_used = ++store->uses;
    return store->failed ? &store->map->arena : &kept->remains.arena;
}

static void note_square(void *context, tr_square square)
{
    tr_wall_store *store = context;
    put(store, &store->scratch, square);
}

/* Deals a blow that is not in the log, which loses whatever could have been redone. */
static void deal(tr_wall_store *store, uint64_t blow)
{
    const tr_circle burst = unpack(blow);
    const tr_arena *arena = burst.radius > 0 ? standing_walls(store) : NULL;
    store->scratch.count = 0;
    if (arena != NULL) {
        tr_visit_squares_in_burst(store->map, arena, burst, note_square, store);
    } else {
        note_square(store, (tr_square){burst.centre.x, burst.centre.y, 0});
    }
    log_entry entry = store->log[store->dealt];
    store->strikes.count = store->earlier.count = entry.strike_count;
    for (int32_t i = 0; i < store->scratch.count; i++) {
        tr_square before = store->scratch.squares[i];
        tr_square after = before;
        before.strikes = put(store, &store->struck, before);
        after.strikes =
            tr_min(store->cover, before.strikes + (arena != NULL ? store->burst_strikes : 1));
        put(store, &store->struck, after);
        insert(store, &store->earlier, store->earlier.count, before);
        insert(store, &store->strikes, store->strikes.count, after);
        entry.strikes_hash += square_term(after) - square_term(before);
        entry.fallen_hash += after.strikes == store->cover ? square_term(after) : 0;
    }
    entry.blow = blow;
    entry.blows_hash += blow_term(blow, store->dealt);
    entry.strike_count = store->strikes.count;
    store->log = with_room(store, store->log, sizeof entry, store->dealt + 1, &store->log_capacity);
    if (!store->failed) {
        store->log[++store->dealt] = entry;
        store->log_count = store->dealt + 1;
    }
}

/* Undoes or redoes logged blows until `dealt` of them count. */
static void seek(tr_wall_store *store, int32_t dealt)
{
    const int32_t from = store->log[store->dealt].strike_count;
    const int32_t to = store->log[dealt].strike_count;
    for (int32_t i = from - 1; i >= to; i--) {
        put(store, &store->struck, store->earlier.squares[i]);
    }
    for (int32_t i = from; i < to; i++) {
        put(store, &store->struck, store->strikes.squares[i]);
    }
    store->dealt = dealt;
}

/* Makes the blows dealt those of `damage`. False if the store has failed. */
static bool catch_up(tr_wall_store *store, const tr_damage *damage)
{
    const int32_t count = damage->blow_count;
    store->log = with_room(store, store->log, sizeof *store->log, count, &store->log_capacity);
    if (store->failed) {
        return false;
    }
    /* Go back to where the lists agree, and leave the blows passed in the log, to be dealt. */
    int32_t shared = count;
    int32_t older = damage->older;
    uint64_t hash = damage->blows_hash;
    while (shared >= store->log_count || store->log[shared].blows_hash != hash) {
        const bool is_recent = shared > count - TR_RECENT_BLOWS;
        const uint64_t blow =
            is_recent ? damage->recent[(shared - 1) % TR_RECENT_BLOWS] : store->older[older].blow;
        older = is_recent ? older : store->older[older].parent;
        store->log[shared--].blow = blow;
        hash -= blow_term(blow, shared);
    }
    seek(store, shared);
    while (store->dealt < count && !store->failed) {
        deal(store, store->log[store->dealt + 1].blow);
    }
    return !store->failed;
}

/* The node for `blow` after `parent`. Playing the same blows again finds the same nodes. */
static int32_t keep_older(tr_wall_store *store, int32_t parent, uint64_t blow)
{
    for (int32_t child = store->older[parent].first_child; child != 0;
         child = store->older[child].next_sibling) {
        if (store->older[child].blow == blow) {
            return child;
        }
    }
    store->older = with_room(store, store->older, sizeof *store->older, store->older_count,
                             &store->older_capacity);
    if (store->failed) {
        return parent;
    }
    store->older[store->older_count] =
        (older_blow){blow, parent, 0, store->older[parent].first_child};
    store->older[parent].first_child = store->older_count;
    return store->older_count++;
}

static void add_blow(tr_wall_store *store, tr_damage *damage, uint64_t blow)
{
    if (!catch_up(store, damage)) {
        return;
    }
    const int32_t number = damage->blow_count;
    if (number + 1 < store->log_count && store->log[number + 1].blow == blow) {
        seek(store, number + 1);
    } else {
        deal(store, blow);
    }
    const log_entry *entry = &store->log[store->dealt];
    if (store->failed || entry->strike_count == store->log[number].strike_count) {
        return;
    }
    uint64_t *place = &damage->recent[number % TR_RECENT_BLOWS];
    if (number >= TR_RECENT_BLOWS) {
        damage->older = keep_older(store, damage->older, *place);
    }
    *place = blow;
    damage->blow_count++;
    damage->fallen_hash = entry->fallen_hash;
    damage->strikes_hash = entry->strikes_hash;
    damage->blows_hash = entry->blows_hash;
}

void tr_damage_square(tr_wall_store *store, tr_damage *damage, tr_square square)
{
    add_blow(store, damage, pack((tr_circle){{square.column, square.row}, 0}));
}

void tr_damage_in_burst(tr_wall_store *store, tr_damage *damage, tr_circle burst)
{
    if (store->burst_strikes > 0) {
        add_blow(store, damage, pack(burst));
    }
}

const tr_arena *tr_walls_after(tr_wall_store *store, const tr_damage *damage)
{
    if (damage->fallen_hash == 0) {
        return &store->map->arena;
    }
    const kept_remains *kept = find_kept(store, damage->fallen_hash);
    if (kept != NULL) {
        return &kept->remains.arena;
    }
    catch_up(store, damage);
    return standing_walls(store);
}

tr_square_list tr_squares_after(tr_wall_store *store, const tr_damage *damage)
{
    if (!catch_up(store, damage)) {
        return (tr_square_list){0};
    }
    square_array *struck = &store->struck;
    int32_t kept = 0;
    for (int32_t i = 0; i < struck->count; i++) {
        if (struck->squares[i].strikes > 0) {
            struck->squares[kept++] = struck->squares[i];
        }
    }
    struck->count = kept;
    return list_of(struck);
}

tr_square_list tr_strikes_since(tr_wall_store *store, const tr_damage *damage, int32_t first_blow)
{
    if (first_blow == damage->blow_count || !catch_up(store, damage)) {
        return (tr_square_list){0};
    }
    const int32_t first = store->log[first_blow].strike_count;
    return (tr_square_list){&store->strikes.squares[first],
                            store->log[damage->blow_count].strike_count - first};
}
