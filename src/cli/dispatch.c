/* From a command line to the command that it names. */
#include <string.h>

#include "base/escape.h"
#include "cli/bot_flags.h"
#include "cli/choose_language.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/report.h"
#include "system/runner/seats.h"

/* How many of the line's words spell this command's name, or 0 if they do not. */
static int words_matched(const command *candidate, const arguments *line)
{
    tr_slice rest = tr_slice_of(candidate->name);
    int count = 0;
    for (; rest.length > 0; count++) {
        if (count == line->word_count || !tr_is_word(tr_take_word(&rest), line->words[count])) {
            return 0;
        }
    }
    return count;
}

static const command *find_command(const arguments *line)
{
    for (const command *const *row = command_table; *row != NULL; row++) {
        const bool is_bare = (*row)->name[0] == '\0';
        if (is_bare ? line->word_count == 0 : words_matched(*row, line) > 0) {
            return *row;
        }
    }
    return NULL;
}

static int check_flags(const arguments *line)
{
    const command *chosen = line->command;
    const flag_set strange = line->given & ~(chosen->accepts | chosen->needs | FLAG_LANG);
    for (const flag_info *info = flag_table; info->name != NULL; info++) {
        if ((strange & info->flag) != 0 && chosen->name[0] == '\0') {
            return usage_error(line, _("--%s means nothing to the menu"), info->name);
        }
        if ((strange & info->flag) != 0) {
            return usage_error(line, _("--%s means nothing to %s"), info->name, chosen->name);
        }
    }
    for (const flag_info *info = flag_table; info->name != NULL; info++) {
        if ((chosen->needs & ~line->given & info->flag) != 0) {
            return usage_error(line, _("%s needs --%s %s"), chosen->name, info->name, info->value);
        }
    }
    for (int player = 0; player < TR_MAX_PLAYERS && chosen != &host_command; player++) {
        if (line->options.seats[player] == TR_REMOTE) {
            return usage_error(line, _("--p%d: only 'tank-royale host' can seat a remote player"),
                               player + 1);
        }
    }
    return STATUS_DONE;
}

static int take_operands(arguments *line)
{
    const command *chosen = line->command;
    const int used = words_matched(chosen, line);
    line->operands = line->words + used;
    line->operand_count = line->word_count - used;
    line->operand = line->operand_count > 0 ? line->operands[0] : NULL;

    const char *pattern = chosen->operand != NULL ? chosen->operand : "";
    int wanted = 0;
    for (tr_slice rest = tr_slice_of(pattern); rest.length > 0; wanted++) {
        const bool is_optional = tr_take_word(&rest).start[0] == '[';
        if (wanted >= line->operand_count && !is_optional) {
            return usage_error(line, _("%s needs more: tank-royale %s %s"), chosen->name,
                               chosen->name, pattern);
        }
    }
    if (line->operand_count > wanted && strstr(pattern, "...") == NULL) {
        return usage_error(line, _("'%s' is one word too many for %s"),
                           tr_excerpt(tr_slice_of(line->operands[wanted])).text, chosen->name);
    }
    return STATUS_DONE;
}

/* `help map show` means `map show --help`. */
static void turn_help_into_flag(arguments *line)
{
    if (line->word_count > 0 && tr_is_word(tr_slice_of(line->words[0]), help_command.name)) {
        line->word_count--;
        memmove(line->words, line->words + 1, (size_t)line->word_count * sizeof line->words[0]);
        line->given |= FLAG_HELP;
    }
}

static int run(arguments *line)
{
    if (has_flag(line, FLAG_VERSION)) {
        return print_version();
    }
    if (has_flag(line, FLAG_HELP) || (line->command == NULL && line->word_count == 0)) {
        return help_command.run(line);
    }
    if (line->command == NULL) {
        return fail_on_command(line);
    }
    if (take_operands(line) != STATUS_DONE || check_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    int status = enrol_bots(line);
    if (status == STATUS_DONE) {
        status = line->command->run(line);
    }
    dismiss_bots();
    return status;
}

int run_command_line(int count, char **values)
{
    arguments line;
    tr_error error;
    guess_language(count, values);
    const bool read =
        read_arguments(count, values, &line, &error) && settle_language(&line, &error);
    turn_help_into_flag(&line);
    line.command = find_command(&line);
    const int status = read ? run(&line) : usage_error(&line, "%s", error.message);
    free_arguments(&line);
    return status;
}
