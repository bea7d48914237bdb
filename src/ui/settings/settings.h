/* A user's keys, colours and other choices. */
#ifndef TR_UI_SETTINGS_SETTINGS_H
#define TR_UI_SETTINGS_SETTINGS_H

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

/* In the order of the settings screen. */
typedef enum {
    SETTING_LANGUAGE,  /* a tr_language, or AUTOMATIC_LANGUAGE */
    SETTING_PALETTE,   /* a palette */
    SETTING_ANIMATION, /* an animation_speed */
    SETTING_MOUSE,     /* the rest are 0 for off, or 1 for on */
    SETTING_BELL,
    SETTING_CURSOR,
    SETTING_COUNT,
} setting_id;

enum {
    AUTOMATIC_LANGUAGE = TR_LANGUAGE_COUNT, /* the environment decides */
    MOST_CHOICES = 8,
};

typedef struct {
    const char *context, *word; /* the word is for the file, and translated, for the screen */
} setting_choice;

typedef struct {
    const char *keyword;             /* in the file */
    const char *label, *explanation; /* to pass through _ */
    int usual;
    int choice_count;
    const setting_choice *choices; /* NULL for the languages; use the two functions below */
} setting_info;

/* The file and the screen know of a setting only through this. */
extern const setting_info setting_table[SETTING_COUNT];

const char *choice_word(setting_id id, int value);
const char *choice_label(setting_id id, int value);

typedef struct {
    int values[SETTING_COUNT];
    keymap keys;
} settings;

settings usual_settings(void);

/* Those that the screens go by. */
settings *settings_in_force(void);
int setting_in_force(setting_id id);
key_code key_in_force(control meaning, int32_t player);

tr_language language_of_settings(settings chosen);

/* How long an animation of that usual length should take; 0 if animation is off. */
int animation_ms(int usual_ms);

#endif
