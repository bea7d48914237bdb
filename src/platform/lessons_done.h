/* Which built-in lessons the student has finished, kept in the state folder. */
#ifndef TR_PLATFORM_LESSONS_DONE_H
#define TR_PLATFORM_LESSONS_DONE_H

#include "text/error.h"

/* `name` is such as "corners". False too if the file cannot be read. */
bool is_lesson_done(const char *name);

/* A damaged file is set aside. */
bool keep_lesson_done(const char *name, tr_error *error);

#endif
