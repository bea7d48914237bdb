/* Writing damage down, and working out from it what still stands. */
#include "core/game/wall_store.h"

#include <stdlib.h>
#include <string.h>

#include "core/game/random.h"

enum {
    BUCKETS = 4096
};

typedef struct stored_damage {
    tr_damage damage;
    struct stored_damage *next; /* in its bucket */
    tr_square squares[];        /* damage.struck, then damage.before */
} stored_damage;

typedef struct {
    uint64_t fallen_hash; /* 0 if it holds nothing */
    uint64_t last_used;
    tr_remains remains;
} kept_arena;

struct tr_wall_store {
    const tr_map *map;
    int32_t cover;
    bool failed;
    stored_damage *buckets[BUCKETS]; /* so that an action played again is not written down again */

    const tr_damage *counted;
    tr_square_set counts; /* the strikes on each square, after `counted` */

    kept_arena kept[TR_KEPT_ARENAS];
    uint64_t uses;
};

static const tr_damage no_damage = {0};

tr_wall_store *tr_wall_store_new(const tr_map *map, int32_t cover)
{
    tr_wall_store *store = malloc(sizeof *store);
    if (store != NULL) {
        *store = (tr_wall_store){.map = map, .cover = cover, .counted = &no_damage};
    }
    return store;
}

void tr_wall_store_free(tr_wall_store *store)
{
    if (store == NULL) {
        return;
    }
    for (int i = 0; i < BUCKETS; i++) {
        for (stored_damage *stored = store->buckets[i], *next; stored != NULL; stored = next) {
            next = stored->next;
            free(stored);
        }
    }
    for (int i = 0; i < TR_KEPT_ARENAS; i++) {
        tr_remains_free(&store->kept[i].remains);
    }
    tr_square_set_free(&store->counts);
    free(store);
}

bool tr_wall_store_failed(const tr_wall_store *store)
{
    return store != NULL && (store->failed || store->counts.failed);
}

tr_walls tr_unbroken_walls(const tr_map *map, tr_wall_store *store)
{
    return (tr_walls){&map->arena, &no_damage, store};
}

static const tr_damage *common_past(const tr_damage *a, const tr_damage *b)
{
    while (a != b) {
        if (a->depth > b->depth) {
            a = a->earlier;
        } else {
            b = b->earlier;
        }
    }
    return a;
}

/* Takes back the strikes that are not in `wanted`, and adds those that are missing. */
static void count_strikes(tr_wall_store *store, const tr_damage *wanted)
{
    const tr_damage *common = common_past(store->counted, wanted);
    for (const tr_damage *undone = store->counted; undone != common; undone = undone->earlier) {
        for (int32_t i = undone->struck.count - 1; i >= 0; i--) {
            tr_put_square(&store->counts, undone->before[i]);
        }
    }
    /* This goes from the latest back. Counts only rise, so the highest is the one to keep. */
    for (const tr_damage *added = wanted; added != common; added = added->earlier) {
        for (int32_t i = 0; i < added->struck.count; i++) {
            const tr_square square = added->struck.squares[i];
            if (square.strikes > tr_strikes_on(&store->counts, square)) {
                tr_put_square(&store->counts, square);
            }
        }
    }
    store->counted = wanted;
}

/* A hash is the sum of these over its squares. Records hold it, so it must never change. */
static uint64_t square_hash(tr_square square)
{
    const uint64_t packed =
        (uint64_t)square.strikes << 42 | (uint64_t)square.row << 21 | (uint64_t)square.column;
    return square.strikes == 0 ? 0 : tr_mix(packed);
}

static bool is_same_damage(const tr_damage *a, const tr_damage *b)
{
    const size_t size = (size_t)a->struck.count * sizeof(tr_square);
    return a->earlier == b->earlier && a->struck.count == b->struck.count &&
           memcmp(a->struck.squares, b->struck.squares, size) == 0;
}

