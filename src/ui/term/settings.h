/* A user's keys, colours and other choices. */
#ifndef TR_UI_TERM_SETTINGS_H
#define TR_UI_TERM_SETTINGS_H

#include "base/catalogue.h"
#include "ui/term/controls.h"
#include "ui/term/palette.h"

typedef enum {
    ANIMATION_OFF,
    ANIMATION_FAST,
    ANIMATION_NORMAL,
    ANIMATION_SLOW,
    ANIMATION_SPEED_COUNT,
} animation_speed;

typedef struct {
    palette scheme;
    animation_speed animation;
    keymap keys;
    bool mouse;
    bool bell;         /* on hits */
    bool cursor;       /* it is shown, which some screen readers need */
    bool has_language; /* else the environment decides */
    tr_language language;
} settings;

settings usual_settings(void);

/* Those that the screens go by. */
settings *settings_in_force(void);

tr_language language_of_settings(settings chosen);

/* How long an animation of that usual length should take; 0 if animation is off. */
int animation_ms(int usual_ms);

#endif
