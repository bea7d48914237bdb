/* Printing results and errors. */
#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/escape.h"
#include "system/os/language.h"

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
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", tr_text_string(&place), notice->message);
    tr_text_free(&place);
}

void report_import(const char *file, const tr_map *map)
{
    if (map->is_imported || map->tank_count == 0) {
        tr_error note;
        tr_error_set(&note, 0, "%s", map->note);
        report_notice(file, &note);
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
    }
    tr_text_free(text);
    if (failed) {
        tr_error error;
        (void)TR_OUT_OF_MEMORY(&error);
        return report_error(NULL, &error);
    }
    return STATUS_DONE;
}

int finish_output(int status)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    tr_error error;
    tr_error_set(&error, 0, _("the output could not be written: %s"),
                 describe_errno(errno != 0 ? errno : EIO));
    report_notice(NULL, &error);
    return status != STATUS_DONE ? status : STATUS_BAD_INPUT;
}
