/*
 * Making a student's C file into one half of a program, whose other half is c_driver.c. Lines keep
 * their numbers. Its main is left out, and so is each body in which the compiler finds an error, so
 * that one slip costs one function.
 */
#ifndef TR_TEACHING_CHECK_C_PROGRAM_H
#define TR_TEACHING_CHECK_C_PROGRAM_H

#include "teaching/check/protocol.h"

/* Save the result under this name. */
#define TR_C_STUDENT_FILE "student.c"

enum {
    TR_MAX_C_BYTES = 1 << 20
};

/* Starts `contents` afresh, from what the source defines. */
void tr_read_c_contents(tr_contents *contents, tr_slice source);

/* A plain one has nothing added, so that the compiler's warnings are about the student's code. */
void tr_write_c_program(tr_text *program, tr_slice source, const tr_contents *contents,
                        bool is_plain);

/* The first line on which a body that is not left out uses that name, or 0. */
int32_t tr_find_c_use(const tr_contents *contents, tr_slice source, tr_slice name);

void tr_note_c_warning(tr_contents *contents, tr_slice source, int32_t line, tr_slice message);

/* Notes one of the compiler's errors. False if it is outside what can be left out. */
bool tr_blame_c_error(tr_contents *contents, tr_slice source, tr_slice file, int32_t line,
                      tr_slice message);

#endif
