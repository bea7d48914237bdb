/* A class's work as Moodle, Canvas, Blackboard and GitHub Classroom deliver it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/bots.h"
#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "system/os/files.h"

#define RIGHT "def point_in_box(x, y, b): return b[0] < x < b[2] and b[1] < y < b[3]\n"
#define WRONG "def point_in_box(x, y, b): return True\n"
#define HELPED "from helpers import inside\ndef point_in_box(*all): return inside(*all)\n"
#define HELPER "def inside(x, y, b): return b[0] < x < b[2] and b[1] < y < b[3]\n"
#define CHECK(...) RUN("", "check", "--only", "point_in_box", __VA_ARGS__)

static int begin(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    choose_python(false);
    return 0;
}

/* Adds files to an archive: `members` is a Python dict of their names and texts. */
static void zip(const char *path, const char *members)
{
    const pid_t python = fork();
    if (python == 0) {
        execlp(
            "python3", "python3", "-c",
            "import sys, zipfile\n"
            "with zipfile.ZipFile(sys.argv[1], 'a', zipfile.ZIP_DEFLATED, compresslevel=1) as z:\n"
            "    for name, text in eval(sys.argv[2]).items(): z.writestr(name, text)",
            path, members, (char *)NULL);
        _exit(1);
    }
    int status = 1;
    waitpid(python, &status, 0);
    assert_int_equal(status, 0);
}

/* "NAME/ID=MARK" for each row, and "!" if it is late. It lasts until the next call. */
static const char *marks_in(const char *path)
{
    static tr_text marks;
    tr_text_clear(&marks);
    for (tr_slice rest = tr_slice_of(CHECK(path, "--json").out); rest.length > 0;) {
        const tr_json row = tr_read_json(tr_take_until(&rest, '\n'));
        tr_text_printf(&marks, "%s/", string_of(tr_json_member(row, "name")));
        tr_text_printf(&marks, "%s=%d%s ", string_of(tr_json_member(row, "id")),
                       (int)tr_json_number(tr_json_member(row, "right"), -1),
                       tr_json_member(row, "late").kind == TR_JSON_TRUE ? "!" : "");
    }
    return tr_text_string(&marks);
}

TEST(moodle_comes_in_folders_or_flat_and_wrapped_or_zipped)
{
    write_scratch_file("w/course/A a_1_assignsubmission_file_/work.py", HELPED);
    write_scratch_file("w/course/A a_1_assignsubmission_file_/helpers.py.txt", HELPER);
    write_scratch_file("w/course/A a_1_assignsubmission_onlinetext_/onlinetext.html", "");
    write_scratch_file("w/course/A a_2_assignsubmission_file_work.py", HELPED);
    write_scratch_file("w/course/B_3_assignsubmission_file/work.pdf", "");
    zip("w/course/C_4_assignsubmission_file_all.zip",
        "{'w\\\\work.py': '''" RIGHT "''', '__MACOSX/w/._work.py': '\\0'}");
    assert_string_equal(marks_in("w"), "A a/1=1 A a/2=0 B/3=0 C/4=1 ");
    assert_contains(CHECK("w").out, "Only this was handed in: work.pdf.");

    zip("w/more.zip", "{'D_5_assignsubmission_file_/a.py': '''" RIGHT "'''}");
    assert_string_equal(marks_in("w/more.zip"), "D/5=1 ");
    assert_string_equal(marks_in("w"), "A a/1=1 A a/2=0 B/3=0 C/4=1 D/5=1 ");
    assert_contains(CHECK("w/more.zip", "--csv").out,
                    ",problem,name,id,late\nD_5_assignsubmission_file_,w/more.zip/"
                    "D_5_assignsubmission_file_/a.py,1,1,");
}

