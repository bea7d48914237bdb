/* What the play screen does when other terminals are in the game. Without a link, nothing. */
#ifndef TR_UI_SCREENS_PLAY_REMOTE_H
#define TR_UI_SCREENS_PLAY_REMOTE_H

#include "teaching/explain/names.h"
#include "ui/screens/play/session.h"

/* Says on any screen that a link is lost, and in the window's title who is to play. */
void tell_link_news(session *game);
void clear_link_news(const session *game);

/* Opens another screen over the game, which goes on meanwhile, so that nobody else is held up. */
void open_over_game(session *game, void (*open)(session *game));

/* Whether this is the host, and that player is not connected. */
bool waits_for_absent_guest(const session *game, int32_t player);

/* For the key that resigns, on an absent guest's turn. False if it is not such a turn. */
bool offer_to_go_on_without(session *game);

/* Who this player is, and the match's own label. */
tr_phrase linked_label(const session *game);

#endif
