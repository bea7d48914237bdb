/* The table of commands, and checking a line against its command. */
#include "cli/dispatch.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/report.h"
#include "cli/users_code.h"
#include "system/runner/bot_seat.h"

/* It never runs, since it is turned into --help. */
static const command help_command = {
    .name = "help",
    .operand = "[COMMAND|rules]",
    .summary = N_("describe a command, or list the rules"),
};

/* clang-format off */
const command *const command_table[] = {
    &menu_command,
    &play_command,
    &run_command,
    &resume_command,
    &host_command,
    &join_command,
    &replay_command,
    &mission_command,
    &lab_command,
    &learn_command,
    &starter_command,
    &check_command,
    &convoy_command,
    &cast_command,
    &map_list_command,
    &map_check_command,
    &map_show_command,
    &map_generate_command,
    &map_import_command,
    &solve_command,
    &match_command,
    &tournament_command,
    &help_command,
    NULL,
};
/* clang-format on */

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

static int check_flags(const command *chosen, const arguments *line)
{
    for (flag which = 0; which < FLAG_COUNT; which++) {
        const char *name = flag_table[which].name;
        if (has_flag(line, which) && !command_takes(chosen->name, which)) {
            return chosen == &menu_command
                       ? usage_error(line, _("--%s means nothing to the menu"), name)
                       : usage_error(line, _("--%s means nothing to %s"), name, chosen->name);
        }
    }
    for (flag which = 0; which < FLAG_COUNT; which++) {
        const flag_info *info = &flag_table[which];
        if (info->is_needed && !has_flag(line, which) && command_takes(chosen->name, which)) {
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

static int take_operands(const command *chosen, arguments *line)
{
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
        line->typed[FLAG_HELP] = "";
    }
}

/* `chosen` is NULL if the line names no command. */
static int run(const command *chosen, arguments *line)
{
    if (has_flag(line, FLAG_VERSION)) {
        puts("tank-royale " TR_PROGRAM_VERSION);
        return STATUS_DONE;
    }
    if (has_flag(line, FLAG_HELP)) {
        return print_help(command_table, chosen, line);
    }
    if (chosen == NULL) {
        return fail_on_command(command_table, line);
    }
    if (take_operands(chosen, line) != STATUS_DONE || check_flags(chosen, line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    bot_lineup bots = {0};
    line->bots = &bots;
    int status = line_up_bots(line);
    if (status == STATUS_DONE) {
        status = chosen->run(line);
    }
    free_lineup(&bots);
    line->bots = NULL;
    return status;
}

int run_command_line(int count, char **values)
{
    arguments line;
    tr_error error;
    const bool read = read_arguments(count, values, &line, &error);
    turn_help_into_flag(&line);
    const command *chosen = find_command(&line);
    line.command = chosen != NULL ? chosen->name : "";
    const int status = read ? run(chosen, &line) : usage_error(&line, "%s", error.message);
    free_arguments(&line);
    return status;
}
