/* Waiting for the other side, before a game between terminals. */
#ifndef TR_UI_SCREENS_LOBBY_LOBBY_H
#define TR_UI_SCREENS_LOBBY_LOBBY_H

#include "system/playing/driver.h"

/* Saves a hosted game, and shows its join lines until the guests come. False if it is cancelled. */
bool wait_for_guests(game_driver *game);

/* As receive_game, but it waits. If that is cancelled, the match stays NULL. */
bool wait_for_host(game_driver *game, const char *record_path, tr_error *error);

#endif
