/* What the play screen does when other terminals are in the game. Without a link, nothing. */
#ifndef TR_UI_SCREENS_PLAY_REMOTE_H
#define TR_UI_SCREENS_PLAY_REMOTE_H

#include "teaching/explain/names.h"
#include "ui/screens/play/session.h"

/* Between these two calls, any screen reports a lost link, and the title says who is to play. */
void watch_link(session *game);
void stop_watching_link(session *game);

/* Call it before each wait: takes up the next game, or a newer copy of this one, and tells news. */
void follow_link(session *game);

/* Only tells the news, as before a question that may be left waiting. */
void tell_link_news(session *game);

/* Opens another screen over the game, which goes on meanwhile, so that nobody else is held up. */
void look_away(session *game, void (*open)(session *game));

/* After a guest's action: waits a moment for it to come back, so that the next key follows it. */
void await_host(const session *game);

/* For the key that resigns, on an absent guest's turn. False if it is not such a turn. */
bool offer_to_go_on_without(session *game);

/* Who this player is, and the match's own label. */
tr_phrase linked_label(const session *game);

#endif
