/* A host's end of the link. Each guest is one more seat at the host's referee. */
#ifndef TR_SYSTEM_NET_HOST_H
#define TR_SYSTEM_NET_HOST_H

#include "system/net/invitation.h"
#include "system/net/link.h"

/* Listens, and makes a code for each remote seat that `wanted` has none for. NULL on an error. */
net_link *open_host(const tr_match *match, const invitation *wanted, tr_error *error);

/* With the port that was taken, and every code. */
const invitation *invitation_of(const net_link *link);

/* Appends the command that takes that player's seat. */
void add_join_line(tr_text *text, const net_link *link, int32_t player);

bool is_open_to_network(const net_link *link);

/* For an absent guest whose turn it is: the seat forfeits. */
void give_up_on_guest(net_link *link, int32_t player);

#endif
