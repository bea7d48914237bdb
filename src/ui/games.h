/* The ways into a game, by way of the lobby, play and replay screens. Each returns as it is left.
 */
#ifndef TR_UI_GAMES_H
#define TR_UI_GAMES_H

#include "system/playing/driver.h"
#include "ui/widgets/screen.h"

/* For the commands, which set a game up before the terminal is taken, and close it afterwards. */

/* The players are seated. A `notice`, if not "", is shown as the screen opens. */
void ui_play(game_driver *game, const char *notice);
void ui_host(game_driver *game);

/* The game has only its link. `record_path` may be NULL. False if no seat was had. */
bool ui_join(game_driver *game, const char *record_path, tr_error *error);

/* It frees the match. */
void ui_replay(tr_match *match, const char *notice);

/* For the menus. Each says over `behind` what went wrong. */

void play_map(painter behind, const tr_map *map, const tr_options *options);

/* On another map than last time. It remembers the map and the opponent, which is TR_HUMAN at first.
 */
void play_fresh_brawl(painter behind, const tr_options *options);
tr_level last_brawl_opponent(void);

void play_record(painter behind, const char *path);
void host_map(painter behind, const tr_map *map, const tr_options *options, bool is_on_network);
void ask_and_join(painter behind);

/* False if there is no hosted game to go on with, or a new one is wanted instead. */
bool offer_hosted_game(painter behind);

#endif
