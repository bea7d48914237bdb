/* Finding a class's files: one for each student, loose or in a folder of their own. */
#ifndef TR_SYSTEM_RUNNER_CLASS_FOLDER_H
#define TR_SYSTEM_RUNNER_CLASS_FOLDER_H

#include "base/text.h"

enum {
    MAX_CLASS_ENTRIES = 5000
};

typedef struct {
    char *name; /* within its folder */
    bool is_folder;
} folder_entry;

/* Start from {0}; end with free_listing. */
typedef struct {
    folder_entry *entries;
    int count;
} folder_listing;

/* Sorted by name, and without what is hidden or is left behind by tools. */
bool list_folder(const char *path, folder_listing *listing, tr_error *error);
void free_listing(folder_listing *listing);

/* Sets `path` to the file in or below `folder` that defines most exercises, if it has one. */
bool find_submission(const char *folder, tr_text *path);

#endif
