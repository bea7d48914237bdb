/* What a host's end and a guest's end have in common. */
#include "system/net/link.h"

#include "system/os/clock.h"

int32_t first_player_in(uint32_t set)
{
    int32_t player = 0;
    while (!has_player(set, player)) {
        player++;
    }
    return player;
}

uint32_t players_seated_as(const tr_match *match, tr_level kind)
{
    uint32_t set = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (match->seats[player] == kind && tr_team_size(&match->map, player) > 0) {
            set |= only_player(player);
        }
    }
    return set;
}

static void tend(void *context)
{
    net_link *link = context;
    const int64_t due = link->methods->tend(link);
    const int64_t soonest = milliseconds_now() + 1; /* so that the wait gets its turn */
    set_timer(&link->tending, due > soonest ? due : soonest);
}

void tend_soon(net_link *link)
{
    link->tending.run = tend;
    link->tending.context = link;
    link->tending.is_eager = true;
    set_timer(&link->tending, 0);
}

void announce_news(net_link *link)
{
    wake_the_wait();
    if (link->on_news != NULL) {
        set_timer(link->on_news, 0);
    }
}

bool seat_link(net_link *link, tr_referee *referee, bool offers_draws, tr_error *error)
{
    referee->is_guest = link->is_guest;
    return link->methods->seat(link, referee, offers_draws, error);
}

bool save_linked_game(net_link *link, journal *log, const tr_match *match, tr_error *error)
{
    const bool saved = link->methods->save(link, log, match, error);
    tend(link);
    return saved;
}

void agree_to_next_game(net_link *link, const tr_match *match)
{
    link->ready |= players_seated_as(match, TR_HUMAN);
    if (link->methods->agree_to_next_game != NULL) {
        link->methods->agree_to_next_game(link);
    }
    tend_soon(link);
    announce_news(link);
}

tr_match *take_linked_game(net_link *link, const tr_match *current, int32_t *shared)
{
    *shared = -1;
    return link->methods->take_game(link, current, shared);
}

void close_link(net_link *link)
{
    if (link != NULL) {
        cancel_timer(&link->tending);
        link->methods->close(link);
    }
}
