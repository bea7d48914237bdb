/* What a bot prints for debugging, turn by turn. It stays small whatever the bot does. */
#ifndef TR_TEACHING_BOTS_LOG_H
#define TR_TEACHING_BOTS_LOG_H

#include "base/text.h"

enum {
    TR_LOG_LINE_BYTES = 300,
    TR_LOG_LINES_A_TURN = 200,
    TR_LOG_BYTES = 256 << 10, /* beyond this the oldest lines go */
};

/* Start from {0}; end with tr_bot_log_free. */
typedef struct {
    tr_text text;
    int32_t turn, lines_in_turn;
} tr_bot_log;

typedef struct {
    int32_t turn;
    bool is_from_game; /* a note, such as why an answer was refused */
    tr_slice text;     /* printable */
} tr_log_line;

/* Keeps a line of any bytes, cut and made printable. The game's notes are never left out. */
void tr_add_to_log(tr_bot_log *log, tr_log_line line);

/* Takes the first line off `rest`, which starts as a log's whole text. False once it is empty. */
bool tr_take_log_line(tr_slice *rest, tr_log_line *line);

/* Appends each line, after the bot's name and its turn. */
void tr_write_log(tr_text *text, const tr_bot_log *log, const char *name);

void tr_bot_log_free(tr_bot_log *log);

#endif
