/* A line for each choice: "map NAME", "physics exact", "rule ring=30", "seats human easy ...". */
#include "ui/screens/menus/last_setup.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/formats/rule_text.h"
#include "system/os/files.h"

#define FILE_NAME "last-setup"

enum {
    MOST_BYTES = 8192
};

static void recall_line(tr_slice rest, map_choice *map, tr_options *options)
{
    static const char *const players[TR_MAX_PLAYERS] = {"1", "2", "3", "4"};
    const tr_slice keyword = tr_take_word(&rest);
    tr_error ignored;
    rest = tr_trim(rest);
    if (tr_is_word(keyword, "map")) {
        snprintf(map->name, sizeof map->name, "%.*s", (int)rest.length, rest.start);
    } else if (tr_is_word(keyword, "physics")) {
        options->physics =
            (tr_physics)tr_max(0, tr_find_word(rest, tr_physics_names, TR_PHYSICS_COUNT));
    } else if (tr_is_word(keyword, "rule")) {
        tr_read_rule(rest, &options->changes, &ignored);
    } else if (tr_is_word(keyword, "first")) {
        options->first_player = tr_max(0, tr_find_word(rest, players, TR_MAX_PLAYERS));
    } else if (tr_is_word(keyword, "practice")) {
        options->practice = tr_is_word(rest, "on");
    } else if (tr_is_word(keyword, "first-to") && options->series.first_to == 0) {
        tr_read_first_to(rest, &options->series.first_to, &ignored);
    } else if (tr_is_word(keyword, "new-maps")) {
        options->series.new_maps = options->series.new_maps || tr_is_word(rest, "on");
    } else if (tr_is_word(keyword, "name")) {
        /* A name from the command line comes before a remembered one. */
        const int player = tr_find_word(tr_take_word(&rest), players, TR_MAX_PLAYERS);
        if (player >= 0 && options->names[player].text[0] == '\0') {
            tr_read_name(rest, &options->names[player], &ignored);
        }
    } else if (tr_is_word(keyword, "seats")) {
        for (int player = 0; player < TR_MAX_PLAYERS; player++) {
            const int level = tr_find_word(tr_take_word(&rest), tr_level_names, TR_LEVEL_COUNT);
            options->seats[player] = (tr_level)tr_max(TR_HUMAN, level);
        }
    }
}

void recall_setup(map_choice *map, tr_options *options)
{
    char *path = user_path(STATE_FOLDER, FILE_NAME);
    tr_text bytes = {0};
    tr_error ignored;
    if (path != NULL && read_file(path, MOST_BYTES, &bytes, &ignored)) {
        for (tr_slice rest = tr_text_slice(&bytes); rest.length > 0;) {
            recall_line(tr_take_until(&rest, '\n'), map, options);
        }
    }
    tr_text_free(&bytes);
    free(path);
}

void remember_setup(const map_choice *map, const tr_options *options)
{
    tr_text text = {0};
    tr_text_printf(&text, "map %s\nphysics %s\nfirst %d\npractice %s\nseats", map->name,
                   tr_physics_names[options->physics], (int)options->first_player + 1,
                   options->practice ? "on" : "off");
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_text_printf(&text, " %s", tr_level_names[options->seats[player]]);
    }
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (options->names[player].text[0] != '\0') {
            tr_text_printf(&text, "\nname %d %s", player + 1, options->names[player].text);
        }
    }
    tr_text_printf(&text, "\nfirst-to %d\nnew-maps %s", (int)options->series.first_to,
                   options->series.new_maps ? "on" : "off");
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        tr_text_printf(&text, "\nrule %s=%s", tr_rule_table[rule].name,
                       tr_write_rule_value((tr_rule)rule, options->changes.value[rule]).text);
    }
    tr_text_add(&text, "\n");
    tr_error ignored;
    write_user_file(STATE_FOLDER, FILE_NAME, tr_text_slice(&text), &ignored);
    tr_text_free(&text);
}
