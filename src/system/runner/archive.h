/* Scratch space for a class's work, and unpacking .zip files into it with Python's zipfile. */
#ifndef TR_SYSTEM_RUNNER_ARCHIVE_H
#define TR_SYSTEM_RUNNER_ARCHIVE_H

#include "system/os/paths.h"
#include "system/os/scratch.h"

/* Start from {0}; end with free_workspace, which ends its folders and its strings. */
typedef struct {
    scratch_folder scratch; /* made when it is first needed */
    int folder_count;
    uint64_t unpacked_bytes, unpacked_files;
    name_list strings;
    bool failed; /* memory ran out */
} workspace;

void free_workspace(workspace *space);

/* A string that lasts as long as the workspace. It is empty if memory runs out. */
const char *keep_string(workspace *space, const char *format, ...) TR_PRINTF(2, 3);

/* The same for `name` in `folder`, either of which may be empty. */
const char *keep_path(workspace *space, const char *folder, const char *name);

/* Each gives the path of a new folder, or NULL on an error. */
const char *new_folder(workspace *space, tr_error *error);
const char *unpack(workspace *space, const char *path, tr_error *error);

bool is_archive(const char *path);

/* Whether tools leave folders of that name, such as __pycache__. They are never unpacked. */
bool is_left_by_tools(const char *name);

#endif
