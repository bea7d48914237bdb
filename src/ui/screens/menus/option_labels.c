/* Labels for options. */
#include "ui/screens/menus/option_labels.h"

#include "base/message.h"

const char *preset_label(tr_preset preset)
{
    const char *const labels[TR_PRESET_COUNT] = {C_("rules", "classic"), C_("rules", "tactics"),
                                                 C_("rules", "brawl")};
    return labels[preset];
}

const char *physics_label(tr_physics physics)
{
    return physics == TR_EXACT ? C_("physics", "exact") : C_("physics", "textbook");
}

const char *on_off_label(bool is_on)
{
    return is_on ? C_("setting", "on") : C_("setting", "off");
}

const char *level_explanation(tr_level level)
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
