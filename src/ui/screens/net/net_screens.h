/* The screens that lead to a game between terminals. Each returns when the player leaves it. */
#ifndef TR_UI_SCREENS_NET_NET_SCREENS_H
#define TR_UI_SCREENS_NET_NET_SCREENS_H

#include "system/net/link.h"
#include "ui/widgets/screen.h"

/* Shows the join lines until the guests have come, then plays. It frees all but the link. */
void ui_host(net_link *link, tr_referee *referee, journal *log);

/* Waits for the host's game, then plays. `record_path` may be NULL. False if no seat was had. */
bool ui_join(net_link *link, const char *record_path, tr_error *error);

/* For the menus. Each says over `behind` what went wrong. */
void host_map(painter behind, const tr_map *map, const tr_options *options, bool is_on_network);
void ask_and_join(painter behind);

/* False if there is no hosted game to go on with, or a new one is wanted instead. */
bool offer_hosted_game(painter behind);

#endif
