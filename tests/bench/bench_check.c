/* How long `check` takes over one right Python file, and over a class with an endless loop in it.
 */
#include <stdio.h>

#include "support/program.h"
#include "support/stopwatch.h"
#include "support/students.h"

enum {
    FILE_MILLISECONDS = 500,
    CLASS_MILLISECONDS = 15000,
    CLASS_SIZE = 30,
    TRIES = 5,
};

/* The best of several, by the clock. A run that ends with another status counts as for ever. */
static double time_check(const char *path, int tries, int status)
{
    double best = 1e9;
    for (int i = 0; i < tries; i++) {
        const double start = wall_milliseconds();
        const bool as_expected = RUN("", "check", path).status == status;
        const double taken = wall_milliseconds() - start;
        best = as_expected && taken < best ? taken : best;
    }
    return best;
}

int main(void)
{
    static const char *const files[] = {"right.py",
                                        "right_notebook_export.py",
                                        "wrong_01_inclusive_walls.py",
                                        "wrong_05_first_wall_only.py",
                                        "wrong_07_degrees_as_radians.py",
                                        "wrong_10_no_rounding.py",
                                        "wrong_13_two_corners.py",
                                        "wrong_17_through_walls.py"};
    for (int i = 0; i < CLASS_SIZE; i++) {
        char path[32];
        snprintf(path, sizeof path, "class/%02d.py", i);
        write_student(path, i == 0 ? "wrong_24_endless_loop.py" : files[i % TR_COUNT_OF(files)],
                      NULL, NULL);
    }
    const double course = time_check(STUDENTS "right.py", TRIES, 0);
    const double geometry = time_check(STUDENTS "right_geometry.py", TRIES, 0);
    const double in_c =
        time_check(write_student("right.c", "geometry_in_c.txt", NULL, NULL), TRIES, 0);
    const double class = time_check("class", 1, 1);
    printf("a right file, course set    %6.0f ms (target %d)\n", course, FILE_MILLISECONDS);
    printf("a right file, geometry set  %6.0f ms (target %d)\n", geometry, FILE_MILLISECONDS);
    printf("a right file in C           %6.0f ms\n", in_c);
    printf("a class of %d               %6.0f ms (target %d)\n", CLASS_SIZE, class,
           CLASS_MILLISECONDS);
    return course > FILE_MILLISECONDS || geometry > FILE_MILLISECONDS || class > CLASS_MILLISECONDS;
}
