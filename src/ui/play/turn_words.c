/* A turn in words. Each sentence has the player for its subject, who is named before them all. */
#include "text/number.h"
#include "ui/play/labels.h"
#include "ui/play/turn_log.h"

static void tell_drive(tr_text *text, const deed *done)
{
    /* TRANSLATORS: these and their like follow a player's name in a log 23 columns wide. */
    tr_text_printf(text, P_("Drove %d step.", "Drove %d steps.", done->count), (int)done->count);
}

static void tell_miss(tr_text *text, const deed *done)
{
    if (done->count > 1) {
        tr_text_printf(text, P_("Missed %d time.", "Missed %d times.", done->count),
                       (int)done->count);
    } else if (done->action.kind == TR_LOB) {
        tr_text_add(text, _("Lobbed and missed."));
    } else {
        tr_text_printf(text, _("Fired at %s° and missed."),
                       tr_write_decimal(done->action.angle, 2, 0).text);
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

static void tell_how_hit(tr_text *text, const deed *done, const char *tank)
{
    const int count = (int)done->count;
    if (done->kind == DEED_RING_HIT) {
        /* TRANSLATORS: here and below, %s is a player's name or a tank's label. */
        tr_text_printf(text, _("The ring hit %s."), tank);
    } else if (done->kind == DEED_BARREL_HIT) {
        tr_text_printf(text, _("The burst hit %s."), tank);
    } else if (done->is_own) {
        tr_text_add(text,
                    done->kind == DEED_SHELLED ? _("Shelled own tank!") : _("Shot own tank!"));
    } else if (done->kind == DEED_BANK_SHOT) {
        tr_text_printf(text, _("Shot %s on the rebound."), tank);
    } else if (done->kind == DEED_SHELLED) {
        tr_text_printf(text, _("Shelled %s."), tank);
    } else if (done->kind == DEED_RAMMED) {
        tr_text_printf(text, _("Rammed %s."), tank);
    } else if (count == 1) {
        tr_text_printf(text, _("Shot %s."), tank);
    } else {
        tr_text_printf(text, P_("Shot %s %d time.", "Shot %s %d times.", count), tank, count);
    }
}

static void tell_hit(tr_text *text, const tr_match *match, const deed *done)
{
    tell_how_hit(text, done, tank_label(match, done->tank).text);
    tr_text_add(text, " ");
    if (done->armour_after > 0) {
        /* TRANSLATORS: the armour before and after a hit. */
        tr_text_printf(text, _("Armour %d→%d."), (int)done->armour_before, (int)done->armour_after);
        if (done->was_pushed) {
            /* TRANSLATORS: said of the tank that was just hit. */
            tr_text_printf(text, " %s", _("Knocked aside."));
        }
    } else {
        /* TRANSLATORS: said of the tank that was just hit. */
        tr_text_add(text, _("Destroyed!"));
    }
}

static void tell_deed(tr_text *text, const tr_match *match, const deed *done)
{
    switch (done->kind) {
    case DEED_DROVE:
        tell_drive(text, done);
        break;
    case DEED_MISSED:
        tell_miss(text, done);
        break;
    case DEED_CRACKED_WALL:
        tr_text_add(text, _("Cracked a wall."));
        break;
    case DEED_BROKE_WALL:
        tr_text_add(text, _("Broke a wall."));
        break;
    case DEED_SET_OFF_BARREL:
        tr_text_printf(text, P_("Set off %d barrel.", "Set off %d barrels.", done->count),
                       (int)done->count);
        break;
    case DEED_TOOK_CRATE:
        tr_text_add(text, crate_sentence(done->crate));
        break;
    case DEED_DECLARED:
        tr_text_add(text, declaration_sentence(done->action));
        break;
    case DEED_ACCEPTED_DRAW:
        tr_text_add(text, _("Accepted the draw."));
        break;
    default:
        tell_hit(text, match, done);
    }
}

void describe_turn(tr_text *text, const tr_match *match, const turn_summary *turn)
{
    if (turn->is_one_step) {
        /* TRANSLATORS: these begin alike so that a step changes little on the screen. */
        static const char *const steps[] = {[TR_UP] = N_("Last step: up"),
                                            [TR_LEFT] = N_("Last step: left"),
                                            [TR_DOWN] = N_("Last step: down"),
                                            [TR_RIGHT] = N_("Last step: right")};
        tr_text_add(text,
                    turn->turn == 0 ? _("Last step: -") : _(steps[turn->deeds[0].action.kind]));
        return;
    }
    const bool waited = turn->deed_count == 0 || turn->deeds[0].kind == DEED_RING_HIT;
    tr_text_add(text, waited ? _("Waited.") : "");
    for (int32_t i = 0; i < turn->deed_count; i++) {
        tr_text_add(text, i > 0 || waited ? " " : "");
        tell_deed(text, match, &turn->deeds[i]);
    }
}
