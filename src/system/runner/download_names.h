/* What Moodle, Canvas, Blackboard and GitHub Classroom say in the names of what they deliver. */
#ifndef TR_SYSTEM_RUNNER_DOWNLOAD_NAMES_H
#define TR_SYSTEM_RUNNER_DOWNLOAD_NAMES_H

#include "system/runner/archive.h"

typedef enum {
    NAMED_BY_HAND,
    NAMED_BY_MOODLE,
    NAMED_BY_BLACKBOARD,
    NAMED_BY_CANVAS,
    NAMED_BY_CLASSROOM,
} name_giver;

/* A text that the name does not give is empty. */
typedef struct {
    name_giver giver;
    const char *student; /* the same for all that one student handed in, and for nobody else */
    const char *name, *id;
    const char *attempt; /* a later one sorts after an earlier */
    const char *own;     /* the name that the student gave it; empty for a system's own folder */
    bool is_late;
} download_name;

/* `entry` is the name of a file or folder, and `parent` that of the folder that holds it. */
download_name read_download_name(workspace *space, const char *parent, const char *entry);

/* Blackboard gives the student's name and id in a .txt file for each attempt. */
void read_receipt(workspace *space, const char *path, download_name *named);

/* Canvas calls work.py work-1.py when it is handed in again. This gives work.py for both. */
const char *without_copy_number(workspace *space, const char *own);

#endif
