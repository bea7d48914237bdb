/* In a folder, each program is a bot, and so is each student's hand-in that holds one. */
#include "system/runner/entrants.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/escape.h"
#include "base/utf8.h"
#include "system/os/paths.h"

static bool is_taken(const entrant_list *list, const tr_name *name)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (tr_is_word(tr_slice_of(name->text), list->all[i].name.text)) {
            return true;
        }
    }
    return false;
}

/* A second "ana" is "ana-2". */
static tr_name unique_name(const entrant_list *list, tr_name wanted)
{
    tr_name name = wanted;
    for (int copy = 2; is_taken(list, &name); copy++) {
        const tr_slice kept =
            tr_first_characters(tr_slice_of(wanted.text), TR_MAX_NAME_CHARACTERS - 4);
        tr_text numbered = {0};
        tr_text_printf(&numbered, "%.*s-%d", (int)kept.length, kept.start, copy);
        name = name_from(tr_text_slice(&numbered));
        tr_text_free(&numbered);
    }
    return name;
}

/* Takes the bot, even on an error. */
static bool add(entrant_list *list, entrant joining, tr_error *error)
{
    list->all = list->all != NULL ? list->all : calloc(TR_MAX_ENTRANTS, sizeof *list->all);
    if (list->all == NULL || list->count == TR_MAX_ENTRANTS) {
        free_bot(&joining.bot);
        return list->all == NULL
                   ? TR_OUT_OF_MEMORY(error)
                   : TR_FAIL(error, 0, _("there are too many entrants; the limit is %d"),
                             TR_MAX_ENTRANTS);
    }
    joining.bot.name = joining.name = unique_name(list, joining.name);
    list->all[list->count++] = joining;
    return true;
}

/* `name` may be NULL, for the bot's own. */
static bool add_bot(entrant_list *list, const char *path_or_command, const char *file,
                    const char *name, tr_error *error)
{
    entrant joining = {.kind = TR_BOT, .file = file};
    if (!find_bot(&joining.bot, path_or_command, error)) {
        free_bot(&joining.bot);
        return false;
    }
    joining.name = name != NULL ? name_from(tr_slice_of(name)) : joining.bot.name;
    return add(list, joining, error);
}

static bool is_called_bot(const work_file *file)
{
    tr_slice name = tr_slice_of(file_name_of(file->own));
    name = tr_take_until(&name, '.');
    return tr_is_word(name, "bot") || tr_is_word(name, "main");
}

/* The program nearest the top; or of several there, the one called bot or main. */
static void rate_bot(work_file *file)
{
    const bool is_pythons_own = tr_starts_with(tr_slice_of(file_name_of(file->own)), "__");
    file->score = is_pythons_own || !looks_like_bot(file->path)
                      ? -1
                      : 2 * (MOST_HAND_IN_DEPTH - depth_of(file)) + is_called_bot(file);
}

static bool are_two_bots(const work_file *best, const work_file *other)
{
    return depth_of(best) == depth_of(other) &&
           !(is_beside_or_below(other, best) && is_called_bot(best));
}

static const work_rule bot_rule = {rate_bot, are_two_bots, .loose_files_are_private = false};

static void skip(entrant_list *list, const char *path)
{
    tr_text_add_printable(&list->skipped, tr_slice_of(file_name_of(path)));
    tr_text_add(&list->skipped, "\n");
}

static bool add_folder(entrant_list *list, const char *folder, tr_error *error)
{
    if (!TR_RESERVE(list->classes, list->class_capacity, list->class_count + 1)) {
        return TR_OUT_OF_MEMORY(error);
    }
    const int32_t before = list->count;
    class_folder *class = &list->classes[list->class_count++];
    *class = (class_folder){.rule = &bot_rule};
    bool added = scan_class(class, folder, error);
    for (int32_t i = 0; i < class->count && added; i++) {
        const hand_in *work = &class->students[i];
        if (work->count > 0 && work->files[0].score >= 0 && !work->seems_several) {
            added =
                add_bot(list, work->files[0].path, work->files[0].shown, work->named.name, error);
        } else {
            skip(list, work->shown);
        }
    }
    for (int32_t i = 0; i < class->left_out.count; i++) {
        skip(list, class->left_out.names[i]);
    }
    return added && (list->count > before ||
                     TR_FAIL(error, 0, _("this folder has no bot: no .py, .c or executable file")));
}

bool add_entrants(entrant_list *list, const char *word, tr_error *error)
{
    const int level = tr_find_word(tr_slice_of(word), tr_level_names, TR_LEVEL_COUNT);
    if (level > TR_HUMAN) {
        const tr_name name = name_from(tr_slice_of(tr_level_names[level]));
        return add(list, (entrant){.kind = (tr_level)level, .name = name}, error);
    }
    const bool has_prefix = tr_starts_with(tr_slice_of(word), BOT_PREFIX);
    const char *path = has_prefix ? word + strlen(BOT_PREFIX) : word;
    if (holds_files(path)) {
        return add_folder(list, path, error);
    }
    if (has_prefix || access(path, F_OK) == 0) {
        return add_bot(list, path, path, NULL, error);
    }
    return TR_FAIL(error, 0,
                   _("there is no such file or folder; an entrant is easy, normal, hard, perfect, "
                     "bot:FILE or a folder of bots"));
}

void use_real_python(entrant_list *list)
{
    bool has_asked = false;
    for (int32_t i = 0; i < list->count; i++) {
        entrant *each = &list->all[i];
        if (each->kind == TR_BOT && each->bot.kind == BOT_IN_PYTHON) {
            if (!has_asked) {
                find_real_python(&list->python);
                has_asked = true;
            }
            each->bot.python = list->python.length > 0 ? tr_text_string(&list->python) : NULL;
        }
    }
}

void free_entrants(entrant_list *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        free_bot(&list->all[i].bot);
    }
    for (int32_t i = 0; i < list->class_count; i++) {
        free_class(&list->classes[i]);
    }
    free(list->classes);
    free(list->all);
    tr_text_free(&list->skipped);
    tr_text_free(&list->python);
    *list = (entrant_list){0};
}
