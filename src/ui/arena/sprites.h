/* The pictures of tanks, wrecks, barrels, crates and the cup, each drawn in several sizes. */
#ifndef TR_UI_ARENA_SPRITES_H
#define TR_UI_ARENA_SPRITES_H

#include "ui/term/painting.h"

typedef enum {
    SPRITE_TANK,  /* its variant is a tr_class */
    SPRITE_WRECK, /* likewise */
    SPRITE_BARREL,
    SPRITE_CRATE, /* its variant is a tr_crate_kind */
    SPRITE_CUP,
} sprite_subject;

/*
 * Fills the pixels with the largest picture that they have room for. False if there is none so
 * small, or the terminal has too few colours: letters must then do.
 */
bool paint_subject(tr_real_box pixels, sprite_subject subject, int variant, sprite_pose pose);

#endif
