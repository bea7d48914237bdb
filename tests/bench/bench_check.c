/*
 * How long `check` takes over one right Python file, and over a class with an endless loop in it.
 *
 * It runs the real program, and judges the best time by the clock. The class has 30 files, most of
 * them with a mistake. A trace is timed together with the check of its function.
 */
#include <stdio.h>
#include <sys/resource.h>

#include "support/program.h"
#include "support/stopwatch.h"
#include "support/students.h"

enum {
    FILE_MILLISECONDS = 500,
    CLASS_MILLISECONDS = 15000,
    PYTHON_TRACE_MILLISECONDS = 500,
    C_TRACE_MILLISECONDS = 2000,
    CLASS_SIZE = 30,
    TRIES = 5,
};

static double children_milliseconds(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

/* Prints the best time by the clock, and the mean processor time. True if the target is met. */
static bool time_check(const char *label, const char *path, const char *traced, int tries,
                       int status, int target)
{
    const double before = children_milliseconds();
    double best = 1e9;
    bool as_expected = true;
    for (int i = 0; i < tries; i++) {
        const double start = wall_milliseconds();
        as_expected &= (traced != NULL ? RUN("", "check", path, "--trace", "--only", traced)
                                       : RUN("", "check", path))
                           .status == status;
        const double taken = wall_milliseconds() - start;
        best = taken < best ? taken : best;
    }
    printf("%-28s %6.0f ms (target %d), processor %.0f ms%s\n", label, best, target,
           (children_milliseconds() - before) / tries, as_expected ? "" : ", WRONG STATUS");
    return as_expected && best <= target;
}

int main(void)
{
    static const char *const mistakes[] = {
        "impact_found inclusive-edges",  "impact_found first-wall-only",
        "shoot_rays degrees-as-radians", "move_tank no-rounding",
        "validate_mov missing-corners",  "shoot through-walls"};
    for (int i = 0; i < CLASS_SIZE; i++) {
        const int kind = i % (2 + TR_COUNT_OF(mistakes));
        char path[32];
        snprintf(path, sizeof path, "class/%02d.py", i);
        if (i == 0) {
            write_mutant_called(path, "shoot timeout");
        } else if (kind < 2) {
            write_student(path, kind == 0 ? "right.py" : "right_notebook_export.py", NULL, NULL);
        } else {
            write_mutant_called(path, mistakes[kind - 2]);
        }
    }
    const char *in_c = write_student("right.c", "geometry_in_c.txt", NULL, NULL);
    bool met = time_check("a right file, course set", STUDENTS "right.py", NULL, TRIES, 0,
                          FILE_MILLISECONDS);
    met &= time_check("a right file, geometry set", STUDENTS "right_geometry.py", NULL, TRIES, 0,
                      FILE_MILLISECONDS);
    met &= time_check("a right file in C", in_c, NULL, TRIES, 0, FILE_MILLISECONDS);
    met &= time_check("a trace in Python", STUDENTS "right.py", "shoot", TRIES, 0,
                      PYTHON_TRACE_MILLISECONDS);
    met &= time_check("a trace in C", in_c, "sweep_box", TRIES, 0, C_TRACE_MILLISECONDS);
    met &= time_check("a class of 30", "class", NULL, 1, 1, CLASS_MILLISECONDS);
    return !met;
}
