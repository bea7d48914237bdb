/* A private folder for children to work in, which is removed however the game ends. */
#ifndef TR_SYSTEM_OS_SCRATCH_H
#define TR_SYSTEM_OS_SCRATCH_H

#include "base/text.h"
#include "system/os/subprocess.h"

/* Start from {0}. */
typedef struct {
    tr_text path; /* absolute, under $TMPDIR or /tmp */
    subprocess remover;
} scratch_folder;

bool make_scratch(scratch_folder *folder, tr_error *error);

bool write_in_scratch(const scratch_folder *folder, const char *name, tr_slice bytes,
                      tr_error *error);

/* With all that is in it. Stop its children first. It does nothing to one that was not made. */
void remove_scratch(scratch_folder *folder);

#endif
