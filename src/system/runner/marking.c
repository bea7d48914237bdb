/* A desk works through one student's files in turn, and then takes the next student. */
#include "system/runner/marking.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "system/os/files.h"
#include "system/os/wait.h"
#include "system/runner/checking.h"
#include "system/runner/submission.h"
#include "teaching/check/c_program.h"

enum {
    MOST_DESKS = 16,
    MOST_CHECKED = 8, /* of one student's files */
    MOST_NAMED = 40,
};

static tr_presence presence_in_python(const char *source, const char *function)
{
    const char *start = strstr(source, "def ");
    for (; start != NULL; start = strstr(start + 1, "def ")) {
        const char *name = start + strlen("def ") + strspn(start + strlen("def "), " ");
        if (strncmp(name, function, strlen(function)) == 0 &&
            strspn(name + strlen(function), " (") > 0) {
            break;
        }
    }
    if (start == NULL) {
        return TR_ABSENT;
    }
    const char *next = strstr(start + 1, "def ");
    const char *stub = strstr(start, "NotImplementedError");
    return stub == NULL || (next != NULL && next < stub) ? TR_WRITTEN : TR_STUB;
}

/* A guess from the text, so that work comes before a copy of the starter, and that before a helper.
 */
static void rate_answers(work_file *file)
{
    tr_text bytes = {0};
    tr_text source = {0};
    tr_error unused;
    tr_contents contents = {0};
    const bool is_c = has_ending(file->own, ".c");
    file->score = is_submission_name(file->own) ? 0 : -1;
    if (file->score == 0 && is_file(file->path) &&
        read_file(file->path, is_c ? TR_MAX_C_BYTES : 32 << 20, &bytes, &unused) &&
        tr_decode_text(tr_text_slice(&bytes), &source, &unused) && is_c) {
        tr_read_c_contents(&contents, tr_text_slice(&source));
    }
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_presence presence =
            is_c ? contents.functions[id]
                 : presence_in_python(tr_text_string(&source), tr_exercises[id].name);
        file->score += presence >= TR_BROKEN ? TR_EXERCISE_COUNT : presence == TR_STUB;
        file->answers |= presence >= TR_BROKEN ? TR_EXERCISE_BIT(id) : 0;
    }
    tr_text_free(&source);
    tr_text_free(&bytes);
}

/* As "work - Copy.py" and work_final.py are of work.py. */
static bool is_version_of(const work_file *version, const work_file *original)
{
    const tr_slice stem = stem_of(original->own);
    const char *name = file_name_of(version->own);
    return strncmp(name, stem.start, stem.length) == 0 &&
           !islower((unsigned char)name[stem.length]);
}

static bool are_two_students(const work_file *best, const work_file *other)
{
    const bool are_near = is_beside_or_below(best, other) || is_beside_or_below(other, best);
    return (best->answers & other->answers) != 0 &&
           !(are_near && (is_version_of(best, other) || is_version_of(other, best)));
}

const work_rule answers_rule = {rate_answers, are_two_students, .loose_files_are_private = true};

typedef struct {
    hand_in *work; /* NULL while the desk is free */
    file_check *check;
    int32_t checked, best;
    int rights[MOST_CHECKED];
    tr_grades grades; /* the best so far */
    bool is_unsupported;
} desk;

/* Files that define no exercise are candidates only if none does. */
static bool is_candidate(const hand_in *work, int32_t index)
{
    return index < work->count && work->files[index].score >= (work->files[0].score > 0 ? 1 : 0);
}

/* While a mark is missing, any other file may earn it, as by importing each answer. */
static bool is_worth_checking(const desk *at)
{
    const hand_in *work = at->work;
    return at->checked < MOST_CHECKED &&
           (is_candidate(work, at->checked) ||
            (at->checked < work->count && work->files[at->checked].score == 0 &&
             at->rights[at->best] < tr_grades_total(&at->grades)));
}

/* The other candidates; or if there is none at all, whatever was handed in. */
static void name_other_files(tr_text *names, const desk *at)
{
    const hand_in *work = at->work;
    for (int32_t i = 0; at->checked > 0 ? is_candidate(work, i) : i < work->count; i++) {
        if (i == MOST_NAMED) {
            tr_text_add(names, ", ...");
            return;
        }
        if (at->checked == 0 || i != at->best) {
            tr_text_add(names, names->length > 0 ? ", " : "");
            tr_text_add_printable(names, tr_slice_of(work->files[i].own));
        }
        if (i < at->checked && i != at->best) {
            tr_text_printf(names, " (%d/%d)", at->rights[i], tr_grades_total(&at->grades));
        }
    }
}

