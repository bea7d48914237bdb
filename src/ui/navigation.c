/*
 * Which screen leads to which. No screen opens another: it returns what the user has asked for, and
 * keeps its state, so that it can be run again once that is done.
 */
#include "core/game/options.h"
#include "system/os/clock.h"
#include "system/store/map_files.h"
#include "ui/games.h"
#include "ui/screens/check/check.h"
#include "ui/screens/convoy/convoy_screen.h"
#include "ui/screens/lab/lab.h"
#include "ui/screens/lessons/lessons.h"
#include "ui/screens/menus/menus.h"
#include "ui/shared/map_picker.h"
#include "ui/ui.h"
#include "ui/widgets/dialogs.h"

static void play_usual_map(painter behind, const tr_options *options)
{
    const char *name = tr_map_for_preset(options->preset);
    tr_map map;
    tr_error error;
    if (load_map(name, options->seed, &map, &error)) {
        play_map(behind, &map, options);
        tr_map_free(&map);
    } else {
        tell_error(behind, _("No game"), name, &error);
    }
}

static void play_picked_maps(painter behind, tr_options options)
{
    map_choice choice = {CLASSIC_MAP, options.seed};
    for (tr_map map; pick_map(_("Maps"), &choice, &map); options.seed = fresh_seed()) {
        tr_options intended = options;
        tr_choose_intended_preset(&map, &intended);
        play_map(behind, &map, &intended);
        tr_map_free(&map);
    }
}

static void set_up_games(const tr_options *options, bool is_hosted)
{
    setup_form form;
    const painter behind = {draw_setup_form, &form};
    const bool is_open = open_setup(&form, options, is_hosted);
    while (is_open && run_setup(&form)) {
        if (is_hosted) {
            host_map(behind, &form.map, &form.options, form.is_on_network);
        } else {
            play_map(behind, &form.map, &form.options);
        }
        form.options.seed = fresh_seed();
    }
    close_setup(&form);
}

static void replay_record(painter behind, const char *path)
{
    tr_error notice = {0};
    tr_error error;
    tr_match *match = load_record(path, &notice, &error);
    if (match == NULL) {
        tell_error(behind, _("This record cannot be read"), path, &error);
    } else {
        ui_replay(match, notice.message);
    }
}

static void browse_past_games(void)
{
    past_games games = {0};
    for (menu_choice choice; (choice = run_past_games(&games)).next != GO_BACK;) {
        (choice.next == GO_REPLAY ? replay_record : play_record)(choice.behind, choice.record);
    }
    close_past_games(&games);
}

void ui_learn(int first)
{
    browse_lessons(first, &(student_files){0});
}

void ui_take_lesson(const tr_lesson *lesson, tr_progress *progress)
{
    take_lesson(lesson, progress, &(student_files){0});
}

static void check_files(student_files *files)
{
    for (file_choice choice = {0}; pick_file_to_check(&choice);) {
        check_view view;
        open_check(&view, choice.path.text);
        for (int lesson; run_check(&view, &lesson);) {
            browse_lessons(lesson, files);
        }
        close_check(&view);
    }
}

void ui_lab(const tr_map *map, const char *source, const tr_options *options)
{
    lab_state lab;
    if (!lab_open(&lab, map, source, options)) {
        tell(title_alone(_("Lab")), _("The lab cannot open"), _("There is not enough memory."));
        return;
    }
    for (tr_map built; run_lab(&lab, &built); tr_map_free(&built)) {
        play_map(lab_picture(&lab), &built, &lab.options);
    }
    lab_close(&lab);
}

static void open_lab_on_picked_map(const tr_options *options)
{
    map_choice choice = {CLASSIC_MAP, options->seed};
    tr_map map;
    if (pick_map(_("A map for the lab"), &choice, &map)) {
        ui_lab(&map, choice.name, options);
        tr_map_free(&map);
    }
}

static void go_to(const menu_choice *choice, main_menu *home, student_files *files)
{
    switch (choice->next) {
    case GO_BACK:
        break;
    case GO_PLAY:
        play_usual_map(choice->behind, &choice->options);
        break;
    case GO_BRAWL:
        play_fresh_brawl(choice->behind, &choice->options);
        set_brawl_opponent(home, last_brawl_opponent());
        break;
    case GO_CONTINUE:
        play_record(choice->behind, choice->record);
        break;
    case GO_MISSIONS:
        ui_missions();
        break;
    case GO_REPLAY:
        replay_record(choice->behind, choice->record);
        break;
    case GO_MAPS:
        play_picked_maps(choice->behind, choice->options);
        break;
    case GO_SETUP:
        set_up_games(&choice->options, false);
        break;
    case GO_HOST:
        if (!offer_hosted_game(choice->behind)) {
            set_up_games(&choice->options, true);
        }
        break;
    case GO_JOIN:
        ask_and_join(choice->behind);
        break;
    case GO_LESSONS:
        browse_lessons(TR_NO_LESSON, files);
        break;
    case GO_CHECK:
        check_files(files);
        break;
    case GO_LAB:
        open_lab_on_picked_map(&choice->options);
        break;
    case GO_CONVOY:
        ui_convoy(NULL, choice->options.seed);
        break;
    case GO_PAST_GAMES:
        browse_past_games();
        break;
    case GO_SETTINGS:
        change_settings();
        break;
    }
}

void ui_menu(const tr_options *options)
{
    main_menu home = open_menu(options, last_brawl_opponent());
    student_files files = {0};
    for (menu_choice choice; (choice = run_menu(&home)).next != GO_BACK;) {
        go_to(&choice, &home, &files);
    }
    close_menu(&home);
}
