/* The parts of a path, what kind of file is there, and what a folder holds. */
#ifndef TR_SYSTEM_OS_PATHS_H
#define TR_SYSTEM_OS_PATHS_H

#include <stdint.h>

#include "base/text.h"

/* For "bots/mine.py" these are "mine.py", "mine" and ".py". ".profile" has no ending. */
const char *file_name_of(const char *path);
tr_slice stem_of(const char *path);
const char *ending_of(const char *path);

/* In any letter case. */
bool has_ending(const char *path, const char *ending);

/* Replaces what `path` holds. */
void join_path(tr_text *path, const char *folder, const char *name);

/* Appends a path that no shell has seen, with the home folder for the ~ of a first "~/". */
void add_expanded_path(tr_text *path, tr_slice typed);

/* Appends the start of a printable name, with _ for what some systems forbid in a file's name. */
void add_as_file_name(tr_text *path, const char *name);

/* Both follow symbolic links. */
bool is_file(const char *path);
bool is_folder(const char *path);

/* Start from {0}; end with name_list_free. */
typedef struct {
    char **names;
    int32_t count, capacity;
} name_list;

/* Adds a copy. False if there is no memory for it. */
bool name_list_add(name_list *list, const char *name);

/*
 * The names in a folder that are not hidden by a first dot, sorted by their bytes so that every
 * locale gets the same order. It stops reading at `most`. On failure the list is empty, and errno
 * is set.
 */
bool list_names(const char *folder, int32_t most, name_list *list);
void name_list_free(name_list *list);

#endif
