/* One file's grades, written for a student or for another program. */
#ifndef TR_TEACHING_CHECK_GRADE_REPORT_H
#define TR_TEACHING_CHECK_GRADE_REPORT_H

#include "teaching/check/grades.h"

const char *tr_verdict_label(tr_grade_verdict verdict);

/* Each of these appends a sentence or two, on one line without an end. */
void tr_write_trouble(tr_text *text, const tr_trouble *trouble);
void tr_write_advice(tr_text *text, const tr_grade *grade); /* nothing if no mistake is known */
void tr_write_beginners_words(tr_text *text, const tr_trouble *trouble); /* or nothing */

/* The lesson for its mistake, or else for its function. */
int tr_lesson_for(const tr_grade *grade);

/*
 * All there is to say of one function besides its verdict, in whole lines that begin with `margin`.
 * Prose is wrapped to `width`. The full call never is, so that it can be pasted.
 */
void tr_describe_grade(tr_text *text, const tr_grade *grade, const char *margin, int width);

/* The last part of that: its trouble, advice and notes. */
void tr_comment_on_grade(tr_text *text, const tr_grade *grade, const char *margin, int width);

/* Likewise, what was wrong with the file outside its functions. Usually nothing. */
void tr_describe_file(tr_text *text, const tr_grades *grades, int width);

/* The whole report of `check FILE`. With `in_colour` it has a terminal's codes for that. */
void tr_write_grades(tr_text *text, const char *file, const tr_grades *grades, bool in_colour);

/*
 * For --watch: the first function that fails, and a count of the rest. It leaves out the picture
 * sooner than pass `rows`. If none fails, it is the whole report.
 */
void tr_write_first_failure(tr_text *text, const char *file, const tr_grades *grades,
                            bool in_colour, int rows);

/* Whose work a file is, in a class. The strings are borrowed, and empty if unknown. */
typedef struct {
    const char *student; /* from the name of their file or folder; no other student's */
    const char *name, *id;
    const char *note; /* on what they handed in */
    bool is_late, seems_several;
} tr_student;

/*
 * One line of JSON, whose keys docs/reference/output.md lists. `student` is NULL unless the file is
 * one of a class's.
 */
void tr_write_grades_json(tr_text *text, const char *file, const tr_student *student,
                          const tr_grades *grades);

/* Gradescope's results.json, with a point for each function. */
void tr_write_gradescope(tr_text *text, const tr_grades *grades);

#endif
