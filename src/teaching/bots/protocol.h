/* What the game and a bot say, as in docs/reference/bot-protocol.md. Keys may be added freely. */
#ifndef TR_TEACHING_BOTS_PROTOCOL_H
#define TR_TEACHING_BOTS_PROTOCOL_H

#include "base/text.h"
#include "core/game/outcome.h"

enum {
    TR_BOT_PROTOCOL = 1
};

/* What one bot has yet to be told. Start from {0}; end with tr_briefing_free. */
typedef struct {
    tr_text events; /* objects, with commas between */
    uint64_t walls_stamp;
} tr_briefing;

void tr_briefing_free(tr_briefing *briefing);

/* Keeps an action for the next message. */
void tr_brief_on_action(tr_briefing *briefing, const tr_state *after, const tr_outcome *outcome);

/* Each appends one line. */
void tr_write_start_message(tr_text *text, tr_briefing *briefing, const tr_state *state,
                            int32_t player, int32_t milliseconds);
void tr_write_turn_message(tr_text *text, tr_briefing *briefing, const tr_state *state);
void tr_write_end_message(tr_text *text, tr_briefing *briefing, const tr_state *state);

typedef enum {
    TR_BOT_SAYS_ACTION,
    TR_BOT_SAYS_NONSENSE, /* it starts with an action's word, but is no action; see the error */
    TR_BOT_SAYS_REMARK,   /* for its log */
} tr_bot_line;

tr_bot_line tr_read_bot_line(tr_slice line, tr_action *action, tr_error *error);

/* The starter bots, which are the files in starters/. Each appends one, with its comments
 * translated. */
void tr_write_python_bot(tr_text *text);
void tr_write_c_bot(tr_text *text);

#endif
