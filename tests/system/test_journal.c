/* No game is ever lost: the record on disk, through undo, other games, edits and failures. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

#include "core/formats/record.h"
#include "support/games.h"
#include "support/program.h"
#include "support/testing.h"
#include "system/os/wait.h"
#include "system/store/journal.h"
#include "system/store/saved_games.h"
#include "system/store/scores.h"

#define PATH "game.record"

typedef struct {
    tr_match *match;
    journal *log;
} game;

static tr_error notice;
static tr_error error;

static game begin(const char *path, const char *rules)
{
    const game begun = {make_match("classic", rules), journal_create(path, &error)};
    assert_non_null(begun.log);
    return begun;
}

static game resume(const char *path)
{
    game resumed;
    resumed.log = journal_resume(path, &resumed.match, &notice, &error);
    if (resumed.log == NULL) {
        fail_msg("%s", error.message);
    }
    return resumed;
}

static void end(game over)
{
    journal_close(over.log);
    tr_match_free(over.match);
}

static void save(game current)
{
    if (!journal_save(current.log, current.match, &error)) {
        fail_msg("%s", error.message);
    }
}

static void play(game current, const char *actions)
{
    play_actions(current.match, actions);
    save(current);
}

/* Returns the record's path, for the caller to free. */
static char *play_and_leave(const char *path, const char *actions)
{
    const game current = begin(path, "ricochet=2");
    play(current, actions);
    char *saved = strdup(journal_path(current.log));
    end(current);
    return saved;
}

static void assert_on_disk(game current)
{
    tr_text expected = {0};
    tr_write_record(&expected, current.match);
    assert_string_equal(read_scratch_file(journal_path(current.log)), expected.bytes);
    tr_text_free(&expected);
}

static int32_t actions_in(const char *path)
{
    tr_match *match = load_record(path, &notice, &error);
    const int32_t count = match != NULL ? match->history.count : -1;
    tr_match_free(match);
    return count;
}

static void append(const char *path, const char *text)
{
    FILE *file = fopen(path, "ab");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void set_age(const char *path, time_t seconds)
{
    const struct timespec then = {.tv_sec = time(NULL) - seconds};
    assert_int_equal(utimensat(AT_FDCWD, path, (const struct timespec[]){then, then}, 0), 0);
}

static void assert_unfinished(const char *expected)
{
    char *found = find_unfinished_game();
    assert_string_equal(found != NULL ? found : "none", expected);
    free(found);
}

TEST(the_file_follows_undo_redo_and_a_different_action)
{
    enter_scratch_folder();
    const game current = begin(PATH, "credits=4");
    play(current, "up; right; fire 90");
    for (const int32_t *played = (const int32_t[]){1, 3, 0, 3, -1}; *played >= 0; played++) {
        tr_history_seek(&current.match->history, *played);
        save(current);
        assert_on_disk(current);
    }
    /* The same count, the same last action and the same state, by another road. */
    tr_history_seek(&current.match->history, 0);
    play(current, "right; up; fire 90");
    assert_on_disk(current);
    current.match->undo_used = true;
    play(current, "end");
    assert_on_disk(current);
    end(current);
}

TEST(a_named_record_is_never_overwritten_nor_left_empty)
{
    enter_scratch_folder();
    write_scratch_file(PATH, "homework");
    assert_null(journal_create(PATH, &error));
    assert_contains(error.message, "already exists");
    assert_string_equal(read_scratch_file(PATH), "homework");
    assert_null(journal_create("no/such/folder", &error));
    const game unsaved = begin("unused", NULL);
    assert_int_equal(access("unused", F_OK), -1);
    save(unsaved);
    assert_int_equal(actions_in("unused"), 0);
    end(unsaved);
}

TEST(games_at_once_have_a_file_each_and_cannot_take_one_another_s)
{
    enter_scratch_folder();
    const game one = begin(NULL, NULL);
    const game other = begin(NULL, NULL);
    save(one);
    assert_null(journal_path(one.log));
    play(one, "up");
    play(other, "right; right");
    one.match->undo_used = true; /* which puts a new file in the old one's place */
    save(one);
    assert_on_disk(one);
    assert_on_disk(other);

    tr_match *match = NULL;
    assert_null(journal_resume(journal_path(one.log), &match, &notice, &error));
    assert_contains(error.message, "another game");
    assert_unfinished("none");
    char *path = strdup(journal_path(one.log));
    end(one);
    assert_unfinished(path);
    free(path);
    end(other);
}

TEST(resuming_drops_a_cut_line_and_keeps_what_was_added_by_hand)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up"));
    append(PATH, "# my idea\nd\nfire 4");
    const char *before = read_scratch_file(PATH);
    end(resume(PATH));
    assert_string_equal(read_scratch_file(PATH), before);

    const game current = resume(PATH);
    assert_contains(notice.message, "cut short");
    play(current, "up");
    current.match->undo_used = true;
    play(current, "left");
    end(current);
    assert_contains(read_scratch_file(PATH), "# my idea\nd\nup  ");
    assert_int_equal(actions_in(PATH), 4);
    assert_string_equal(notice.message, "");
}

