/* The help, made from the tables of commands, flags and rules. */
#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "cli/report.h"
#include "core/formats/rule_text.h"

enum {
    MOST_COMMANDS = 32,
    MEANING_COLUMN = 24,
};

static void print_row(const char *name, const char *joint, const char *value, const char *meaning)
{
    int column = printf("  %s%s%s", name, value != NULL ? joint : "", value != NULL ? value : "");
    if (column >= MEANING_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", MEANING_COLUMN - column, "", _(meaning));
}

static void print_flag(flag which)
{
    char name[32];
    snprintf(name, sizeof name, "--%s", flag_table[which].name);
    print_row(name, " ", flag_table[which].value, flag_table[which].meaning);
}

/* Whether `candidate` is one of a group of commands, as "map check" is of "map". */
static bool is_in_group(const command *candidate, const char *group)
{
    tr_slice rest = tr_slice_of(candidate->name);
    return tr_is_word(tr_take_word(&rest), group) && rest.length > 0;
}

static bool is_group(const command *const *commands, const char *word)
{
    for (const command *const *row = commands; *row != NULL; row++) {
        if (is_in_group(*row, word)) {
            return true;
        }
    }
    return false;
}

/* All of them if `group` is NULL. */
static void print_commands(const command *const *commands, const char *group)
{
    puts(_("Commands:"));
    for (const command *const *row = commands; *row != NULL; row++) {
        if (group == NULL || is_in_group(*row, group)) {
            print_row((*row)->name[0] != '\0' ? (*row)->name : C_("command", "(none)"), " ",
                      (*row)->operand, (*row)->summary);
        }
    }
}

static void print_overview(const command *const *commands)
{
    puts(_("Usage: tank-royale [COMMAND] [FLAGS]\n\n"
           "A turn-based tank duel for the terminal that shows how collisions work.\n"));
    print_commands(commands, NULL);
    puts(_("\nMAP is a built-in name (see 'map list') or a path.\n\n"
           "Flags, wherever they make sense ('tank-royale COMMAND --help' lists its own):"));
    for (flag which = 0; which < FLAG_COUNT; which++) {
        if (flag_table[which].is_in_overview) {
            print_flag(which);
        }
    }
    puts(_("\nExit status: 0 done, 1 bad file or bad action, 2 bad usage."));
}

static void print_command_help(const command *chosen)
{
    printf(_("Usage: tank-royale %s"), chosen->name);
    if (chosen->operand != NULL) {
        printf(" %s", chosen->operand);
    }
    bool has_own_flags = false;
    for (flag which = 0; which < FLAG_COUNT; which++) {
        const flag_info *info = &flag_table[which];
        const bool is_own = info->commands != NULL && command_takes(chosen->name, which);
        if (is_own && info->is_needed) {
            printf(" --%s %s", info->name, info->value);
        }
        has_own_flags = has_own_flags || (is_own && !info->is_needed);
    }
    printf("%s\n\n", has_own_flags ? " [FLAGS]" : "");
    const char *details = _(chosen->details != NULL ? chosen->details : chosen->summary);
    printf("%s%s\n", details, details[strlen(details) - 1] == '\n' ? "" : "\n");
    puts(_("Flags:"));
    for (flag which = 0; which < FLAG_COUNT; which++) {
        if (which != FLAG_VERSION && command_takes(chosen->name, which)) {
            print_flag(which);
        }
    }
}

static void print_rules(void)
{
    puts(_("Rules, for --rule NAME=VALUE, with their usual values.\n\n"
           "Switches that --rules tactics turns on. Each also takes on or off:"));
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        const tr_rule_info *info = &tr_rule_table[rule];
        if (rule == TR_RULE_COVER) {
            puts(_("\nFurther switches, for brawl:"));
        } else if (rule == TR_SWITCH_COUNT) {
            puts(_("\nValues that they use. Lengths are shares of the arena's longer side:"));
        }
        print_row(info->name, "=", tr_write_rule_value((tr_rule)rule, info->usual).text,
                  info->meaning);
    }
    puts(_("\n--rules brawl turns on every switch, at the values above, except for:"));
    const tr_rules brawl = tr_rules_of(TR_BRAWL, TR_EXACT);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (brawl.value[rule] != tr_rule_table[rule].usual) {
            printf("  %s=%s\n", tr_rule_table[rule].name,
                   tr_write_rule_value((tr_rule)rule, brawl.value[rule]).text);
        }
    }
}

static int fail_on_group(const command *const *commands, const arguments *line)
{
    tr_text choices = {0};
    for (const command *const *row = commands; *row != NULL; row++) {
        if (is_in_group(*row, line->words[0])) {
            tr_text_printf(&choices, "%s'%s'", choices.length > 0 ? ", " : "", (*row)->name);
        }
    }
    const char *group = line->words[0];
    const int status =
        line->word_count > 1
            ? usage_error(line, _("there is no command '%s %s'; use one of %s"), group,
                          tr_excerpt(tr_slice_of(line->words[1])).text, tr_text_string(&choices))
            : usage_error(line, _("'%s' needs a second word; use one of %s"), group,
                          tr_text_string(&choices));
    tr_text_free(&choices);
    return status;
}

int fail_on_command(const command *const *commands, const arguments *line)
{
    if (is_group(commands, line->words[0])) {
        return fail_on_group(commands, line);
    }
    /* Each word of a name is a guess, so that "maps" finds "map", and "check" "map check". */
    char firsts[MOST_COMMANDS][16];
    const char *guesses[2 * MOST_COMMANDS];
    int count = 0;
    for (int i = 0; i < MOST_COMMANDS && commands[i] != NULL; i++) {
        const char *name = commands[i]->name;
        const size_t length = strcspn(name, " ");
        snprintf(firsts[i], sizeof firsts[i], "%.*s", (int)length, name);
        guesses[count++] = firsts[i];
        guesses[count++] = name + length + (name[length] == ' ');
    }
    const tr_slice typed = tr_slice_of(line->words[0]);
    const int nearest = tr_nearest_word(typed, guesses, count);
    if (nearest < 0) {
        return usage_error(line, _("there is no command '%s'; to play on a map, use 'play MAP'"),
                           tr_excerpt(typed).text);
    }
    return usage_error(
        line, _("there is no command '%s'%s"), tr_excerpt(typed).text,
        tr_suggest(nearest % 2 == 0 ? guesses[nearest] : commands[nearest / 2]->name).text);
}

int print_help(const command *const *commands, const command *chosen, const arguments *line)
{
    if (line->word_count == 0) {
        print_overview(commands);
    } else if (chosen != NULL) {
        print_command_help(chosen);
    } else if (tr_is_word(tr_slice_of(line->words[0]), "rules")) {
        print_rules();
    } else if (is_group(commands, line->words[0])) {
        print_commands(commands, line->words[0]);
    } else {
        return fail_on_command(commands, line);
    }
    return STATUS_DONE;
}
