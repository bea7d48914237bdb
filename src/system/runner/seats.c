/* The bots that the command line named. */
#include "system/runner/seats.h"

#include "core/referee/local_seats.h"

static bot_program programs[TR_MAX_PLAYERS];
static const char *enrolled[TR_MAX_PLAYERS];

bool enrol_bot(int32_t player, const char *path_or_command, int32_t milliseconds, tr_name *name,
               tr_error *error)
{
    bot_program *bot = &programs[player];
    enrolled[player] = path_or_command;
    if (!find_bot(bot, path_or_command, error)) {
        return false;
    }
    bot->milliseconds = milliseconds;
    *name = bot->name = name->text[0] != '\0' ? *name : bot->name;
    const bool built = build_bot(bot);
    *error = bot->fault;
    return built;
}

const char *enrolled_bot(int32_t player)
{
    return enrolled[player];
}

void dismiss_bots(void)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (enrolled[player] != NULL) {
            free_bot(&programs[player]);
        }
        enrolled[player] = NULL;
    }
}

bool fill_seats(tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match, bool offers_draws,
                tr_error *error)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (match->seats[player] == TR_BOT && seats[player] == NULL && enrolled[player] != NULL) {
            seats[player] = new_bot_seat(&programs[player]);
            if (seats[player] == NULL) {
                return TR_OUT_OF_MEMORY(error);
            }
        }
    }
    return tr_fill_seats(seats, match, offers_draws, error);
}
