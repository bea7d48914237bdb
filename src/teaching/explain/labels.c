/* Names, and the translated words for what files spell in English. */
#include "teaching/explain/labels.h"

tr_phrase tr_player_name(const tr_match *match, int32_t player)
{
    const char *name = match->names[player].text;
    return name[0] != '\0' ? tr_phrase_of("%s", name)
                           : tr_phrase_of(_("Player %d"), (int)player + 1);
}

tr_phrase tr_short_player_name(const tr_match *match, int32_t player)
{
    const char *name = match->names[player].text;
    return name[0] != '\0' ? tr_phrase_of("%s", name) : tr_phrase_of("P%d", (int)player + 1);
}

tr_phrase tr_tank_label(const tr_match *match, int32_t tank)
{
    static const char *const numbers[TR_MAX_TEAM] = {"₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈"};
    const int32_t player = match->map.tanks[tank].player;
    if (tr_team_size(&match->map, player) == 1) {
        return tr_short_player_name(match, player);
    }
    return tr_phrase_of("%d%s", (int)player + 1, numbers[tr_tank_number(&match->map, tank) - 1]);
}

tr_phrase tr_match_label(const tr_match *match)
{
    const char *practice = match->practice ? _("Practice") : "";
    if (match->series.first_to <= 1) {
        return tr_phrase_of("%s", practice);
    }
    /* TRANSLATORS: a match that is won by winning this many games. */
    const tr_phrase length = tr_phrase_of(_("First to %d"), (int)match->series.first_to);
    return tr_phrase_of("%s%s%s", practice, match->practice ? " · " : "", length.text);
}

const char *tr_seat_label(tr_level seat)
{
    /* TRANSLATORS: who plays a side: a person, a level of the computer, or another; 9 columns. */
    static const char *const labels[TR_SEAT_KIND_COUNT] = {
        N_("human"), N_("easy"), N_("normal"), N_("hard"), N_("perfect"), N_("bot"), N_("remote")};
    return _(labels[seat]);
}

const char *tr_class_label(tr_class class)
{
    /* TRANSLATORS: the classes of tank, in at most 10 columns. */
    static const char *const labels[TR_CLASS_COUNT] = {N_("scout"), N_("standard"), N_("heavy"),
                                                       N_("artillery")};
    return _(labels[class]);
}

const char *tr_crate_label(tr_crate_kind kind)
{
    /* TRANSLATORS: what a crate gives, in a legend. */
    static const char *const labels[TR_CRATE_KIND_COUNT] = {
        N_("speed"),  N_("armour"),  N_("range"), N_("repair"),
        N_("shells"), N_("credits"), N_("random")};
    return _(labels[kind]);
}

const char *tr_preset_label(tr_preset preset)
{
    const char *const labels[TR_PRESET_COUNT] = {C_("rules", "classic"), C_("rules", "tactics"),
                                                 C_("rules", "brawl")};
    return labels[preset];
}

const char *tr_physics_label(tr_physics physics)
{
    return physics == TR_EXACT ? C_("physics", "exact") : C_("physics", "textbook");
}

const char *tr_on_off_label(bool is_on)
{
    return is_on ? C_("setting", "on") : C_("setting", "off");
}

const char *tr_level_explanation(tr_level level)
{
    static const char *const explanations[TR_SEAT_KIND_COUNT] = {
        N_("A person at this keyboard."),
        N_("The easy computer looks little ahead. It misses, then corrects."),
        N_("The normal computer uses cover, and aims fairly well."),
        N_("The hard computer plans ahead, and seldom misses."),
        N_("The perfect computer has solved the classic duel; elsewhere it plays as hard."),
        [TR_REMOTE] = N_("A guest at another terminal, with a code of their own."),
    };
    return _(explanations[level]);
}
