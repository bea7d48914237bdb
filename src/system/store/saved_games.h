/* Records on disk, for reading. */
#ifndef TR_SYSTEM_STORE_SAVED_GAMES_H
#define TR_SYSTEM_STORE_SAVED_GAMES_H

#include "core/formats/record_summary.h"
#include "system/os/paths.h"

#define RECORD_ENDING ".record"

/* NULL on an error. `notice->message` is "" or something to tell, such as a last line cut short. */
tr_match *load_record(const char *path, tr_error *notice, tr_error *error);

/*
 * Reads only the two ends of a record, unless it was changed by hand, and so misses damage in the
 * middle. False if it cannot be read.
 */
bool summarise_record(const char *path, tr_record_summary *summary);

/* One word that tells a game from others, and is the same on each of its terminals. */
typedef struct {
    char text[48];
} game_key;

game_key key_of_game(const tr_match *match);

/* Paths, the most recently played first. It reads no record, so it is quick. */
name_list list_saved_games(void);

/*
 * The latest record that is unfinished, undamaged and not open in another game, or NULL. The
 * caller frees it. The menu waits for this, so it must stay quick among many finished games.
 */
char *find_unfinished_game(void);

/*
 * The same, but tells of the latest record passed over for being damaged or open: its path in
 * `*skipped`, which the caller frees, and the reason in `why`. If none was, `*skipped` is NULL.
 */
char *search_for_unfinished_game(char **skipped, tr_error *why);

/* Lists a record that is kept outside the state folder, by linking to it. False if it cannot. */
bool remember_game(const char *path);

#endif
