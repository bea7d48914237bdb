/* The settings in force. */
#include "ui/term/settings.h"

#include "system/os/language.h"

settings usual_settings(void)
{
    return (settings){.scheme = PALETTE_DARK,
                      .animation = ANIMATION_NORMAL,
                      .keys = keymap_for(KEYS_QWERTY),
                      .mouse = true};
}

settings *settings_in_force(void)
{
    static settings in_force;
    return &in_force;
}

tr_language language_of_settings(settings chosen)
{
    return chosen.has_language ? chosen.language : language_of_environment();
}

int animation_ms(int usual_ms)
{
    static const int halves[ANIMATION_SPEED_COUNT] = {0, 1, 2, 4};
    return usual_ms * halves[settings_in_force()->animation] / 2;
}
