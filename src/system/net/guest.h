/*
 * A guest's end of the link. One seat serves every player, since each action counts only when it
 * comes from the host. In a guest's match its own player is TR_HUMAN, and other people TR_REMOTE.
 */
#ifndef TR_SYSTEM_NET_GUEST_H
#define TR_SYSTEM_NET_GUEST_H

#include "system/net/join_line.h"
#include "system/net/link.h"

/* Wait until take_linked_game gives a game, or the link has failed. */
net_link *open_guest(const tr_endpoint *host, const tr_code *code, tr_error *error);

/* Appends the command that joins this game again. */
void add_own_join_line(tr_text *text, const net_link *link);

/* In place of tr_referee_undo. */
tr_undo_result ask_host_for_undo(net_link *link, tr_referee *referee);

/* After TR_STEP_DISPUTED: joins again, for the host's whole record. */
void fetch_game_again(net_link *link);

/* Whether the host has said something that the referee is yet to hear. */
bool has_word_from_host(const net_link *link);

/* Whether it has sent a whole game. Nothing more is heard until take_linked_game is called. */
bool has_game_from_host(const net_link *link);

#endif
