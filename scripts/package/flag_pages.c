/*
 * Writes the table of flags as the man page's options, as a part of the completions, and as the
 * table that docs/reference/commands.md must hold. Each replaces the line that has FLAG_TABLE.
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/flags.h"

/* The pages give --p2 to --p4 together with --p1. */
static bool is_like_the_last(int row)
{
    if (row == FLAG_COUNT) {
        return false;
    }
    const char last = flag_table[row].name[strlen(flag_table[row].name) - 1];
    return last >= '2' && last <= '4';
}

/* A bare hyphen in a man page may be printed as one that a shell does not take. */
static void put_roff(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '-') {
            putchar('\\');
        }
        putchar(*text);
    }
}

static void put_plain(const char *text)
{
    fputs(text, stdout);
}

static void put_sentences(const flag_info *info, void (*put)(const char *text))
{
    /* A meaning that begins with a word to type keeps that word as it is. */
    const bool begins_with_choice =
        info->choices != NULL &&
        strncmp(info->meaning, info->choices[0], strlen(info->choices[0])) == 0;
    putchar(begins_with_choice ? info->meaning[0] : toupper((unsigned char)info->meaning[0]));
    put(info->meaning + 1);
    put(".");
    if (info->details != NULL) {
        put(" ");
        put(info->details);
    }
}

static void write_man_entry(int row)
{
    const flag_info *info = &flag_table[row];
    puts(".TP");
    for (int next = row; next == row || is_like_the_last(next); next++) {
        put_roff(next == row ? "\\fB--" : ", \\fB--");
        put_roff(flag_table[next].name);
        put_roff("\\fR");
    }
    if (info->value != NULL) {
        printf(" \\fI%s\\fR", info->value);
    }
    putchar('\n');
    put_sentences(info, put_roff);
    putchar('\n');
    if (info->commands != NULL) {
        printf(".br\nFor: %s.\n", info->commands);
    }
}

static void write_markdown_row(int row)
{
    const flag_info *info = &flag_table[row];
    printf("| `--%s", info->name);
    for (int next = row + 1; is_like_the_last(next); next++) {
        printf("`, `--%s", flag_table[next].name);
    }
    printf("%s%s` | ", info->value != NULL ? " " : "", info->value != NULL ? info->value : "");
    put_sentences(info, put_plain);
    printf(" | %s |\n", info->commands != NULL ? info->commands : "all");
}

static void write_bash_case(int row)
{
    const flag_info *info = &flag_table[row];
    if (info->value == NULL) {
        return;
    }
    printf("    --%s) value=('%s'", info->name, info->value);
    for (int i = 0; i < info->choice_count; i++) {
        printf(" %s", info->choices[i]);
    }
    puts(") ;;");
}

static void write_flags(const char *form)
{
    for (int row = 0; row < FLAG_COUNT; row++) {
        if (strcmp(form, "bash") == 0) {
            write_bash_case(row);
        } else if (!is_like_the_last(row)) {
            (strcmp(form, "man") == 0 ? write_man_entry : write_markdown_row)(row);
        }
    }
}

static bool fill_in(const char *form, const char *template_path, const char *page_path)
{
    FILE *template = fopen(template_path, "r");
    if (template == NULL) {
        return false;
    }
    const bool is_open = freopen(page_path, "w", stdout) != NULL;
    for (char line[1024]; is_open && fgets(line, sizeof line, template) != NULL;) {
        if (strstr(line, "FLAG_TABLE") != NULL) {
            write_flags(form);
        } else {
            put_plain(line);
        }
    }
    fclose(template);
    return is_open && fflush(stdout) == 0 && !ferror(stdout);
}

int main(int count, char **values)
{
    if (count != 4) {
        fputs("Usage: flag_pages man|bash|markdown TEMPLATE PAGE\n", stderr);
        return 2;
    }
    if (!fill_in(values[1], values[2], values[3])) {
        perror("flag_pages");
        return 1;
    }
    return 0;
}