/* Takes `made`, and returns it or an equal that was there first. */
static const tr_damage *keep_damage(tr_wall_store *store, stored_damage *made)
{
    stored_damage **bucket = &store->buckets[made->damage.strikes_hash % BUCKETS];
    for (const stored_damage *old = *bucket; old != NULL; old = old->next) {
        if (is_same_damage(&old->damage, &made->damage)) {
            free(made);
            return &old->damage;
        }
    }
    made->next = *bucket;
    *bucket = made;
    return &made->damage;
}

void tr_strike_walls(tr_walls *walls, const tr_square_set *squares, int32_t strikes,
                     bool is_same_action)
{
    tr_wall_store *store = walls->store;
    const tr_damage *last = walls->damage;
    const int32_t carried = is_same_action ? last->struck.count : 0;
    const int32_t count = carried + squares->count;
    stored_damage *made = malloc(sizeof *made + 2 * (size_t)count * sizeof(tr_square));
    if (made == NULL || squares->failed) {
        store->failed = true;
        free(made);
        return;
    }
    tr_square *after = made->squares;
    tr_square *before = made->squares + count;
    tr_damage *damage = &made->damage;
    *damage = *last;
    damage->earlier = is_same_action ? last->earlier : last;
    damage->depth = damage->earlier->depth + 1;
    damage->struck = (tr_square_list){after, count};
    damage->before = before;
    for (int32_t i = 0; i < carried; i++) {
        after[i] = last->struck.squares[i];
        before[i] = last->before[i];
    }

    count_strikes(store, last);
    for (int32_t i = carried; i < count; i++) {
        before[i] = after[i] = squares->squares[i - carried];
        before[i].strikes = tr_strikes_on(&store->counts, before[i]);
        after[i].strikes = tr_min(store->cover, before[i].strikes + strikes);
        damage->strikes_hash += square_hash(after[i]) - square_hash(before[i]);
        damage->fallen_hash += after[i].strikes == store->cover ? square_hash(after[i]) : 0;
    }
    walls->damage = keep_damage(store, made);
}

tr_square_list tr_struck_squares(tr_walls walls)
{
    if (walls.store == NULL) {
        return (tr_square_list){0};
    }
    count_strikes(walls.store, walls.damage);
    return tr_squares_of(&walls.store->counts);
}

static bool find_remains(tr_remains *remains, tr_walls walls)
{
    const tr_square_list struck = tr_struck_squares(walls);
    tr_square_set fallen = {0};
    for (int32_t i = 0; i < struck.count; i++) {
        if (struck.squares[i].strikes == walls.store->cover) {
            tr_put_square(&fallen, struck.squares[i]);
        }
    }
    const bool found =
        !fallen.failed && tr_find_remains(remains, walls.store->map, tr_squares_of(&fallen));
    tr_square_set_free(&fallen);
    return found;
}

/* The arena with that hash, or else the one that has gone unused longest. */
static kept_arena *place_for(tr_wall_store *store, uint64_t fallen_hash)
{
    kept_arena *oldest = store->kept;
    for (kept_arena *kept = store->kept; kept < store->kept + TR_KEPT_ARENAS; kept++) {
        if (kept->fallen_hash == fallen_hash) {
            return kept;
        }
        oldest = kept->last_used < oldest->last_used ? kept : oldest;
    }
    return oldest;
}

const tr_arena *tr_standing_walls(tr_walls walls)
{
    const uint64_t fallen_hash = walls.damage->fallen_hash;
    if (fallen_hash == 0) {
        return walls.unbroken;
    }
    tr_wall_store *store = walls.store;
    kept_arena *kept = place_for(store, fallen_hash);
    if (kept->fallen_hash != fallen_hash) {
        store->failed = store->failed || !find_remains(&kept->remains, walls);
        kept->fallen_hash = store->failed ? 0 : fallen_hash;
    }
    kept->last_used = ++store->uses;
    return store->failed ? walls.unbroken : &kept->remains.arena;
}
