/* Bots for tests, as shell scripts in the scratch folder, which start far sooner than Python. */
#ifndef TESTS_SUPPORT_BOTS_H
#define TESTS_SUPPORT_BOTS_H

/* `script` is the whole bot. */
void write_script_bot(const char *path, const char *script);

/* A bot that runs `on_turn` for each turn message, which is in $line. */
void write_answering_bot(const char *path, const char *on_turn);

/* The starter that `tank-royale starter NAME` prints. */
void write_starter_bot(const char *path, const char *name);

/* In C: it takes any action that is allowed, and aims anywhere. */
void write_random_bot(const char *path);

#endif
