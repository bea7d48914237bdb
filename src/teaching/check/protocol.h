/*
 * What the game and a driver (src/system/runner/drivers) say to each other, a line at a time. A
 * function is named by its tr_exercise_id. Right answers to the cases never leave the game.
 *
 *   driver, once     {"function":5,"line":9,"stub":false,"uses":24}   for each; or a problem
 *                    {"skipped":true,"problem":"syntax",...} for each piece left out
 *                    {"ready":true}                          false for a notebook that is not one
 *   game             run FUNCTION REPLACED COUNT             then COUNT arrays of arguments
 *   driver, a call   {"value":...,"shown":"...","printed":false,"angles":[...]}
 *                    with "changed":2,"before":"[0] = 1","after":"[0] = 2" if an argument was
 *                    or {"problem":"exception","text":"...","line":9,"cell":2,"source":"..."}
 *                    or {"reached":0}, on coming to the first skipped piece
 *                    and "stand_in":true, if it used arrays that are not really numpy's
 *   driver, last     {"end":true,"problem":...}              why, if it ended early
 *
 * REPLACED has a bit for each helper that is to be right. A call of one of those becomes
 * {"ask":4,"arguments":[...]}, and the game replies with the value, or "refused".
 */
#ifndef TR_TEACHING_CHECK_PROTOCOL_H
#define TR_TEACHING_CHECK_PROTOCOL_H

#include "teaching/check/call.h"

enum {
    TR_MOST_SKIPPED = 20,
    TR_MOST_WARNINGS = 5,
};

typedef enum {
    TR_ABSENT,
    TR_STUB, /* its body is as the starter left it */
    TR_BROKEN,
    TR_WRITTEN,
} tr_presence;

/* What a student's file holds. */
typedef struct {
    tr_code_language language;
    tr_presence functions[TR_EXERCISE_COUNT];
    tr_trouble places[TR_EXERCISE_COUNT];     /* where each is, or why it is broken */
    tr_exercise_bits uses[TR_EXERCISE_COUNT]; /* the others that each may call */
    tr_trouble skipped[TR_MOST_SKIPPED];      /* pieces that could not be read */
    int skipped_count;
    tr_trouble warnings[TR_MOST_WARNINGS]; /* the compiler's first */
    int warning_count;
} tr_contents;

/* The set of which it defines more. */
tr_exercise_set tr_set_of(const tr_contents *contents);

/* Start from {0}, with the contents' language; end with tr_end_run. */
typedef struct {
    tr_contents contents;
    bool is_ready, is_unreadable;

    bool is_running;
    const tr_call *calls; /* borrowed */
    int call_count;
    tr_answer *answers; /* after a run, one for each call up to any that ended it */
    int answer_count;
    tr_exercise_bits used_right_helpers;
} tr_conversation;

/* `calls` are of one function, and at least one. Appends what to send. False without memory. */
bool tr_begin_run(tr_conversation *talk, const tr_call *calls, int count, tr_exercise_bits replaced,
                  tr_text *request);

/* Takes in any line at all from the driver, and appends what to send back. */
void tr_hear(tr_conversation *talk, tr_slice line, tr_text *reply);

/* For a driver that has died or fallen silent. */
void tr_cut_run_short(tr_conversation *talk, const tr_trouble *why);

/* Frees the answers. */
void tr_end_run(tr_conversation *talk);

/* The functions that the game can stand in for. */
bool tr_can_be_replaced(tr_exercise_id id, tr_code_language language);

#endif
