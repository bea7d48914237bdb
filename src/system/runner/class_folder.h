/* Finding a class's work, be it answers or bots: a file for each student, loose or in a folder. */
#ifndef TR_SYSTEM_RUNNER_CLASS_FOLDER_H
#define TR_SYSTEM_RUNNER_CLASS_FOLDER_H

#include "base/text.h"

enum {
    MAX_CLASS_ENTRIES = 5000
};

typedef struct {
    char *name; /* within its folder */
    bool is_folder;
    char *work; /* after a scan: the path of this student's file, or NULL if there is none */
} folder_entry;

/* Start from {0}; end with free_listing. */
typedef struct {
    folder_entry *entries;
    int count;
} folder_listing;

/* Sorted by name, and without what is hidden or is left behind by tools. */
bool list_folder(const char *path, folder_listing *listing, tr_error *error);
void free_listing(folder_listing *listing);

/* How to find a student's work among their files. */
typedef struct {
    bool (*is_candidate)(const char *path);
    int (*score)(const char *path); /* from 0; the first of the highest is chosen */
    int depth;                      /* how many folders below the student's own are searched */
    bool refuses_to_guess;          /* among several that all score 0 */
} work_rule;

/* The .py, .ipynb or .c file that defines most exercises. */
extern const work_rule submission_rule;

/* As list_folder, and finds each entry's work. Either way, end with free_listing. */
bool scan_class(const char *folder, const work_rule *rule, folder_listing *listing,
                tr_error *error);

/* Sets `path` to the work in one student's folder. False if it has none. */
bool find_work(const char *folder, const work_rule *rule, tr_text *path);

#endif
