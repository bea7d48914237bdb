/* From the words of a command line to flags and operands. */
#include "cli/arguments.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "system/os/clock.h"
#include "system/os/language.h"
#include "ui/settings/settings_file.h"

/* What getopt_long returns: for a word that is no flag, and for row 0 of the table. */
enum {
    FOUND_WORD = 1,
    FOUND_FIRST_FLAG = 256,
};

/* "rule" for --rule=lob=1. */
static tr_slice name_in(const char *typed)
{
    tr_slice rest = tr_slice_of(typed + strspn(typed, "-"));
    return tr_take_until(&rest, '=');
}

/* `row` is that of a flag that was given with or without a value wrongly, or else negative. */
static bool fail_on_flag(const char *typed, int row, tr_error *error)
{
    if (row >= 0 && flag_table[row].value != NULL) {
        return TR_FAIL(error, 0, _("--%s needs a value: --%s %s"), flag_table[row].name,
                       flag_table[row].name, flag_table[row].value);
    }
    if (row >= 0) {
        return TR_FAIL(error, 0, _("--%s takes no value"), flag_table[row].name);
    }
    const char *names[FLAG_COUNT];
    for (flag which = 0; which < FLAG_COUNT; which++) {
        names[which] = flag_table[which].name;
    }
    const int nearest = tr_nearest_word(name_in(typed), names, FLAG_COUNT);
    char guess[64];
    snprintf(guess, sizeof guess, "--%s", nearest >= 0 ? names[nearest] : "");
    return TR_FAIL(error, 0, _("there is no flag '%s'%s"), tr_excerpt(tr_slice_of(typed)).text,
                   tr_suggest(nearest >= 0 ? guess : NULL).text);
}

/* Fills `known` with the flags that `typed` may stand for, and the empty row that ends them. */
static void list_known_flags(const char *typed, struct option known[FLAG_COUNT + 1])
{
    const tr_slice name = name_in(typed);
    for (int row = 0; row < FLAG_COUNT; row++) {
        const flag_info *info = &flag_table[row];
        if (info->may_be_shortened || tr_is_word(name, info->name)) {
            *known++ =
                (struct option){info->name, info->value != NULL ? required_argument : no_argument,
                                NULL, FOUND_FIRST_FLAG + row};
        }
    }
    *known = (struct option){0};
}

static bool read_flags_and_words(int count, char **values, arguments *line, tr_error *error)
{
    opterr = 0;
    while (optind < count) {
        const int at = optind;
        struct option known[FLAG_COUNT + 1];
        list_known_flags(values[at], known);
        /* The dash has words returned in their place, so flags may stand before or after them. */
        const int found = getopt_long(count, values, "-h", known, NULL);
        if (found == -1) {
            break;
        }
        const int row = found == 'h' ? FLAG_HELP : found - FOUND_FIRST_FLAG;
        if (found == FOUND_WORD) {
            line->words[line->word_count++] = optarg;
        } else if (row < 0) {
            return fail_on_flag(values[at], optopt - FOUND_FIRST_FLAG, error);
        } else if (!take_flag(line, (flag)row, optarg, error)) {
            return false;
        }
    }
    for (int i = optind; i < count; i++) {
        line->words[line->word_count++] = values[i];
    }
    return true;
}

static const char *find_language_flag(int count, char **values)
{
    static const char joined[] = "--lang=";
    const char *found = "";
    for (int i = 1; i < count && strcmp(values[i], "--") != 0; i++) {
        if (strcmp(values[i], "--lang") == 0 && i + 1 < count) {
            found = values[++i];
        } else if (strncmp(values[i], joined, strlen(joined)) == 0) {
            found = values[i] + strlen(joined);
        }
    }
    return found;
}

/* Before the flags are read, so that an error in them is already in the right language. */
static void guess_language(int count, char **values)
{
    /* Files and pipes get UTF-8 whatever the locale; only a terminal may be unable to show it. */
    if (isatty(STDOUT_FILENO) && !charset_is_utf8()) {
        drop_accents();
    }
    tr_language language = TR_ENGLISH;
    if (!tr_language_of_locale(tr_slice_of(find_language_flag(count, values)), &language)) {
        language = language_of_settings(peek_at_settings());
    }
    use_language(language);
}

static void settle_language(const arguments *line)
{
    if (has_flag(line, FLAG_ASCII)) {
        drop_accents();
    }
    if (has_flag(line, FLAG_LANG)) {
        use_language(line->language);
    } else if (has_flag(line, FLAG_JSON) || has_flag(line, FLAG_GRADESCOPE)) {
        use_language(TR_ENGLISH); /* a script must get the same JSON on every machine */
    }
}

bool read_arguments(int count, char **values, arguments *line, tr_error *error)
{
    guess_language(count, values);
    *line = (arguments){.command = "",
                        .words = calloc((size_t)count + 1, sizeof *line->words),
                        .maps = calloc((size_t)count + 1, sizeof *line->maps)};
    if (line->words == NULL || line->maps == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (!read_flags_and_words(count, values, line, error)) {
        return false;
    }
    settle_language(line);
    line->record = flag_value(line, FLAG_RECORD);
    line->options.series.new_maps = has_flag(line, FLAG_NEW_MAPS);
    line->options.practice = has_flag(line, FLAG_PRACTICE);
    line->options.no_aids = has_flag(line, FLAG_NO_AIDS);
    if (!has_flag(line, FLAG_SEED)) {
        line->options.seed = fresh_seed();
    }
    return true;
}

void free_arguments(arguments *line)
{
    free(line->words);
    free(line->maps);
}
