/* The simpler neighbours of a case. Grading moves to one that fails too, for as long as it can. */
#include "teaching/check/case_numbers.h"

#include <math.h>
#include <string.h>

static int bulk_of_number(double number)
{
    int decimals = 0;
    while (decimals < TR_CASE_DECIMALS && tr_typed(number, decimals) != number) {
        decimals++;
    }
    int bits = 0;
    frexp(floor(fabs(number)), &bits);
    return 4 * decimals + bits + (number < 0);
}

int tr_bulk_of_case(const tr_call *call)
{
    tr_call copy = *call;
    const tr_case_numbers numbers = tr_numbers_of_case(&copy);
    int bulk = 0;
    for (int i = 0; i < numbers.count && call->is_generated; i++) {
        bulk += 1 + bulk_of_number(*numbers.at[i]);
        /* A case in which nothing moves looks like a trick, so it is shown only if it must be. */
        const bool is_last_speed =
            i > 0 && numbers.roles[i - 1] == TR_ROLE_SPEED && numbers.roles[i] == TR_ROLE_SPEED;
        bulk += is_last_speed && *numbers.at[i - 1] == 0 && *numbers.at[i] == 0 ? 10 : 0;
    }
    return bulk;
}

typedef struct {
    tr_calls *calls;
    const tr_call *original;
    int bulk; /* of the original */
    tr_call changed;
    tr_case_numbers numbers; /* of `changed` */
} workshop;

/* Keeps the changed case if it will do, and starts again from the original. */
static void offer(workshop *shop)
{
    if (tr_bulk_of_case(&shop->changed) < shop->bulk && tr_is_fair_case(&shop->changed)) {
        tr_calls_add(shop->calls, shop->changed);
    }
    shop->changed = *shop->original;
}

/* Each number with one of those roles is multiplied, moved and rounded. */
static void offer_all(workshop *shop, const char *roles, double factor, double shift, int decimals)
{
    for (int i = 0; i < shop->numbers.count; i++) {
        if (strchr(roles, shop->numbers.roles[i]) != NULL) {
            *shop->numbers.at[i] = tr_typed(*shop->numbers.at[i] * factor + shift, decimals);
        }
    }
    offer(shop);
}

static void offer_one(workshop *shop, int index)
{
    double *number = shop->numbers.at[index];
    const double was = *number;
    const double values[] = {0,
                             1,
                             -was,
                             floor(was),
                             ceil(was),
                             trunc(was / 2),
                             floor(was * 10) / 10,
                             ceil(was * 10) / 10,
                             round(was * 2) / 2,
                             tr_typed(was, 2),
                             tr_typed(was, 3)};
    for (int i = 0; i < TR_COUNT_OF(values); i++) {
        *number = values[i] + 0.0;
        offer(shop);
    }
}

void tr_add_simpler_cases(tr_calls *calls, const tr_call *call)
{
    static const double factors[] = {0.001, 0.1, 0.5, 2, 4, 10, 100, 2000};
    workshop shop = {calls, call, tr_bulk_of_case(call), .changed = *call};
    shop.numbers = tr_numbers_of_case(&shop.changed);
    for (int i = 0; i < call->wall_count; i++) {
        shop.changed.own_walls[i] = call->own_walls[--shop.changed.wall_count];
        offer(&shop);
    }
    for (int decimals = 0; decimals < TR_CASE_DECIMALS; decimals++) {
        offer_all(&shop, "xyXYlva", 1, 0, decimals);
    }
    /* Scaling or moving the whole case keeps whatever touches in touch. */
    const bool is_unbounded = tr_exercises[call->id].set == TR_GEOMETRY_SET;
    for (int i = 0; i < TR_COUNT_OF(factors) && is_unbounded; i++) {
        offer_all(&shop, "xyXYlv", factors[i], 0, TR_CASE_DECIMALS);
        offer_all(&shop, "xyXYl", factors[i], 0, TR_CASE_DECIMALS);
        offer_all(&shop, "v", factors[i], 0, TR_CASE_DECIMALS);
    }
    for (int i = 0; i < shop.numbers.count; i++) {
        const char role = shop.numbers.roles[i];
        if (is_unbounded && (role == TR_ROLE_X || role == TR_ROLE_Y)) {
            offer_all(&shop, role == TR_ROLE_X ? "xX" : "yY", 1, -*shop.numbers.at[i],
                      TR_CASE_DECIMALS);
        }
        offer_one(&shop, i);
    }
}