TEST(a_record_cut_anywhere_among_its_actions_can_be_played_on)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up; right"));
    const char *whole = read_scratch_file(PATH);
    for (const char *cut = strstr(whole, "actions") + strlen("actions"); *cut != '\0'; cut++) {
        write_scratch_bytes(PATH, (tr_slice){whole, (size_t)(cut - whole)});
        const game current = resume(PATH);
        play(current, "left");
        assert_on_disk(current);
        end(current);
    }
}

TEST(a_record_from_windows_can_be_played_on)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up; right"));
    tr_text text = {0};
    tr_text_add(&text, "\xEF\xBB\xBF");
    for (tr_slice rest = tr_slice_of(read_scratch_file(PATH)); rest.length > 0;) {
        tr_text_add_slice(&text, tr_take_until(&rest, '\n'));
        tr_text_add(&text, "\r\n");
    }
    const game current = resume(write_scratch_file(PATH, text.bytes));
    tr_history_seek(&current.match->history, 1);
    play(current, "left; up");
    assert_on_disk(current);
    end(current);
    tr_text_free(&text);
}

TEST(a_read_only_record_is_played_on_in_a_copy)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up"));
    chmod(PATH, 0444);
    const game current = resume(PATH);
    assert_contains(notice.message, "read-only");
    play(current, "right");
    assert_contains(journal_path(current.log), "/.local/state/tank-royale/");
    assert_on_disk(current);
    assert_int_equal(actions_in(PATH), 1);
    end(current);
}

TEST(a_full_disk_spoils_nothing_and_saving_catches_up)
{
    enter_scratch_folder();
    const game current = begin(PATH, NULL);
    play(current, "up");
    play_actions(current.match, "right; up");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(read_scratch_file(PATH)) + 40, usual.rlim_max});
    const bool appended = journal_save(current.log, current.match, &error);
    current.match->undo_used = true;
    const bool replaced = journal_save(current.log, current.match, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(appended || replaced);
    assert_contains(error.message, "cannot be written");
    assert_int_equal(actions_in(PATH), 2);
    play(current, "left");
    assert_on_disk(current);
    end(current);
}

TEST(with_nowhere_to_save_it_says_so_and_saves_once_it_can)
{
    enter_scratch_folder();
    write_scratch_file(".local", "a file where the folder should be");
    const game current = begin(NULL, NULL);
    play_actions(current.match, "up");
    assert_false(journal_save(current.log, current.match, &error));
    assert_null(journal_path(current.log));
    unlink(".local");
    play(current, "right");
    assert_on_disk(current);
    end(current);
}

TEST(a_removed_or_emptied_record_comes_back_but_another_file_is_left_alone)
{
    enter_scratch_folder();
    const game current = begin(PATH, NULL);
    play(current, "up");
    unlink(PATH);
    play(current, "right");
    assert_on_disk(current);
    write_scratch_file(PATH, "");
    play(current, "up");
    assert_on_disk(current);
    rename(write_scratch_file("other", "homework"), PATH);
    play(current, "left");
    assert_true(journal_take_notice(current.log, &notice));
    assert_contains(notice.message, journal_path(current.log));
    assert_on_disk(current);
    end(current);
    assert_string_equal(read_scratch_file(PATH), "homework");
}

TEST(play_goes_on_in_a_record_that_was_replaced_and_an_edit_is_kept_beside_it)
{
    enter_scratch_folder();
    const game current = begin(PATH, NULL);
    play(current, "up; right");
    rename(write_scratch_file("copy", read_scratch_file(PATH)), PATH);
    tr_history_seek(&current.match->history, 1);
    play(current, "left");
    assert_false(journal_take_notice(current.log, &notice));
    append(write_scratch_file("copy", read_scratch_file(PATH)), "# a good move\n");
    rename("copy", PATH);
    play(current, "up");
    assert_true(journal_take_notice(current.log, &notice));
    assert_contains(read_scratch_file(PATH ".edited"), "# a good move");
    assert_string_equal(journal_path(current.log), PATH);
    assert_on_disk(current);
    end(current);
}

