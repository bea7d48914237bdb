/* Taking the map out of the lab: into a file, or into a game. Nothing is lost without asking. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "core/formats/map_text.h"
#include "core/game/map_check.h"
#include "system/os/files.h"
#include "system/os/paths.h"
#include "system/store/map_files.h"
#include "ui/screens/lab/actions.h"
#include "ui/screens/lab/picture.h"
#include "ui/settings/settings.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

#define ENDING ".map"

enum {
    MOST_RESCUES = 1000
};

void suggest_save_name(lab_state *lab, const char *source)
{
    const char *prefix = "";
    lab->is_built_in = tr_is_built_in_map(source);
    if (lab->is_built_in) {
        prefix = "my-";
    } else if (strchr(source, '/') == NULL && access(source, F_OK) == 0) {
        prefix = "./";
    }
    if (lab_map(lab)->is_imported) {
        snprintf(lab->save_name.text, sizeof lab->save_name.text, "my-%s",
                 tr_excerpt(stem_of(source)).text);
        return;
    }
    /* A path cut short would be some other file's. */
    const int length =
        snprintf(lab->save_name.text, sizeof lab->save_name.text, "%s%s", prefix, source);
    if (length >= (int)sizeof lab->save_name.text) {
        lab->save_name = (text_field){"my-map"};
    }
}

/* With a slash, a name is a path. Without, it is in the user's maps folder, which is made. */
static bool find_path(const char *name, tr_text *path, tr_error *error)
{
    if (strchr(name, '/') != NULL) {
        tr_text_add(path, name);
        return true;
    }
    if (tr_is_built_in_map(tr_excerpt(stem_of(name)).text)) {
        return TR_FAIL(error, 0, _("a built-in map has that name; choose another"));
    }
    if (name[0] == '.' || name[strlen(name) - 1] == '~') {
        return TR_FAIL(error, 0, _("such a name would hide the map; choose another"));
    }
    char *folder = user_path(DATA_FOLDER, "maps");
    const bool made = folder != NULL ? make_folders(folder, error)
                                     : TR_FAIL(error, 0, _("there is no home folder; give a path"));
    if (made) {
        tr_text_printf(path, "%s/%s%s", folder, name, strchr(name, '.') != NULL ? "" : ENDING);
    }
    free(folder);
    return made;
}

static bool write_map_file(const tr_map *map, const char *path, write_mode mode, tr_error *error)
{
    tr_text text = {0};
    tr_write_map(&text, map);
    const bool written =
        (!text.failed || TR_OUT_OF_MEMORY(error)) &&
        (text.length <= TR_MAX_MAP_BYTES ||
         TR_FAIL(error, 0, _("the map is too large; the limit for its file is 4 MiB"))) &&
        write_file(path, tr_text_slice(&text), mode, error);
    tr_text_free(&text);
    return written;
}

static bool may_replace(const lab_state *lab, const char *path)
{
    return ask_yes_or_no(lab_picture(lab), _("Replace?"),
                         _("%s exists already. Replace it, and any comments in it?"), path);
}

/* A map saved under a new name is called by it. */
static bool save_as(lab_state *lab, const text_field *name, tr_error *error)
{
    tr_map labelled = *lab_map(lab);
    if (lab->is_built_in || strcmp(name->text, lab->save_name.text) != 0) {
        tr_set_map_label(labelled.name, sizeof labelled.name, stem_of(name->text));
    }
    if (lab->is_built_in) {
        labelled.description[0] = '\0';
    }
    tr_text text = {0};
    bool saved = find_path(name->text, &text, error);
    const char *path = tr_text_string(&text);
    const bool exists = saved && access(path, F_OK) == 0;
    saved =
        saved &&
        (!exists || may_replace(lab, path) || TR_FAIL(error, 0, _("that file was left alone"))) &&
        write_map_file(&labelled, path, exists ? REPLACE_EXISTING : KEEP_EXISTING, error);
    if (saved) {
        tr_workbench_mark_saved(&lab->bench, labelled.name, labelled.description);
        lab->save_name = *name;
        lab->is_built_in = false;
        lab_say(lab, INK_GOOD, _("Saved as %s"), path);
    }
    tr_text_free(&text);
    return saved;
}

/* Textbook physics can drive a tank into a wall, and no map may start so. */
static bool check_tanks(lab_state *lab)
{
    int32_t culprit = 0;
    tr_error error;
    const bool sound = tr_check_tanks(lab_map(lab), &culprit, &error);
    if (!sound) {
        lab_say_error(lab, &error);
    }
    return sound;
}

void save_lab_map(lab_state *lab)
{
    text_field field = {0};
    bool is_given =
        check_tanks(lab) && ask_for_path(lab_picture(lab), _("Save"), &field,
                                         _("Type a name for your maps folder, or a path with a / "
                                           "in it. Enter alone saves as %s"),
                                         lab->save_name.text);
    while (is_given) {
        const text_field name = field.text[0] != '\0' ? field : lab->save_name;
        tr_error error;
        is_given = !save_as(lab, &name, &error) &&
                   ask_for_path(lab_picture(lab), _("Save"), &field,
                                _("Not saved: %s.\nType a name or a path."), error.message);
    }
}

/* The game gets the map as its file would give it, since that is how its record will hold it. */
bool copy_lab_map(lab_state *lab, tr_map *map)
{
    if (!check_tanks(lab)) {
        return false;
    }
    tr_text text = {0};
    tr_error error;
    tr_write_map(&text, lab_map(lab));
    const bool read = (!text.failed || TR_OUT_OF_MEMORY(&error)) &&
                      tr_read_map(tr_text_slice(&text), map, &error);
    tr_text_free(&text);
    if (!read) {
        lab_say_error(lab, &error);
    }
    return read;
}

bool may_leave_lab(lab_state *lab)
{
    const key_code save = key_in_force(CONTROL_SAVE, ANY_PLAYER);
    return !tr_workbench_is_unsaved(&lab->bench) ||
           ask_yes_or_no(
               lab_picture(lab), _("Unsaved changes"),
               _("Leave, and lose your changes to the map? To keep them, stay and press %s."),
               label_of_key(save).text);
}

/* A tank in a wall would keep the file from opening. */
static void drop_stuck_tanks(tr_map *map)
{
    int32_t culprit = 0;
    tr_error ignored;
    while (!tr_check_tanks(map, &culprit, &ignored)) {
        map->tanks[culprit] = map->tanks[--map->tank_count];
    }
}

void rescue_lab_map(const lab_state *lab)
{
    if (!tr_workbench_is_unsaved(&lab->bench)) {
        return;
    }
    tr_map map = *lab_map(lab); /* it borrows the walls */
    tr_text path = {0};
    tr_text line = {0};
    tr_error error;
    drop_stuck_tanks(&map);
    bool found = true;
    for (int number = 1; found && number <= MOST_RESCUES; number++) {
        snprintf(map.name, sizeof map.name, "unsaved-%d", number);
        tr_text_clear(&path);
        found = find_path(map.name, &path, &error);
        if (access(tr_text_string(&path), F_OK) != 0) {
            break;
        }
    }
    if (found && write_map_file(&map, tr_text_string(&path), KEEP_EXISTING, &error)) {
        tr_text_printf(&line,
                       _("Your changes to the map were kept: 'tank-royale lab %s' opens them."),
                       map.name);
    } else {
        tr_text_printf(&line, _("Your changes to the map could not be kept: %s."), error.message);
    }
    set_exit_message(tr_text_string(&line));
    tr_text_free(&line);
    tr_text_free(&path);
}