TEST(canvas_files_get_their_names_back_and_the_best_counts)
{
    write_scratch_file("c/a_LATE_101_9001_work-1.py", HELPED);
    write_scratch_file("c/a_LATE_101_9002_helpers-1.py", HELPER);
    write_scratch_file("c/b_102_9003_work.py", WRONG);
    write_scratch_file("c/b_102_9004_work_final.py", RIGHT);
    write_scratch_file("c/c_103_999_work.py", RIGHT);
    write_scratch_file("c/c_103_9005_work-1.py", WRONG);
    write_scratch_file("c/d_104_text.html", "");
    assert_string_equal(marks_in("c"), "a/101=1! b/102=1 c/103=0 d/104=0 ");
    assert_contains(CHECK("c", "--json").out,
                    "\"note\":\"The mark is for work_final.py, and not for work.py (0/1).\"");
}

TEST(blackboard_counts_the_latest_attempt_and_names_from_its_receipt)
{
    write_scratch_file("b/W_1_a_x_attempt_2030-01-30-09-00-00_old.py", RIGHT);
    write_scratch_file("b/W_1_a_x_attempt_2030-01-31-09-00-00_new.py", WRONG);
    write_scratch_file("b/W_1_a_x_attempt_2030-01-31-09-00-00.txt", "Name: A (B) C (a_x)\r\n");
    write_scratch_file("b/W_1_b_x_Versuch_2030-01-31-09-00-00_new.py", RIGHT);
    write_scratch_file("b/W_1_c_attempt_2030-01-31-09-00-00.txt", "Name: C (c)\n");
    assert_string_equal(marks_in("b"), "A (B) C/a_x=0 x/x=1 C/c=0 ");
    assert_contains(CHECK("b").out, "old.py is from an earlier attempt");
}

TEST(classroom_and_plain_folders_may_be_wrapped_too)
{
    write_scratch_file("g/week-2-submissions/week-2-a-b/src/work.py", RIGHT);
    write_scratch_file("g/week-2-submissions/week-2-c/README.md", "");
    assert_string_equal(marks_in("g"), "a-b/a-b=1 c/c=0 ");

    write_scratch_file("p/in/a.py", HELPED);
    write_scratch_file("p/in/b.py.txt", RIGHT);
    write_scratch_file("p/in/b.pdf", "");
    write_scratch_file("p/in/c.pdf", "");
    write_scratch_file("p/in/helpers.py", HELPER);
    write_scratch_file("p/in/list.csv", "");
    assert_string_equal(marks_in("p"), "a/=0 b/=1 c/=0 helpers/=0 ");

    write_scratch_file("one/a/work.py", HELPED);
    write_scratch_file("one/a/helpers.py", HELPER);
    write_scratch_file("one/a/shot_2030_0131_a.png", "");
    assert_string_equal(marks_in("one"), "a/=1 ");
}

TEST(sections_are_never_merged_in_silence)
{
    write_scratch_file("c/monday/a.py", RIGHT);
    write_scratch_file("c/monday/b.py", WRONG);
    write_scratch_file("c/z/work.py", RIGHT);
    write_scratch_file("c/z/work - Copy.py", RIGHT);
    const program_run run = CHECK("c", "--csv");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "monday/a.py,1,1,right,,\"This seems to be the work of several");
    assert_contains(run.out, ",1,1,right,,,z,,\n");
    assert_contains(run.err, "c/monday: this seems to be the work of several");
}

TEST(a_bad_archive_costs_only_its_own_row)
{
    write_scratch_file("c/a.zip", "not one");
    zip("c/b.zip", "{str(i): '' for i in range(20001)}");
    zip("c/c.zip", "{'a/b/c/d/e/f/g/h.py': '''" RIGHT "'''}");
    zip("c/d.zip", "{'../../work.py': '''" RIGHT "'''}");
    const char *table = CHECK("c").out;
    assert_contains(table, "a.zip: this .zip file cannot be unpacked");
    assert_contains(table, "b.zip: this .zip file holds over 256 MiB or 20000 files");
    assert_contains(table, "too deep");
    assert_contains(table, "\nd  1/1");
    assert_contains(CHECK("c/a.zip").err, "c/a.zip: this .zip file cannot be unpacked");
}