TEST(an_edit_that_spoils_the_heading_is_listed_and_kept_beside_the_record)
{
    enter_scratch_folder();
    const game current = begin(PATH, NULL);
    play(current, "up; right");
    char *spoilt = strdup(read_scratch_file(PATH));
    strstr(spoilt, "physics")[0] = 'f';
    rename(write_scratch_file("copy", spoilt), PATH);
    tr_record_summary summary;
    assert_true(summarise_record(PATH, &summary));
    play(current, "left");
    assert_string_equal(read_scratch_file(PATH ".edited"), spoilt);
    assert_string_equal(journal_path(current.log), PATH);
    assert_on_disk(current);
    free(spoilt);
    end(current);
}

TEST(a_locked_record_is_read_through_the_descriptor_that_locked_it)
{
#ifdef __linux__
    enter_scratch_folder();
    free(play_and_leave(PATH, "up"));
    const int watcher = inotify_init1(IN_NONBLOCK);
    if (inotify_add_watch(watcher, PATH, IN_CLOSE) < 0) {
        skip();
    }
    const game current = resume(PATH);
    play(current, "right");
    char events[256];
    assert_int_equal(read(watcher, events, sizeof events), -1);
    end(current);
    assert_true(read(watcher, events, sizeof events) > 0);
    close(watcher);
#else
    skip();
#endif
}

static int syncs;

/* It takes the place of the C library's, to count the calls. */
int fsync(int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    syncs += file >= 0 ? 1 : 0;
    return 0;
}

static time_t stopped_clock; /* in milliseconds, or 0 while the clock runs */

/* It too takes the place of the C library's, so that the test decides when time passes. */
int clock_gettime(clockid_t which, struct timespec *now) /* NOLINT(readability-inconsistent-*) */
{
    (void)which;
    *now = (struct timespec){stopped_clock / 1000, stopped_clock % 1000 * 1000000};
    return stopped_clock > 0 || timespec_get(now, TIME_UTC) != 0 ? 0 : -1;
}

static void pass_time(int milliseconds)
{
    stopped_clock += milliseconds;
    wait_until(0);
}

TEST(actions_are_synced_together_in_the_next_half_second_of_waiting_and_not_again)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up"));
    const game current = resume(PATH);
    syncs = 0;
    stopped_clock = 1000;
    play(current, "right");
    play(current, "up");
    assert_int_equal(syncs, 0);
    pass_time(450);
    assert_int_equal(syncs, 1);
    pass_time(10000);
    stopped_clock = 0;
    end(current);
    assert_int_equal(syncs, 1);
}

TEST(a_damaged_file_of_scores_is_set_aside_and_a_newer_one_is_named)
{
    static const char path[] = ".local/state/tank-royale/convoy-scores";
    enter_scratch_folder();
    write_scratch_bytes(path, (tr_slice){"\0\0\0\0\0\0\0\0\1", 9});
    assert_true(keep_score(7, 30, &error));
    write_scratch_file(path, "tank-roy");
    assert_true(keep_score(7, 20, &error));
    assert_int_equal(best_score(7), 20);
    assert_string_equal(read_scratch_file(".local/state/tank-royale/convoy-scores.damaged-2"),
                        "tank-roy");
    write_scratch_file(path, "tank-royale convoy 99\n");
    assert_false(keep_score(7, 40, &error));
    assert_contains(error.message, path);
}

TEST(games_that_end_together_all_count_in_head_to_head)
{
    enum {
        GAMES = 16
    };
    enter_scratch_folder();
    tr_match *match = make_match("classic", "");
    match->names[0] = (tr_name){"Ann"};
    match->names[1] = (tr_name){"Bo"};
    play_actions(match, "resign");
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0) {
            _exit(update_head_to_head(match, TR_STILL_PLAYING, &error) ? 0 : 1);
        }
    }
    for (int i = 0, status = 0; i < GAMES; i++) {
        assert_true(wait(&status) > 0 && status == 0);
    }
    int32_t wins[TR_MAX_PLAYERS];
    assert_true(read_head_to_head(match, wins));
    assert_int_equal(wins[0], 0);
    assert_int_equal(wins[1], GAMES);
    tr_match_free(match);
}

