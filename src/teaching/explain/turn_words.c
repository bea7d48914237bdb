/* A turn in words. Each sentence has the player for its subject, who is named before them all. */
#include "base/number.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/turn_log.h"

static void tell_drive(tr_text *text, const tr_log_item *item)
{
    /* TRANSLATORS: these and their like follow a player's name in a log 23 columns wide. */
    tr_text_printf(text, P_("Drove %d step.", "Drove %d steps.", item->count), (int)item->count);
}

static void tell_miss(tr_text *text, const tr_log_item *item)
{
    if (item->count > 1) {
        tr_text_printf(text, P_("Missed %d time.", "Missed %d times.", item->count),
                       (int)item->count);
    } else if (item->action.kind == TR_LOB) {
        tr_text_add(text, _("Lobbed and missed."));
    } else if (item->fell_short) {
        tr_text_add(text, _("Fired, but the shot ran out of range."));
    } else {
        tr_text_printf(text, _("Fired at %s° and missed."),
                       tr_write_decimal(item->action.angle, 2, 0).text);
    }
}

static const char *crate_sentence(tr_crate_kind kind)
{
    static const char *const sentences[TR_CRATE_KIND_COUNT] = {
        [TR_CRATE_SPEED] = N_("Picked up speed."),    [TR_CRATE_ARMOUR] = N_("Picked up armour."),
        [TR_CRATE_RANGE] = N_("Picked up range."),    [TR_CRATE_REPAIR] = N_("Picked up a repair."),
        [TR_CRATE_SHELLS] = N_("Picked up shells."),  [TR_CRATE_CREDITS] = N_("Picked up credits."),
        [TR_CRATE_RANDOM] = N_("Picked up a crate."),
    };
    return _(sentences[kind]);
}

static const char *declaration_sentence(tr_action action)
{
    static const char *const forfeits[TR_FORFEIT_REASON_COUNT] = {
        [TR_FORFEIT_TIMEOUT] = N_("Ran out of time, and forfeits."),
        [TR_FORFEIT_CRASH] = N_("Crashed, and forfeits."),
        [TR_FORFEIT_ILLEGAL] = N_("Broke the rules, and forfeits."),
        [TR_FORFEIT_ABSENT] = N_("Left, and forfeits."),
    };
    switch (action.kind) {
    case TR_RESIGN:
        return _("Resigned.");
    case TR_OFFER_DRAW:
        return _("Offered a draw.");
    case TR_DECLINE:
        return _("Declined the draw.");
    case TR_FORFEIT:
        return _(forfeits[action.number]);
    default:
        return _("The round limit is reached.");
    }
}

static const char *wall_sentence(const tr_log_item *item)
{
    const bool broke = item->kind == TR_ITEM_BROKE_WALL;
    switch (item->flight) {
    case TR_FLEW_LOBBED:
        return broke ? _("A lob broke a wall.") : _("A lob cracked a wall.");
    case TR_FLEW_REBOUNDING:
        return broke ? _("A rebound broke a wall.") : _("A rebound cracked a wall.");
    default:
        return broke ? _("Broke a wall.") : _("Cracked a wall.");
    }
}

static void tell_how_hit(tr_text *text, const tr_log_item *item, const char *tank)
{
    const int count = (int)item->count;
    if (item->kind == TR_ITEM_RING_HIT) {
        /* TRANSLATORS: here and below, %s is a player's name or a tank's label. */
        tr_text_printf(text, _("The ring hit %s."), tank);
    } else if (item->kind == TR_ITEM_BARREL_HIT) {
        tr_text_printf(text, _("The burst hit %s."), tank);
    } else if (item->is_own) {
        tr_text_add(text,
                    item->kind == TR_ITEM_SHELLED ? _("Shelled own tank!") : _("Shot own tank!"));
    } else if (item->kind == TR_ITEM_BANK_SHOT) {
        tr_text_printf(text, _("Shot %s on the rebound."), tank);
    } else if (item->kind == TR_ITEM_SHELLED) {
        tr_text_printf(text, _("Shelled %s."), tank);
    } else if (item->kind == TR_ITEM_RAMMED) {
        tr_text_printf(text, _("Rammed %s."), tank);
    } else if (count == 1) {
        tr_text_printf(text, _("Shot %s."), tank);
    } else {
        tr_text_printf(text, P_("Shot %s %d time.", "Shot %s %d times.", count), tank, count);
        return;
    }
    if (count > 1) {
        tr_text_add(text, " ");
        /* TRANSLATORS: follows a sentence such as "Shelled P1.", if that happened more than once.
         */
        tr_text_printf(text, P_("%d hit.", "%d hits.", count), count);
    }
}

