/* A game as it is shown: what the play and replay screens share. */
#ifndef TR_UI_BOARD_BOARD_H
#define TR_UI_BOARD_BOARD_H

#include "base/text.h"
#include "core/computer/advice.h"
#include "core/computer/drive_range.h"
#include "core/game/match.h"
#include "core/missions/mission.h"
#include "teaching/explain/inspection.h"
#include "teaching/explain/names.h"
#include "teaching/explain/turn_log.h"
#include "ui/arena/effects.h"
#include "ui/widgets/screen.h"

/* What the mouse rests on. {0} is nothing. */
typedef struct {
    tr_obstacle thing;
    int32_t place; /* in the drive range, to which a click would go; 0 for none */
    tr_phrase words;
} pointed_at;

typedef struct {
    const tr_match *match;
    const tr_mission *mission; /* NULL unless the match is one */
    tr_state state;            /* it lags behind the match's while an action is shown */
    int32_t played;            /* how many of the match's actions led to it */
    trail trails[TR_MAX_PLAYERS];
    battle_scars scars;
    tr_outcome blocked; /* the last action, if `was_blocked` */
    tr_fault fault;     /* of textbook physics, while it is news */
    int32_t fault_action;
    effect moving;
    tr_turn_log *log;     /* NULL if memory ran out */
    tr_drive_range range; /* empty unless a person is to move */
    pointed_at pointed;
    const tr_outcome *aimed; /* the preview of a shot or a lob, or NULL */

    tr_text message;
    ink message_ink;

    tr_adviser *adviser; /* made when it is first needed */
    tr_threat *threats;
    int32_t threat_count;

    bool was_blocked, zoomed, shows_threats;
    bool foretells;      /* what the aimed action does is shown, and not only its direction */
    bool gives_tips;     /* it is someone's first brawl */
    bool is_skipping;    /* to the end of the game, with no animation */
    bool advises_people; /* so the threats stay as they are while a computer moves */
} board;

static inline int32_t board_rule(const board *shown, tr_rule rule)
{
    return tr_rule_value(&shown->match->setup, rule);
}

static inline bool shows_puzzle(const board *shown)
{
    return shown->mission != NULL && shown->mission->kind == TR_PUZZLE;
}

/* Shows the match as it now stands. End with board_free. */
void board_init(board *shown, const tr_match *match);
void board_free(board *shown);

/* Catches up with the match after an undo or a jump, and clears the message. */
void board_sync(board *shown);

/* Catches up after one action, animating it in `picture`, which must draw this board. False if a
 * key cut that short. */
bool board_show_action(board *shown, painter picture, const tr_outcome *outcome);

/* Adds a line to the message. */
void board_say(board *shown, ink colour, const char *format, ...) TR_PRINTF(3, 4);

/* Replaces the message with a plain one. */
void board_say_only(board *shown, const char *message);

/* Likewise, with how much of the map is solved; or for -1, that the computer is thinking. */
void board_say_thinking(board *shown, int32_t percent_solved);

/* Says in the message why an action changed nothing. The log tells of all others. */
void board_tell_of(board *shown, const tr_outcome *outcome);

/* Plays action `index` of a history again, on a copy, to see what came of it. */
void recall_outcome(const tr_history *history, int32_t index, tr_outcome *outcome);

enum {
    /* Work this short is done without a word, and without giving way to keys. */
    UNNOTICED_MS = 80
};

/* Waits for the solver. False if a key came first, and is kept. */
bool prepare_advice(board *shown);

/* Zoom, inspect, hint and threats. Any other meaning does nothing. */
void take_board_key(board *shown, painter picture, control meaning);

#endif
