/* In a folder, each program is a bot, and so is each subfolder that holds one. */
#include "system/runner/entrants.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "system/os/paths.h"
#include "system/runner/class_folder.h"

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
static bool add_bot(entrant_list *list, const char *path_or_command, const char *name,
                    tr_error *error)
{
    entrant joining = {.kind = TR_BOT};
    if (!find_bot(&joining.bot, path_or_command, error)) {
        free_bot(&joining.bot);
        return false;
    }
    joining.name = name != NULL ? name_from(tr_slice_of(name)) : joining.bot.name;
    return add(list, joining, error);
}

/* Such as __init__.py. */
static bool is_pythons_own(const char *name)
{
    return tr_starts_with(tr_slice_of(name), "__");
}

static bool may_be_bot(const char *path)
{
    return !is_pythons_own(file_name_of(path)) && looks_like_bot(path);
}

static int score_by_name(const char *path)
{
    tr_slice name = tr_slice_of(file_name_of(path));
    name = tr_take_until(&name, '.');
    return tr_is_word(name, "bot") || tr_is_word(name, "main");
}

/* A subfolder's only program, or else the one called bot or main. */
static const work_rule bot_rule = {may_be_bot, score_by_name, .refuses_to_guess = true};

static bool add_folder(entrant_list *list, const char *folder, tr_error *error)
{
    const int32_t before = list->count;
    folder_listing listing = {0};
    bool added = scan_class(folder, &bot_rule, &listing, error);
    for (int i = 0; i < listing.count && added; i++) {
        const folder_entry *entry = &listing.entries[i];
        if (is_pythons_own(entry->name)) {
            continue;
        }
        if (entry->work != NULL) {
            added = add_bot(list, entry->work, entry->is_folder ? entry->name : NULL, error);
        } else {
            tr_text_add_printable(&list->skipped, tr_slice_of(entry->name));
            tr_text_add(&list->skipped, "\n");
        }
    }
    free_listing(&listing);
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
    if (is_folder(path)) {
        return add_folder(list, path, error);
    }
    if (has_prefix || access(path, F_OK) == 0) {
        return add_bot(list, path, NULL, error);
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
    free(list->all);
    tr_text_free(&list->skipped);
    tr_text_free(&list->python);
    *list = (entrant_list){0};
}
