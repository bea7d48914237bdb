/* cmocka, with the headers that it needs first, and what most tests share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

void assert_contains(const char *text, const char *part);

/* cmocka's own comparison is in floats. */
void assert_near(double actual, double expected, double tolerance);

#endif
