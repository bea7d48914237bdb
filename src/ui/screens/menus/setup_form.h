/* The set-up screen's form, and how it is drawn. setup.c has the keys that change it. */
#ifndef TR_UI_SCREENS_MENUS_SETUP_FORM_H
#define TR_UI_SCREENS_MENUS_SETUP_FORM_H

#include "base/text.h"
#include "core/game/options.h"
#include "ui/shared/map_picker.h"

/* In the order that they are listed. */
typedef enum {
    ROW_START,
    ROW_OPEN_TO, /* only for a hosted game */
    ROW_MAP,
    ROW_PRESET,
    ROW_SEAT, /* one for each player on the map */
    ROW_NAME, /* likewise, each after its seat */
    ROW_FIRST_TO,
    ROW_NEW_MAPS,
    ROW_FIRST,
    ROW_PRACTICE,
    ROW_AIDS,
    ROW_PHYSICS,
    ROW_SWITCH, /* one for each switch */
    ROW_KIND_COUNT,
} row_kind;

typedef struct {
    row_kind kind;
    int32_t index; /* the player, or the rule */
} setup_row;

enum {
    MOST_ROWS = ROW_KIND_COUNT + 2 * TR_MAX_PLAYERS + TR_SWITCH_COUNT,
};

typedef struct {
    map_choice choice;
    tr_map map;
    tr_options options; /* with every switch given */
    setup_row rows[MOST_ROWS];
    int row_count, selected;
    bool is_checked, is_playable;
    bool is_hosted, is_on_network;
    tr_text warnings;
} setup_form;

/* TR_PRESET_COUNT if the switches match none. */
tr_preset matching_preset(const setup_form *game);

/* A painter's function, for a `setup_form`. */
void draw_setup_form(const void *subject);

#endif
