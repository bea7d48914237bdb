/* Tanks first, then barrels, where the flight ends, and walls. */
#include "teaching/explain/forecast.h"

#include <stdlib.h>

#include "core/computer/sights.h"
#include "teaching/explain/labels.h"

static void add_line(tr_text *text, tr_phrase line)
{
    tr_text_printf(text, "%s%s", text->length > 0 ? "\n" : "", line.text);
}

static tr_phrase hit_in_words(const char *name, int armour, int damage, bool is_own)
{
    if (damage >= armour) {
        /* TRANSLATORS: what a shot would do, here and below; best within 23 columns. %s is P2. */
        return tr_phrase_of(is_own ? _("Destroys your own %s!") : _("Destroys %s!"), name);
    }
    return tr_phrase_of(is_own ? _("Hits your own %s: armour %d→%d") : _("Hits %s: armour %d→%d"),
                        name, armour, armour - damage);
}

static tr_phrase throw_in_words(const tr_map *map, const tr_outcome *preview)
{
    static const char *const arrows[] = {
        [TR_UP] = "↑", [TR_LEFT] = "←", [TR_DOWN] = "↓", [TR_RIGHT] = "→"};
    for (int32_t i = 0; i < preview->event_count; i++) {
        const tr_event *push = &preview->events[i];
        if (push->kind == TR_EVENT_PUSHED) {
            const int steps =
                (abs(push->box.x0 - push->from.x0) + abs(push->box.y0 - push->from.y0)) /
                map->tanks[push->tank].step;
            /* TRANSLATORS: "it" is the tank that is hit, and %s an arrow. */
            return tr_phrase_of(P_("Throws it %d step %s", "Throws it %d steps %s", steps), steps,
                                arrows[tr_way_of_push(push)]);
        }
    }
    return tr_phrase_of("%s", _("No room to throw it"));
}

static void tell_of_tanks(tr_text *text, const tr_match *match, const tr_state *state,
                          const tr_outcome *preview)
{
    const bool throws =
        preview->action.kind == TR_FIRE && tr_rule_value(state->setup, TR_RULE_KNOCKBACK) > 0;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const int32_t damage = tr_damage_to(preview, tank);
        const int32_t armour = state->tanks[tank].armour;
        if (damage > 0) {
            add_line(text, hit_in_words(tr_tank_label(match, tank).text, (int)armour, (int)damage,
                                        tr_player_of(state, tank) == preview->player));
        }
        if (damage > 0 && damage < armour && throws && preview->met.kind == TR_HULL) {
            add_line(text, throw_in_words(&match->map, preview));
        }
    }
}

static void tell_of_walls(tr_text *text, const tr_state *state, const tr_outcome *preview)
{
    int count[TR_STRUCK_AGAIN + 1] = {0};
    for (int32_t i = 0; i < preview->struck.count; i++) {
        count[tr_fate_of_square(state->setup, preview, i)]++;
    }
    const int fall = count[TR_FALLS];
    const int crack = count[TR_CRACKS];
    if (fall > 0) {
        /* TRANSLATORS: squares of wall. The sign marks them in the arena, as / does below. */
        add_line(text, tr_phrase_of(P_("Breaks %d brick (×)", "Breaks %d bricks (×)", fall), fall));
    }
    if (crack > 0) {
        add_line(text,
                 tr_phrase_of(P_("Cracks %d brick (/)", "Cracks %d bricks (/)", crack), crack));
    }
}

/* NULL if the other lines say it all. */
static const char *ending_in_words(const tr_outcome *preview)
{
    const bool is_lob = preview->action.kind == TR_LOB;
    switch (preview->met.kind) {
    case TR_NOTHING:
        return is_lob ? NULL : _("Out of range at the ○");
    case TR_EDGE:
        return is_lob ? _("Leaves the arena") : _("Stops at the edge");
    case TR_WALL:
        return is_lob                       ? _("Bursts early, on a wall")
               : preview->struck.count == 0 ? _("Stops at a wall")
                                            : NULL;
    default:
        return NULL;
    }
}

void tr_tell_forecast(tr_text *text, const tr_match *match, const tr_state *state,
                      const tr_outcome *preview)
{
    if (tr_is_cut_short(preview)) {
        add_line(text, tr_phrase_of("%s", _("Rebounds at the ○. The rest is for you to judge.")));
        return;
    }
    if (!tr_hit_any_tank(preview)) {
        add_line(text, tr_phrase_of("%s", _("Hits no tank")));
    }
    tell_of_tanks(text, match, state, preview);
    const int barrels = (int)tr_count_events(preview, TR_EVENT_EXPLODED);
    if (barrels > 0) {
        add_line(text,
                 tr_phrase_of(P_("Sets off %d barrel", "Sets off %d barrels", barrels), barrels));
    }
    if (ending_in_words(preview) != NULL) {
        add_line(text, tr_phrase_of("%s", ending_in_words(preview)));
    }
    tell_of_walls(text, state, preview);
}
