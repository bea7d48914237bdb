/* Whole files, and the folders where the game keeps them. Errors have no line and no path. */
#ifndef TR_SYSTEM_OS_FILES_H
#define TR_SYSTEM_OS_FILES_H

#include "base/text.h"

/*
 * Appends a file of at most `limit` bytes to `bytes`, which the caller frees either way. A pipe
 * will do, but a folder or an endless stream is soon refused.
 */
bool read_file(const char *path, size_t limit, tr_text *bytes, tr_error *error);

/* The same, from where an open file stands. */
bool read_open_file(int file, size_t limit, tr_text *bytes, tr_error *error);

typedef enum {
    KEEP_EXISTING, /* fail if there is such a file */
    REPLACE_EXISTING,
} write_mode;

/* The file is written whole or not at all. Its folder must exist. */
bool write_file(const char *path, tr_slice bytes, write_mode mode, tr_error *error);

/* Sets errno if it is false. */
bool write_all(int file, tr_slice bytes);

/* Waits until an open file or folder would outlast a power cut. */
bool sync_file(int file);

/* Renames a file to PATH.ENDING, or if that is taken, PATH.ENDING-2 and so on. */
bool set_aside(const char *path, const char *ending, tr_error *error);

/* Makes a folder, and those above it, unless it is there. Only the user may read them. */
bool make_folders(const char *path, tr_error *error);

/* The same for a folder of results that the user named, which the umask governs. */
bool make_output_folders(const char *path, tr_error *error);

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

/* Replaces the file `name` in that folder, which is made if need be. */
bool write_user_file(user_folder folder, const char *name, tr_slice bytes, tr_error *error);

#endif
