/* Drawing the play screen. */
#ifndef TR_UI_SCREENS_PLAY_PLAY_PICTURE_H
#define TR_UI_SCREENS_PLAY_PLAY_PICTURE_H

/* A painter's function, for a session. */
void draw_game(const void *subject);

#endif