TEST(student_is_the_name_of_the_folder_or_file_that_was_marked)
{
    write_scratch_file("c/A_1_assignsubmission_file_/deep/work.py", RIGHT);
    write_scratch_file("c/b_102_901_work.py", RIGHT);
    write_scratch_file("c/b_102_902_worse.py", WRONG);
    write_scratch_file("c/c_103_903_work.pdf", "");
    const char *sheet = CHECK("c", "--csv").out;
    assert_contains(sheet, "\nA_1_assignsubmission_file_,c/");
    assert_contains(sheet, "\nb_102_901_work,c/");
    assert_contains(sheet, "\nc_103_903_work,c/");
}

TEST(names_survive_a_zip_from_a_mac_and_a_first_dot)
{
    zip("c.zip", "{'. B_2_assignsubmission_file_/a.py': '''" RIGHT "''', 'Thumbs.db': '',"
                 " '.hidden.py': '', 'Jos##_1_assignsubmission_file_/a.py': '', 'Zo\\xeb.py': ''}");
    tr_text bytes = {0};
    assert_true(read_file("c.zip", 1 << 20, &bytes, &(tr_error){0}));
    for (size_t at = 0; at + 5 < bytes.length; at++) {
        if (memcmp(bytes.bytes + at, "Jos##", 5) == 0) {
            memcpy(bytes.bytes + at + 3, (char[]){'\xC3', '\xA9'}, 2);
        }
    }
    write_scratch_bytes("c.zip", tr_text_slice(&bytes));
    tr_text_free(&bytes);
    assert_string_equal(marks_in("c.zip"), ". B/2=1 José/1=0 Zoë/=0 ");
}

TEST(a_file_that_defines_nothing_may_still_be_the_best)
{
    write_scratch_file("c/a/draft.py", WRONG);
    write_scratch_file("c/a/helpers.py", HELPER);
    write_scratch_file("c/a/work.py", "from helpers import inside as point_in_box\n");
    assert_string_equal(marks_in("c"), "a/=1 ");
    assert_contains(CHECK("c").out, "The mark is for work.py, and not for draft.py (0/1).");
}

TEST(students_at_two_depths_or_under_one_seeming_id_are_not_merged_in_silence)
{
    write_scratch_file("c/monday/a.py", RIGHT);
    write_scratch_file("c/monday/b/work.py", WRONG);
    write_scratch_file("c/hw_2030_101_work.py", RIGHT);
    write_scratch_file("c/hw_2030_102_work.py", RIGHT);
    write_scratch_file("c/z/work.py", RIGHT);
    write_scratch_file("c/z/old/work.py", WRONG);
    const char *remarks = CHECK("c").err;
    assert_contains(remarks, "c/monday: this seems to be the work of several");
    assert_contains(remarks, "c/hw_2030_102_work.py: this seems to be the work of several");
    assert_null(strstr(remarks, "c/z"));
}

TEST(a_loose_bot_reads_loose_data_but_imports_no_other_bot)
{
    write_scratch_file("c/a.py", "import random, sys\nrandom.seed(0)\n"
                                 "for line in sys.stdin: print(open('say.txt').read())\n");
    write_scratch_file("c/random.py", "import sys\nfor line in sys.stdin: print('resign')\n");
    write_scratch_file("c/say.txt", "resign");
    const program_run run = RUN("", "tournament", "c", "--csv", "--bot-time", "0", "--out", "out");
    assert_contains(run.out, "\na,1,0,1,0,");
}

static int mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

TEST(out_has_a_report_each_and_a_sheet_for_the_language)
{
    umask(027);
    setenv("LC_ALL", "C.UTF-8", 1);
    write_scratch_file("c/山田太郎.py", RIGHT);
    write_scratch_file("c/a:b.py", WRONG);
    write_scratch_file("c/a?b.py", WRONG);
    assert_contains(CHECK("c", "--out", "c/out").out, "\na?b       0/1  x\n山田太郎  1/1  .\n");
    assert_int_equal(mode_of("c/out"), 0750);
    assert_contains(read_scratch_file("c/out/a_b.txt"), "expected");
    assert_contains(read_scratch_file("c/out/a_b-2.txt"), "0 of 1 right");
    assert_contains(read_scratch_file("c/out/marks.csv"), "\xEF\xBB\xBFstudent,file,");
    assert_null(strstr(CHECK("c", "--out", "c/out", "--lang", "de").out, "\nout "));
    assert_contains(read_scratch_file("c/out/marks.csv"), ".py;1;1;right;;;;山田太郎;;\r\n");
    assert_int_equal(CHECK("c/a:b.py", "--out", "out").status, 2);
}

