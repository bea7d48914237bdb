/* An aim being taken, and how it is drawn. Its keys are in aiming.c. */
#ifndef TR_UI_SCREENS_PLAY_AIM_PICTURE_H
#define TR_UI_SCREENS_PLAY_AIM_PICTURE_H

#include "ui/board/board.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

typedef enum {
    AIM_ANGLE,
    AIM_DISTANCE,
} aim_field;

enum {
    LONGEST_AIM_NUMBER = 12
};

typedef struct {
    const board *shown;
    tr_action action; /* by the last text that made sense */
    text_field fields[2];
    aim_field active;
    /* Where the crosshair is, if `has_target`. Near a diagonal, a lob may not reach it. */
    tr_real_point target;
    bool has_target;
    bool is_offer;   /* the active field holds a value that typing replaces */
    bool is_asking;  /* whether to fire, though it would hit the player's own side */
    bool by_keys;    /* so a nudged mouse must not spoil it */
    bool is_pressed; /* the mouse's button went down here, and fires as it comes up */
    yes_no_prompt answer;
    tr_error problem;
} aim;

/* A painter's function, for an aim. */
void draw_aim(const void *subject);

#endif
