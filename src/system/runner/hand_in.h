/* All that one student handed in, be it answers or a bot, and which of its files may be the work.
 */
#ifndef TR_SYSTEM_RUNNER_HAND_IN_H
#define TR_SYSTEM_RUNNER_HAND_IN_H

#include "system/runner/download_names.h"

enum {
    MOST_HAND_IN_DEPTH = 6 /* of folders and archives, one within another */
};

typedef struct {
    const char *path;  /* where to read it, which may be in scratch space */
    const char *shown; /* where the teacher finds it, as in class.zip/ana/work.py */
    const char *own;   /* its path among the student's files */
    const char *entry; /* the name of the class's folder or file that it came in, with no ending */
    int score;         /* the higher, the likelier to be the work; -1 if it cannot be */
    uint32_t answers;  /* a bit for each exercise that it seems to answer */
} work_file;

/* How to find the work among a student's files. */
typedef struct {
    void (*rate)(work_file *file); /* sets its score, and any answers */
    bool (*are_two_peoples)(const work_file *best, const work_file *other);
    /* Whether ana.py and ana.c are one student's, and are taken away from the files beside them.
     * Otherwise only Python is taken away, since it would import them. */
    bool loose_files_are_private;
} work_rule;

/* Start from {0}; end with free_hand_in. Its strings are the workspace's. */
typedef struct {
    download_name named;
    const char *shown, *entry; /* as a file's are, for its first file or folder */
    work_file *files;          /* once it is settled, the likeliest first */
    int32_t count, capacity;
    int looked_at;
    bool is_scattered;  /* its files are not yet in one folder, under their own names */
    bool seems_several; /* students, as a folder for a whole section does */
    bool has_namesakes; /* two files of one name, where a system would have sent one */
    tr_text note;       /* what the teacher should know, in sentences that each end with a space */
} hand_in;

/* Adds a file, or all that a folder or an archive holds. */
void add_to_hand_in(workspace *space, hand_in *work, work_file added);

/* Brings its files together where no other student's are, and ranks them. */
void settle_hand_in(workspace *space, hand_in *work, const work_rule *rule);

void free_hand_in(hand_in *work);

/* By their own paths. */
int depth_of(const work_file *file);
bool is_beside_or_below(const work_file *file, const work_file *other);

#endif
