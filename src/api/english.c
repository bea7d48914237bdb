/* The library's messages, which are in English. */
#include "base/message.h"

const char *tr_translate(const char *context, const char *english)
{
    (void)context;
    return english;
}

const char *tr_translate_plural(const char *one, const char *many, int64_t count)
{
    return count == 1 ? one : many;
}
