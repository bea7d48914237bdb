/*
 * Dijkstra's search over the states of one turn, with credits for distance. It takes every action
 * that brings the spending to 0, then to 1, and so on, so the first total with a win is the par.
 * It knows no rule: each action goes through tr_apply, and equal states are merged by their hash.
 */
#include "core/missions/par.h"

#include <stdlib.h>

#include "core/computer/aim.h"
#include "core/game/random.h"
#include "core/game/rules/lob.h"

enum {
    SLOTS = 1 << 19,
    MOST_NODES = SLOTS / 2,
    TRIES_BETWEEN_QUESTIONS = 64,
    NO_NODE = -1,
    NEVER = -1,
    /* The muzzle changes sides here, so no window is cut in two by starting here. */
    FIRST_DEGREE = -45,
};

/* A state takes kilobytes, so a node holds only the action that leads to it. */
typedef struct {
    uint64_t key; /* 0 for an action that leads nowhere */
    int32_t parent, depth;
    tr_action action;
    int32_t spent, window;
    int32_t spent_with_shot, spent_with_lob; /* or NEVER */
    bool is_won;
} node;

typedef struct {
    tr_state first;
    node *nodes;
    int32_t count;
    int32_t *slots; /* a hash table of indexes into `nodes`, from 1 */
    int32_t spent;  /* the total that is being searched */
    int32_t most_spent;
    int64_t tries;
    tr_patience patience;
    bool gave_up;
} search;

static int32_t spent_with(const tr_state *state, int32_t spent, tr_action_kind kind)
{
    const tr_action attack = {.kind = kind, .distance = 1};
    return tr_refusal_of(state, attack) == TR_ALLOWED ? spent + tr_cost_of(state, kind) : NEVER;
}

/* Where a cannon points decides nothing, so states that differ only in that are one. */
static node node_for(tr_state *state, int32_t spent)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        state->tanks[tank].cannon = 0;
    }
    return (node){.key = tr_mix(tr_state_hash(state) + (uint64_t)spent) | 1,
                  .parent = NO_NODE,
                  .spent = spent,
                  .window = 360,
                  .spent_with_shot = spent_with(state, spent, TR_FIRE),
                  .spent_with_lob = spent_with(state, spent, TR_LOB),
                  .is_won = state->winner == 0};
}

/* Of two ways to one state, the one with the wider window is kept. */
static void add_node(search *all, node added)
{
    if (added.key == 0) {
        return;
    }
    size_t slot = (size_t)(added.key >> 1) % SLOTS;
    while (all->slots[slot] > 0 && all->nodes[all->slots[slot] - 1].key != added.key) {
        slot = (slot + 1) % SLOTS;
    }
    if (all->slots[slot] > 0) {
        node *known = &all->nodes[all->slots[slot] - 1];
        *known = added.window > known->window && added.depth <= known->depth ? added : *known;
    } else if (all->count == MOST_NODES || added.depth > TR_LONGEST_SOLUTION) {
        all->gave_up = true;
    } else {
        all->nodes[all->count++] = added;
        all->slots[slot] = all->count;
        all->most_spent = tr_max(tr_max(all->most_spent, added.spent),
                                 tr_max(added.spent_with_shot, added.spent_with_lob));
    }
}

/* `before` is the state of the node `parent`. */
static node try_action(search *all, int32_t parent, const tr_state *before, tr_action action)
{
    if (++all->tries % TRIES_BETWEEN_QUESTIONS == 0 && all->patience.goes_on != NULL) {
        const int32_t percent = tr_min(99, 100 * all->spent / (all->first.credits[0] + 1));
        all->gave_up = all->gave_up || !all->patience.goes_on(all->patience.context, percent);
    }
    tr_state after = *before;
    tr_outcome outcome;
    tr_apply(&after, action, &outcome, NULL);
    const bool is_lost = after.winner != 0 && (after.winner != TR_STILL_PLAYING || after.turn > 1);
    if (tr_changed_nothing(outcome.result) || is_lost) {
        return (node){0};
    }
    const node *from = &all->nodes[parent];
    node next = node_for(&after, from->spent + outcome.cost);
    next.parent = parent;
    next.depth = from->depth + 1;
    next.action = action;
    next.window = from->window;
    return next;
}

/* Turns the cannon once round. Each run of angles that do the same is one node, at its middle. */
static void sweep(search *all, int32_t parent, const tr_state *before, tr_action attack, int stride)
{
    node run = {0};
    int run_start = FIRST_DEGREE;
    for (int degree = FIRST_DEGREE; degree <= FIRST_DEGREE + 360 && !all->gave_up;
         degree += stride) {
        attack.angle = degree * TR_DEGREE;
        const node next =
            degree < FIRST_DEGREE + 360 ? try_action(all, parent, before, attack) : (node){0};
        if (next.key != run.key) {
            const int width = degree - stride - run_start;
            run.window = tr_min(run.window, width);
            run.action.angle = tr_reduced((run_start + width / stride / 2 * stride) * TR_DEGREE);
            add_node(all, run);
            run = next;
            run_start = degree;
        }
    }
}

