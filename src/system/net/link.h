/*
 * One end of a game between terminals: a host's (host.h) or a guest's (guest.h). It tends its
 * sockets inside whichever wait is sleeping, so it stays alive under a dialog, and ends that wait
 * when it has news. The game itself reaches the referee only through the link's seats.
 */
#ifndef TR_SYSTEM_NET_LINK_H
#define TR_SYSTEM_NET_LINK_H

#include "core/referee/referee.h"
#include "system/os/wait.h"
#include "system/store/journal.h"

typedef enum {
    LINK_UP, /* a host's always is; the rest are a guest's */
    LINK_JOINING,
    LINK_LOST,      /* it is trying to join again */
    LINK_HOST_LEFT, /* likewise, but the host said goodbye */
    LINK_FAILED,    /* for good */
} link_state;

typedef struct net_link net_link;

/* For the two ends to define. Each is as the function below that calls it. */
typedef struct {
    int64_t (*tend)(net_link *link); /* returns when it is next needed, if no socket stirs */
    bool (*seat)(net_link *link, tr_referee *referee, bool offers_draws, tr_error *error);
    bool (*save)(net_link *link, journal *log, const tr_match *match, tr_error *error);
    void (*agree_to_next_game)(net_link *link); /* may be NULL */
    tr_match *(*take_game)(net_link *link, const tr_match *current, int32_t *shared);
    void (*close)(net_link *link);
} link_methods;

struct net_link {
    const link_methods *methods;
    bool is_guest;
    link_state state;
    tr_error failure; /* with LINK_FAILED */

    /* Sets of players: see has_player. */
    uint32_t absent;   /* the guests who are not connected */
    uint32_t departed; /* for a host, those of them who said goodbye */
    uint32_t awaited;  /* and those who are in the game, but are yet to come */
    uint32_t ready;    /* who has asked for the next game */

    bool is_acting; /* a guest's action is on its way to the host, or back */
    timer *on_news; /* if not NULL, it is run after any news */
    timer tending;
};

static inline uint32_t only_player(int32_t player)
{
    return (uint32_t)1 << player;
}

static inline bool has_player(uint32_t set, int32_t player)
{
    return (set & only_player(player)) != 0;
}

/* The set must not be empty. */
int32_t first_player_in(uint32_t set);

/* The players who have a tank and a seat of this kind. */
uint32_t players_seated_as(const tr_match *match, tr_level kind);

/* As tr_fill_seats, remote players included. The link must outlive the seats. */
bool seat_link(net_link *link, tr_referee *referee, bool offers_draws, tr_error *error);

/*
 * As journal_save, but a game with no action is saved too, and all sides write the same text.
 * Only then is the other side told, so a guest never has an action that a killed host has lost.
 */
bool save_linked_game(net_link *link, journal *log, const tr_match *match, tr_error *error);

/* For the people here, once `match` is over. The next game starts when every person has agreed. */
void agree_to_next_game(net_link *link, const tr_match *match);

/*
 * A game to play in place of `current`, which may be NULL; or NULL if there is none. The caller
 * frees it. `*shared` is -1 for another game. After a lost link it may be the same game, moved on,
 * and then `*shared` is the number of actions that the two have in common.
 */
tr_match *take_linked_game(net_link *link, const tr_match *current, int32_t *shared);

/* Says goodbye, unless a signal is ending the program. `link` may be NULL. */
void close_link(net_link *link);

/* For the two ends. */

/* Has the link tended in the next wait, and from then on. */
void tend_soon(net_link *link);

void announce_news(net_link *link);

#endif
