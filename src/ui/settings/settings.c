/* Every setting, and those in force. */
#include "ui/settings/settings.h"

#include "system/os/language.h"

/* Marks a word and its context for the translators, as C_ does. */
#define CHOICE(context, word)                                                                      \
    {                                                                                              \
        context, word                                                                              \
    }

static const setting_choice palettes[PALETTE_COUNT] = {
    CHOICE("colours", "dark"), CHOICE("colours", "light"), CHOICE("colours", "colour-blind")};
static const setting_choice speeds[ANIMATION_SPEED_COUNT] = {
    CHOICE("animation", "off"), CHOICE("animation", "fast"), CHOICE("animation", "normal"),
    CHOICE("animation", "slow")};
static const setting_choice off_or_on[] = {CHOICE("setting", "off"), CHOICE("setting", "on")};

/* TRANSLATORS: a setting's name has room for 28 columns, and its value for 17. */
const setting_info setting_table[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {"language", N_("Language"),
                          N_("Automatic follows the language of your system."), AUTOMATIC_LANGUAGE,
                          TR_LANGUAGE_COUNT + 1, NULL},
    [SETTING_PALETTE] = {"palette", N_("Colours"),
                         N_("Dark, light, or safe for the common kinds of colour blindness."),
                         PALETTE_DARK, TR_COUNT_OF(palettes), palettes},
    [SETTING_ANIMATION] =
        {"animation", N_("Animation"),
         N_("How fast shells fly and the computer moves. Off shows each result at once."),
         ANIMATION_NORMAL, TR_COUNT_OF(speeds), speeds},
    [SETTING_MOUSE] = {"mouse", N_("Mouse"),
                       N_("Click, drag and scroll. Nothing needs the mouse. While it is on, most "
                          "terminals select text with Shift held down."),
                       true, TR_COUNT_OF(off_or_on), off_or_on},
    [SETTING_BELL] = {"bell", N_("Bell on hits"),
                      N_("Ring the terminal's bell when a tank is hit."), false,
                      TR_COUNT_OF(off_or_on), off_or_on},
    [SETTING_CURSOR] = {"cursor", N_("Show the cursor"),
                        N_("The cursor rests on the chosen line, the prompt or the tank to move. "
                           "Some screen readers follow it only while it is shown."),
                        false, TR_COUNT_OF(off_or_on), off_or_on},
};

_Static_assert(TR_LANGUAGE_COUNT + 1 <= MOST_CHOICES, "every language can be chosen");

const char *choice_word(setting_id id, int value)
{
    if (id == SETTING_LANGUAGE) {
        return value == AUTOMATIC_LANGUAGE ? "auto" : tr_language_codes[value];
    }
    return setting_table[id].choices[value].word;
}

const char *choice_label(setting_id id, int value)
{
    if (id == SETTING_LANGUAGE) {
        return value == AUTOMATIC_LANGUAGE ? C_("language", "automatic") : tr_language_names[value];
    }
    const setting_choice *choice = &setting_table[id].choices[value];
    return tr_translate(choice->context, choice->word);
}

settings usual_settings(void)
{
    settings usual = {.keys = keymap_for(KEYS_QWERTY)};
    for (int id = 0; id < SETTING_COUNT; id++) {
        usual.values[id] = setting_table[id].usual;
    }
    return usual;
}

settings *settings_in_force(void)
{
    static settings in_force;
    return &in_force;
}

int setting_in_force(setting_id id)
{
    return settings_in_force()->values[id];
}

key_code key_in_force(control meaning, int32_t player)
{
    return keymap_key(&settings_in_force()->keys, meaning, player);
}

tr_language language_of_settings(settings chosen)
{
    const int value = chosen.values[SETTING_LANGUAGE];
    return value == AUTOMATIC_LANGUAGE ? language_of_environment() : (tr_language)value;
}

int animation_ms(int usual_ms)
{
    static const int halves[ANIMATION_SPEED_COUNT] = {0, 1, 2, 4};
    return usual_ms * halves[setting_in_force(SETTING_ANIMATION)] / 2;
}
