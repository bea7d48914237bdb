/* Warnings that come from the rules alone, whatever the map. */
#include "core/computer/threats.h"
#include "core/maps/map_warnings.h"

int32_t tr_add_rule_warnings(tr_text *warnings, const tr_setup *setup)
{
    const tr_prices prices = tr_prices_of(setup);
    const int most = (int)prices.most;
    const size_t start = warnings->length;
    if (prices.shot > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever fire: shot-cost is %d, and credits stop at %d.\n"),
                       (int)prices.shot, most);
    }
    if (prices.ram > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever ram: ram-cost is %d, and credits stop at %d.\n"),
                       (int)prices.ram, most);
    }
    if (prices.lob > most && tr_rule_value(setup, TR_RULE_LOB) > 0) {
        tr_text_printf(warnings,
                       _("Nobody can ever lob: lob-cost is %d, and credits stop at %d.\n"),
                       (int)prices.lob, most);
    }
    if (prices.move > most) {
        tr_text_printf(warnings,
                       _("Nobody can ever move: move-cost is %d, and credits stop at %d.\n"),
                       (int)prices.move, most);
    }
    const int32_t with_retreat = prices.shot + prices.retreat;
    if (prices.has_credits && with_retreat > most && tr_rule_value(setup, TR_RULE_RETREAT) > 0) {
        tr_text_printf(
            warnings,
            _("Nobody can ever retreat: with the shot it costs %d, and credits stop at %d.\n"),
            (int)with_retreat, most);
    }
    int32_t count = 0;
    for (size_t at = start; at < warnings->length; at++) {
        count += warnings->bytes[at] == '\n' ? 1 : 0;
    }
    return count;
}