/* Each bot resigns only if it can read the file beside it. */
TEST(bots_are_found_in_the_same_way_and_run_in_their_own_folders)
{
    static const char *const sources[][2] = {
        {"c/B_2_assignsubmission_file_/mine.py",
         "import words, sys\nfor line in sys.stdin: print(open(words.FILE).read())\n"},
        {"c/D/mine.c", "#include \"words.h\"\nint main(void) { if (fopen(FILE_NAME, \"r\"))\n"
                       "while (puts(\"resign\") > 0) {} }\n"}};
    for (int i = 0; i < TR_COUNT_OF(sources); i++) {
        char in_utf16[400] = "\xFF\xFE";
        const size_t length = strlen(sources[i][1]);
        for (size_t at = 0; at < length; at++) {
            in_utf16[2 + 2 * at] = sources[i][1][at];
        }
        write_scratch_bytes(sources[i][0], (tr_slice){in_utf16, 2 + 2 * length});
    }
    write_scratch_file("c/B_2_assignsubmission_file_/words/__init__.py", "FILE = 'say'\n");
    write_scratch_file("c/B_2_assignsubmission_file_/say", "resign");
    write_scratch_file("c/D/words.h", "#include <stdio.h>\n#define FILE_NAME \"words.h\"\n");
    write_answering_bot("c/a_101_900_bot-1.sh", "cat say");
    write_scratch_file("c/a_101_901_say", "resign\n");
    umask(022);
    const program_run run = RUN("", "tournament", "c", "--csv", "--bot-time", "0", "--out", "out");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "\nB,2,0,2,0,");
    assert_contains(run.out, "\nD,2,0,2,0,");
    assert_contains(run.out, "\na,2,0,2,0,");
    assert_int_equal(mode_of("out/logs"), 0755);
}

TEST(a_full_disk_stops_the_marking_and_gives_nobody_nought)
{
    write_scratch_file("class/ann.py", RIGHT);
    write_scratch_file("class/bob.py", RIGHT);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), 0);
    const program_run run = CHECK("class", "--out=marks");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "this machine is at fault");
    assert_string_equal(run.out, "");
    assert_int_equal(rmdir("marks"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(moodle_comes_in_folders_or_flat_and_wrapped_or_zipped, begin),
        cmocka_unit_test_setup(canvas_files_get_their_names_back_and_the_best_counts, begin),
        cmocka_unit_test_setup(blackboard_counts_the_latest_attempt_and_names_from_its_receipt,
                               begin),
        cmocka_unit_test_setup(classroom_and_plain_folders_may_be_wrapped_too, begin),
        cmocka_unit_test_setup(sections_are_never_merged_in_silence, begin),
        cmocka_unit_test_setup(a_bad_archive_costs_only_its_own_row, begin),
        cmocka_unit_test_setup(student_is_the_name_of_the_folder_or_file_that_was_marked, begin),
        cmocka_unit_test_setup(names_survive_a_zip_from_a_mac_and_a_first_dot, begin),
        cmocka_unit_test_setup(a_file_that_defines_nothing_may_still_be_the_best, begin),
        cmocka_unit_test_setup(
            students_at_two_depths_or_under_one_seeming_id_are_not_merged_in_silence, begin),
        cmocka_unit_test_setup(a_loose_bot_reads_loose_data_but_imports_no_other_bot, begin),
        cmocka_unit_test_setup(out_has_a_report_each_and_a_sheet_for_the_language, begin),
        cmocka_unit_test_setup(bots_are_found_in_the_same_way_and_run_in_their_own_folders, begin),
        cmocka_unit_test_setup(a_full_disk_stops_the_marking_and_gives_nobody_nought, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
