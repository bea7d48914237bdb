/* Printing results and errors. */
#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/escape.h"
#include "system/os/language.h"

/* stdio keeps only the fact of a failure, and drops the bytes, so a later flush finds no cause. */
static int output_errno;

static bool is_output_sound(void)
{
    if (ferror(stdout) && output_errno == 0) {
        output_errno = errno != 0 ? errno : EIO;
    }
    return output_errno == 0;
}

bool flush_results(void)
{
    fflush(stdout);
    return is_output_sound();
}

void report_notice(const char *file, const tr_error *notice)
{
    if (notice->message[0] == '\0') {
        return;
    }
    tr_text place = {0};
    tr_text_add_printable(&place, tr_slice_of(file != NULL ? file : "tank-royale"));
    if (file != NULL && notice->line > 0) {
        tr_text_printf(&place, ":%d", (int)notice->line);
    }
    /* Results first, for when both streams go to one place. */
    flush_results();
    fprintf(stderr, "%s: %s\n", tr_text_string(&place), notice->message);
    tr_text_free(&place);
}

TR_PRINTF(2, 0) static void report_worded(const char *file, const char *format, va_list values)
{
    tr_error notice = {0};
    vsnprintf(notice.message, sizeof notice.message, format, values);
    report_notice(file, &notice);
}

void report_remark(const char *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report_worded(file, format, values);
    va_end(values);
}

int report_failure(const char *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report_worded(file, format, values);
    va_end(values);
    return STATUS_BAD_INPUT;
}

int report_no_memory(void)
{
    return report_failure(NULL, _("there is not enough memory"));
}

void report_import(const char *file, const tr_map *map)
{
    if (map->is_imported || map->tank_count == 0) {
        report_remark(file, "%s", map->note);
    }
}

int report_error(const char *file, const tr_error *error)
{
    report_notice(file, error);
    return STATUS_BAD_INPUT;
}

int usage_error(const arguments *line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("tank-royale: ", stderr);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    fprintf(stderr, _("Try 'tank-royale %s%s--help'.\n"), line->command,
            line->command[0] != '\0' ? " " : "");
    return STATUS_BAD_USAGE;
}

int print_and_free(tr_text *text)
{
    const bool failed = text->failed;
    if (!failed) {
        fwrite(tr_text_string(text), 1, text->length, stdout);
        is_output_sound();
    }
    tr_text_free(text);
    return failed ? report_no_memory() : STATUS_DONE;
}

int finish_output(int status)
{
    if (flush_results()) {
        return status;
    }
    report_remark(NULL, _("the output could not be written: %s"), describe_errno(output_errno));
    return status != STATUS_DONE ? status : STATUS_BAD_INPUT;
}
