/* Whole files, and the folders where the game keeps them. Errors have no line and no path. */
#ifndef TR_PLATFORM_FILES_H
#define TR_PLATFORM_FILES_H

#include "text/text.h"

/*
 * Appends a file of at most `limit` bytes to `bytes`, which the caller frees either way. `what`
 * names it in errors: "a map". A pipe will do, but a folder or an endless stream is soon refused.
 */
bool read_file(const char *path, size_t limit, const char *what, tr_text *bytes, tr_error *error);

typedef enum {
    KEEP_EXISTING, /* fail if there is such a file */
    REPLACE_EXISTING,
} write_mode;

/* The file is written whole or not at all. Its folder must exist. */
bool write_file(const char *path, tr_slice bytes, write_mode mode, tr_error *error);

/* Makes a folder, and those above it, unless it is there. */
bool make_folders(const char *path, tr_error *error);

typedef enum {
    DATA_FOLDER,   /* $XDG_DATA_HOME/tank-royale, or ~/.local/share/tank-royale */
    STATE_FOLDER,  /* $XDG_STATE_HOME/tank-royale, or ~/.local/state/tank-royale */
    CONFIG_FOLDER, /* $XDG_CONFIG_HOME/tank-royale, or ~/.config/tank-royale */
} user_folder;

/*
 * The path of `name` in that folder, or of the folder itself for NULL. Nothing is made. The caller
 * frees it. NULL if there is no home folder, or no memory.
 */
char *user_path(user_folder folder, const char *name);

/*
 * Appends to `lines` what follows `heading`, the first line of the file `name` in the state folder.
 * A file that is missing or empty has no lines; one with another heading is an error.
 */
bool read_state_file(const char *name, const char *heading, tr_text *lines, tr_error *error);

/* Replaces the file `name` in that folder, which is made if need be. */
bool write_user_file(user_folder folder, const char *name, tr_slice bytes, tr_error *error);

#endif