static const char *write_note(workspace *space, const desk *at, bool seems_several)
{
    tr_text note = {0};
    tr_text chosen = {0};
    tr_text others = {0};
    if (seems_several) {
        tr_text_printf(&note, "%s ", _("This seems to be the work of several students."));
    }
    name_other_files(&others, at);
    if (others.length > 0 && at->checked > 0) {
        tr_text_add_printable(&chosen, tr_slice_of(at->work->files[at->best].own));
        tr_text_printf(&note, _("The mark is for %s, and not for %s."), tr_text_string(&chosen),
                       tr_text_string(&others));
    } else if (others.length > 0) {
        tr_text_printf(&note, _("Only this was handed in: %s."), tr_text_string(&others));
    }
    tr_text_printf(&note, " %s", tr_text_string(&at->work->note));
    const tr_slice trimmed = tr_trim(tr_text_slice(&note));
    const char *kept = keep_string(space, "%.*s", (int)trimmed.length, trimmed.start);
    tr_text_free(&note);
    tr_text_free(&chosen);
    tr_text_free(&others);
    return kept;
}

/* A system's ids are trusted, unless it gave the whole class one. */
static bool is_several(const class_folder *class, const hand_in *work)
{
    int32_t ids = 0;
    for (int32_t i = 0; i < class->count; i++) {
        ids += class->students[i].named.id[0] != '\0';
    }
    return (work->seems_several || work->has_namesakes) && (work->named.id[0] == '\0' || ids == 1);
}

static student_mark mark_of(class_folder *class, desk *at, tr_check_scope scope)
{
    const hand_in *work = at->work;
    const download_name *named = &work->named;
    if (at->checked == 0) {
        tr_error problem;
        tr_error_set(&problem, 0, _("no .py, .ipynb or .c file was found"));
        tr_grade_unreadable(&at->grades, &(tr_contents){0}, scope, &problem);
    }
    const bool seems_several = is_several(class, work);
    const char *entry = at->checked > 0 ? work->files[at->best].entry : work->entry;
    return (student_mark){
        (int32_t)(work - class->students),
        {entry, named->name, named->id, write_note(&class->space, at, seems_several),
         named->is_late, seems_several},
        at->checked > 0 ? work->files[at->best].shown : work->shown,
        &at->grades,
        at->is_unsupported,
    };
}

/* Takes the grades of a check that has ended, and starts the next. False if memory runs out. */
static bool poll_desk(desk *at, tr_check_scope scope)
{
    for (;;) {
        if (at->check == NULL) {
            if (!is_worth_checking(at)) {
                return true;
            }
            at->check = start_check(at->work->files[at->checked].path, scope);
            if (at->check == NULL) {
                return false;
            }
        }
        const tr_grades *grades = poll_check(at->check);
        if (grades == NULL) {
            return true;
        }
        at->rights[at->checked] = tr_grades_right(grades);
        if (at->checked == 0 || at->rights[at->checked] > at->rights[at->best]) {
            at->best = at->checked;
            at->grades = *grades;
            at->is_unsupported = check_is_unsupported(at->check);
        }
        at->checked++;
        end_check(at->check);
        at->check = NULL;
    }
}

bool mark_class(class_folder *class, tr_check_scope scope,
                void (*take)(void *context, const student_mark *mark), void *context,
                tr_error *error)
{
    const int32_t count = tr_clamp((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 2, MOST_DESKS);
    desk *desks = calloc((size_t)count, sizeof *desks);
    bool going = desks != NULL || TR_OUT_OF_MEMORY(error);
    for (int32_t started = 0, done = 0; going && done < class->count;) {
        int64_t deadline = NO_DEADLINE;
        for (desk *at = desks; going && at < desks + count; at++) {
            if (at->work == NULL && started < class->count) {
                *at = (desk){.work = &class->students[started++]};
            }
            going = (at->work == NULL || poll_desk(at, scope) || TR_OUT_OF_MEMORY(error)) &&
                    check_machine(error);
            if (at->check != NULL) {
                deadline =
                    check_deadline(at->check) < deadline ? check_deadline(at->check) : deadline;
            } else if (going && at->work != NULL) {
                const student_mark mark = mark_of(class, at, scope);
                take(context, &mark);
                at->work = NULL;
                done++;
                deadline = 0;
            }
        }
        going = going && (wait_until(deadline) != WAIT_STOPPED ||
                          TR_FAIL(error, 0, _("the marking was interrupted")));
    }
    for (int32_t i = 0; desks != NULL && i < count; i++) {
        end_check(desks[i].check);
    }
    free(desks);
    return going;
}
