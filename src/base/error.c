/* Wording an error. */
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void tr_error_set(tr_error *error, int32_t line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    error->line = line;
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
}
