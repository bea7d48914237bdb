/* Finding each student's work in a folder or a .zip file, however it was collected. */
#ifndef TR_SYSTEM_RUNNER_CLASS_FOLDER_H
#define TR_SYSTEM_RUNNER_CLASS_FOLDER_H

#include "system/runner/hand_in.h"

enum {
    MAX_CLASS_ENTRIES = 5000
};

/* Set `rule` and any `except`, and zero the rest; end with free_class. */
typedef struct {
    const work_rule *rule;
    const char *except; /* a folder to pass over, such as that for the results; or NULL */
    hand_in *students;  /* in the order of their files' names */
    int32_t count, capacity;
    name_list left_out; /* the paths of loose files that are nobody's work, such as a list */
    workspace space;
} class_folder;

/* Whether it is a folder or a .zip file. */
bool holds_files(const char *path);

bool scan_class(class_folder *class, const char *path, tr_error *error);

/* The same, where all that `path` holds is one student's. */
bool scan_one_student(class_folder *class, const char *path, tr_error *error);

void free_class(class_folder *class);

#endif