TEST(the_game_to_resume_is_the_latest_that_is_unfinished_and_sound)
{
    enter_scratch_folder();
    assert_unfinished("none");
    char *paths[] = {play_and_leave(NULL, "right; fire 317"), play_and_leave(NULL, "up"),
                     play_and_leave(NULL, "left"), play_and_leave(NULL, "right")};
    append(paths[1], "nonsense\n");
    const char *damaged = read_scratch_file(paths[1]);
    for (int i = 0; i < TR_COUNT_OF(paths); i++) {
        set_age(paths[i], 100 + i);
    }
    char *skipped = NULL;
    char *found = search_for_unfinished_game(&skipped, &error);
    assert_string_equal(found, paths[2]);
    assert_string_equal(skipped, paths[1]);
    assert_contains(error.message, "'nonsense' is not an action");
    assert_string_equal(read_scratch_file(paths[1]), damaged);
    end(resume(paths[3]));
    assert_unfinished(paths[3]);
    set_age(paths[3], 200);
    name_list list = list_saved_games();
    assert_int_equal(list.count, 4);
    for (int i = 0; i < TR_COUNT_OF(paths); i++) {
        assert_string_equal(list.names[i], paths[i]);
        free(paths[i]);
    }
    name_list_free(&list);
    free(found);
    free(skipped);
}

TEST(a_record_kept_elsewhere_is_listed_once_and_until_it_is_removed)
{
    enter_scratch_folder();
    char *own = play_and_leave(NULL, "right; fire 317");
    free(play_and_leave(PATH, "up"));
    assert_true(remember_game(PATH) && remember_game("./" PATH) && remember_game(own));
    name_list list = list_saved_games();
    assert_int_equal(list.count, 2);
    char *full = realpath(PATH, NULL);
    assert_unfinished(full);
    unlink(PATH);
    assert_unfinished("none");
    name_list_free(&list);
    free(full);
    free(own);
}

/* Swings between two lines of play that share their first action, in each way that a file changes.
 */
static void churn(int ready)
{
    const game current = resume(PATH);
    for (int i = 0; i < 1000000; i++) {
        tr_history_seek(&current.match->history, 1);
        current.match->undo_used = i % 64 > 31;
        play(current, i % 2 == 0 ? "right; up" : "left; right");
        if (i == 0 && write(ready, "", 1) != 1) {
            break;
        }
    }
    _exit(1);
}

TEST(a_kill_in_the_midst_of_undoing_leaves_a_good_record)
{
    enter_scratch_folder();
    free(play_and_leave(PATH, "up"));
    for (long moment = 0; moment < 40; moment++) {
        int ready[2];
        assert_int_equal(pipe(ready), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            churn(ready[1]);
        }
        close(ready[1]);
        assert_int_equal(read(ready[0], &(char){0}, 1), 1);
        close(ready[0]);
        nanosleep(&(struct timespec){.tv_nsec = moment * 97000}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        assert_in_range(actions_in(PATH), 1, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_follows_undo_redo_and_a_different_action),
        cmocka_unit_test(a_named_record_is_never_overwritten_nor_left_empty),
        cmocka_unit_test(games_at_once_have_a_file_each_and_cannot_take_one_another_s),
        cmocka_unit_test(resuming_drops_a_cut_line_and_keeps_what_was_added_by_hand),
        cmocka_unit_test(a_record_cut_anywhere_among_its_actions_can_be_played_on),
        cmocka_unit_test(a_record_from_windows_can_be_played_on),
        cmocka_unit_test(a_read_only_record_is_played_on_in_a_copy),
        cmocka_unit_test(a_full_disk_spoils_nothing_and_saving_catches_up),
        cmocka_unit_test(with_nowhere_to_save_it_says_so_and_saves_once_it_can),
        cmocka_unit_test(a_removed_or_emptied_record_comes_back_but_another_file_is_left_alone),
        cmocka_unit_test(play_goes_on_in_a_record_that_was_replaced_and_an_edit_is_kept_beside_it),
        cmocka_unit_test(an_edit_that_spoils_the_heading_is_listed_and_kept_beside_the_record),
        cmocka_unit_test(a_locked_record_is_read_through_the_descriptor_that_locked_it),
        cmocka_unit_test(
            actions_are_synced_together_in_the_next_half_second_of_waiting_and_not_again),
        cmocka_unit_test(a_damaged_file_of_scores_is_set_aside_and_a_newer_one_is_named),
        cmocka_unit_test(games_that_end_together_all_count_in_head_to_head),
        cmocka_unit_test(the_game_to_resume_is_the_latest_that_is_unfinished_and_sound),
        cmocka_unit_test(a_record_kept_elsewhere_is_listed_once_and_until_it_is_removed),
        cmocka_unit_test(a_kill_in_the_midst_of_undoing_leaves_a_good_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