/* Returns how many actions lead to the node. */
static int32_t actions_to(const search *all, int32_t index, tr_action *actions)
{
    int32_t count = 0;
    for (int32_t at = index; at > 0; at = all->nodes[at].parent) {
        count++;
    }
    for (int32_t at = index, left = count; at > 0; at = all->nodes[at].parent) {
        actions[--left] = all->nodes[at].action;
    }
    return count;
}

static tr_state state_of(const search *all, int32_t index)
{
    tr_action actions[TR_LONGEST_SOLUTION] = {{0}};
    const int32_t count = actions_to(all, index, actions);
    tr_state state = all->first;
    for (int32_t i = 0; i < count; i++) {
        tr_outcome outcome;
        tr_apply(&state, actions[i], &outcome, NULL);
    }
    return state;
}

/* Steps are few, and are tried at once. Shots and lobs wait until the search meets their price. */
static void expand(search *all, int32_t index)
{
    const node at = all->nodes[index];
    const int32_t spent = all->spent;
    if (at.spent != spent && at.spent_with_shot != spent && at.spent_with_lob != spent) {
        return;
    }
    const tr_state state = state_of(all, index);
    const tr_map *map = state.setup->map;
    for (tr_action_kind way = TR_UP; at.spent == spent && way <= TR_RIGHT; way++) {
        add_node(all, try_action(all, index, &state, (tr_action){.kind = way}));
    }
    for (int32_t tank = 1; at.spent == spent && tank <= tr_team_size(map, 0); tank++) {
        add_node(all,
                 try_action(all, index, &state, (tr_action){.kind = TR_CHOOSE, .number = tank}));
    }
    if (at.spent_with_shot == spent) {
        sweep(all, index, &state, (tr_action){.kind = TR_FIRE}, 1);
    }
    const tr_length step = map->tanks[tr_active_tank(&state)].step;
    const tr_length longest =
        tr_min(tr_longest_lob(&state), tr_length_of((tr_vector){map->width, map->height}));
    for (tr_length far = step; at.spent_with_lob == spent && far <= longest; far += step) {
        sweep(all, index, &state, (tr_action){.kind = TR_LOB, .distance = far},
              TR_LOB_GRID_DEGREES);
    }
}

/* Among those that have spent the present total; or NO_NODE. */
static int32_t widest_win(const search *all)
{
    int32_t best = NO_NODE;
    for (int32_t i = 0; i < all->count; i++) {
        const node *at = &all->nodes[i];
        if (at->is_won && at->spent == all->spent &&
            (best == NO_NODE || at->window > all->nodes[best].window)) {
            best = i;
        }
    }
    return best;
}

bool tr_find_par(const tr_setup *setup, tr_patience patience, tr_proof *proof, tr_error *error)
{
    search all = {.first = tr_first_state(setup),
                  .nodes = malloc(MOST_NODES * sizeof(node)),
                  .slots = calloc(SLOTS, sizeof(int32_t)),
                  .patience = patience};
    if (all.nodes == NULL || all.slots == NULL) {
        free(all.nodes);
        free(all.slots);
        return TR_OUT_OF_MEMORY(error);
    }
    *proof = (tr_proof){.credits = all.first.credits[0]};
    add_node(&all, node_for(&all.first, 0));
    for (; all.spent <= all.most_spent && proof->par == 0 && !all.gave_up; all.spent++) {
        for (int32_t i = 0; i < all.count && !all.gave_up; i++) {
            expand(&all, i);
        }
        const int32_t win = widest_win(&all);
        if (win != NO_NODE) {
            proof->par = all.spent;
            proof->count = actions_to(&all, win, proof->actions);
            proof->window = all.nodes[win].window;
        }
    }
    free(all.nodes);
    free(all.slots);
    if (tr_wall_store_failed(setup->wall_store)) {
        return TR_OUT_OF_MEMORY(error);
    }
    return !all.gave_up || TR_FAIL(error, 0,
                                   _("this puzzle is too large to search; give it fewer credits, "
                                     "shells, bricks or tanks"));
}

bool tr_prove_puzzle(tr_mission *puzzle, tr_patience patience, tr_proof *proof, tr_error *error)
{
    tr_match *match = tr_start_mission(puzzle, error);
    const bool is_searched = match != NULL && tr_find_par(&match->setup, patience, proof, error);
    tr_match_free(match);
    if (!is_searched) {
        return false;
    }
    if (proof->par == 0) {
        return TR_FAIL(error, 0, _("this puzzle has no solution within its credits"));
    }
    if (puzzle->par != 0 && puzzle->par != proof->par) {
        return TR_FAIL(error, puzzle->par_line, _("the par is %d, not %d"), (int)proof->par,
                       (int)puzzle->par);
    }
    puzzle->par = proof->par;
    return true;
}