/* The next hit of the turn after item `index`, or NULL. */
static const tr_log_item *next_hit(const tr_turn_summary *turn, int32_t index)
{
    for (int32_t i = index + 1; i < turn->item_count; i++) {
        if (tr_takes_armour(turn->items[i].kind)) {
            return &turn->items[i];
        }
    }
    return NULL;
}

static void tell_loss(tr_text *text, const tr_log_item *loss, tr_stressed_parts *stressed)
{
    tr_text_add(text, " ");
    stressed->start[stressed->count] = text->length;
    if (loss->armour_after > 0) {
        /* TRANSLATORS: the armour before and after a hit. */
        tr_text_printf(text, _("Armour %d→%d."), (int)loss->armour_before, (int)loss->armour_after);
    } else {
        /* TRANSLATORS: said of the tank that was just hit. */
        tr_text_add(text, _("Destroyed!"));
    }
    stressed->end[stressed->count++] = text->length;
    if (loss->was_pushed && loss->armour_after > 0) {
        tr_text_add(text, " ");
        /* TRANSLATORS: said of the tank that was just rammed, or shot. */
        tr_text_add(text, loss->kind == TR_ITEM_RAMMED ? _("Pushed back.") : _("Knocked aside."));
    }
}

static void tell_item(tr_text *text, const tr_match *match, const tr_log_item *item)
{
    switch (item->kind) {
    case TR_ITEM_DROVE:
        tell_drive(text, item);
        break;
    case TR_ITEM_MISSED:
        tell_miss(text, item);
        break;
    case TR_ITEM_CRACKED_WALL:
    case TR_ITEM_BROKE_WALL:
        tr_text_add(text, wall_sentence(item));
        break;
    case TR_ITEM_SET_OFF_BARREL:
        tr_text_printf(text, P_("Set off %d barrel.", "Set off %d barrels.", item->count),
                       (int)item->count);
        break;
    case TR_ITEM_TOOK_CRATE:
        tr_text_add(text, crate_sentence(item->crate));
        break;
    case TR_ITEM_DECLARED:
        tr_text_add(text, declaration_sentence(item->action));
        break;
    case TR_ITEM_ACCEPTED_DRAW:
        tr_text_add(text, _("Accepted the draw."));
        break;
    default:
        tell_how_hit(text, item, tr_tank_label(match, item->tank).text);
    }
}

tr_stressed_parts tr_describe_turn(tr_text *text, const tr_match *match,
                                   const tr_turn_summary *turn)
{
    tr_stressed_parts stressed = {0};
    if (turn->is_one_step) {
        static const char *const steps[] = {[TR_UP] = N_("Drove up."),
                                            [TR_LEFT] = N_("Drove left."),
                                            [TR_DOWN] = N_("Drove down."),
                                            [TR_RIGHT] = N_("Drove right.")};
        tr_text_add(text, _(steps[turn->items[0].action.kind]));
        return stressed;
    }
    const bool waited =
        !turn->is_abridged && (turn->item_count == 0 || turn->items[0].kind == TR_ITEM_RING_HIT);
    tr_text_add(text, waited ? _("Waited.") : "");
    /* Hits in a row on one tank are followed by what they took together. */
    tr_log_item loss = {0};
    for (int32_t i = 0; i < turn->item_count; i++) {
        const tr_log_item *item = &turn->items[i];
        tr_text_add(text, i > 0 || waited ? " " : "");
        tell_item(text, match, item);
        if (tr_takes_armour(item->kind)) {
            const tr_log_item *next = next_hit(turn, i);
            loss.armour_before = tr_max(loss.armour_before, item->armour_before);
            loss.armour_after = item->armour_after;
            loss.kind = item->was_pushed ? item->kind : loss.kind;
            loss.was_pushed = loss.was_pushed || item->was_pushed;
            if (next == NULL || next->tank != item->tank) {
                tell_loss(text, &loss, &stressed);
                loss = (tr_log_item){0};
            }
        }
    }
    return stressed;
}
