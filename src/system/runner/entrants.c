/* In a folder, each program is a bot, and so is each subfolder that holds one. */
#include "system/runner/entrants.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/paragraph.h"
#include "system/os/language.h"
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

/* Such as __pycache__ and __MACOSX. */
static bool is_left_by_tools(const char *name)
{
    return tr_starts_with(tr_slice_of(name), "__");
}

/* Sets `path` to the subfolder's only program, or else the one called bot or main. */
static bool find_program_in(tr_text *path)
{
    name_list entries;
    if (!list_names(tr_text_string(path), INT32_MAX, &entries)) {
        return false;
    }
    const size_t length = path->length;
    int programs = 0;
    int chosen = -1;
    bool is_main = false;
    for (int i = 0; i < entries.count && !is_main; i++) {
        tr_text_printf(path, "/%s", entries.names[i]);
        if (!is_left_by_tools(entries.names[i]) && looks_like_bot(tr_text_string(path))) {
            tr_slice name = tr_slice_of(entries.names[i]);
            name = tr_take_until(&name, '.');
            is_main = tr_is_word(name, "bot") || tr_is_word(name, "main");
            programs++;
            chosen = i;
        }
        tr_text_shorten(path, length);
    }
    const bool found = is_main || programs == 1;
    if (found) {
        tr_text_printf(path, "/%s", entries.names[chosen]);
    }
    name_list_free(&entries);
    return found;
}

static bool add_folder(entrant_list *list, const char *folder, tr_error *error)
{
    name_list entries;
    if (!list_names(folder, INT32_MAX, &entries)) {
        return TR_FAIL(error, 0, _("this folder cannot be read: %s"), describe_errno(errno));
    }
    const int32_t before = list->count;
    bool added = true;
    tr_text path = {0};
    for (int i = 0; i < entries.count && added; i++) {
        const char *name = entries.names[i];
        if (is_left_by_tools(name)) {
            continue;
        }
        tr_text_clear(&path);
        tr_text_printf(&path, "%s/%s", folder, name);
        const bool is_subfolder = is_folder(tr_text_string(&path));
        if (is_subfolder ? find_program_in(&path) : looks_like_bot(tr_text_string(&path))) {
            added = add_bot(list, tr_text_string(&path), is_subfolder ? name : NULL, error);
        } else {
            tr_text_add_printable(&list->skipped, tr_slice_of(name));
            tr_text_add(&list->skipped, "\n");
        }
    }
    tr_text_free(&path);
    name_list_free(&entries);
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
    const bool is_marked = tr_starts_with(tr_slice_of(word), BOT_PREFIX);
    const char *path = is_marked ? word + strlen(BOT_PREFIX) : word;
    if (is_folder(path)) {
        return add_folder(list, path, error);
    }
    if (is_marked || access(path, F_OK) == 0) {
        return add_bot(list, path, NULL, error);
    }
    return TR_FAIL(error, 0,
                   _("there is no such file or folder; an entrant is easy, normal, hard, perfect, "
                     "bot:FILE or a folder of bots"));
}

void free_entrants(entrant_list *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        free_bot(&list->all[i].bot);
    }
    free(list->all);
    tr_text_free(&list->skipped);
    *list = (entrant_list){0};
}
