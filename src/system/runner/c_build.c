/*
 * The driver is a shared library, and the student's names are hidden from it. So a helper called
 * `open` is not what the driver gets when it opens a file.
 */
#include "system/runner/c_build.h"

#include "system/runner/compiler.h"
#include "teaching/check/c_program.h"

#define DRIVER_LIBRARY "./driver.so"
#define PLAIN_FILE "plain.c"

static bool start_stage(c_build *build, tr_error *error)
{
    const bool is_plain = build->stage == C_BUILD_WARNINGS;
    const char *standard = build->is_c11 ? "-std=c11" : NULL;
    const char *const driver[] = {"-w", "-shared",      "-fPIC", "c_driver.c",
                                  "-o", DRIVER_LIBRARY, NULL};
    /* With -fgnu89-inline, a function that is only `inline` links without optimising. */
    const char *const program[] = {"-w",
                                   "-fgnu89-inline",
                                   "-fvisibility=hidden",
                                   "-iquote",
                                   build->source_folder,
                                   TR_C_STUDENT_FILE,
                                   DRIVER_LIBRARY,
                                   "-o",
                                   COMPILED_PROGRAM,
                                   standard,
                                   NULL};
    /* What is unused may be a starter's parameter, or a helper of the main that is left out. */
    const char *const plain[] = {"-S",
                                 "-Wall",
                                 "-Wextra",
                                 "-Wno-unused-parameter",
                                 "-Wno-unused-function",
                                 "-iquote",
                                 build->source_folder,
                                 PLAIN_FILE,
                                 standard,
                                 NULL};
    tr_text text = {0};
    tr_write_c_program(&text, build->source, build->contents, is_plain);
    if (write_in_scratch(build->folder, is_plain ? PLAIN_FILE : TR_C_STUDENT_FILE,
                         tr_text_slice(&text), error)) {
        build->compiler = start_compiler(build->folder,
                                         build->stage == C_BUILD_DRIVER ? driver
                                         : is_plain                     ? plain
                                                                        : program,
                                         error);
    }
    tr_text_free(&text);
    tr_text_clear(&build->messages);
    return build->compiler != NULL;
}

/* True if leaving something out may mend it. The later errors may only follow from the first. */
static bool blame_first_error(c_build *build, tr_slice messages, tr_error *error)
{
    compiler_message found;
    if (!take_compile_error(&messages, &found)) {
        return TR_FAIL(error, 0, _("the compiler did not finish"));
    }
    /* Linkers differ in whether and how they give a line, so a missing name is looked for. */
    const int32_t use = tr_find_c_use(build->contents, build->source, found.undefined);
    if (use > 0) {
        found.file = tr_slice_of(TR_C_STUDENT_FILE);
        found.line = use;
    }
    if (!tr_blame_c_error(build->contents, build->source, found.file, found.line, found.message)) {
        char message[300];
        tr_copy_printable(message, sizeof message, found.message);
        return TR_FAIL(error, tr_is_word(found.file, TR_C_STUDENT_FILE) ? found.line : 0,
                       _("this does not compile: %s"), message);
    }
    return true;
}

/* Whether the first error in the compiler's own dialect is more than a quirk of that dialect. */
static bool is_real_error(tr_slice messages, tr_slice as_c11)
{
    compiler_message first;
    bool is_real = !take_compile_error(&messages, &first) || first.undefined.length > 0;
    for (compiler_message other; !is_real && take_compile_error(&as_c11, &other);) {
        is_real = other.line == first.line;
    }
    return is_real;
}

static void note_warnings(c_build *build)
{
    compiler_message found;
    for (tr_slice rest = tr_text_slice(&build->messages); take_compile_warning(&rest, &found);) {
        if (tr_is_word(found.file, TR_C_STUDENT_FILE)) {
            tr_note_c_warning(build->contents, build->source, found.line, found.message);
        }
    }
}

static c_build_stage next_stage(c_build *build, bool built, tr_error *error)
{
    const tr_slice messages = tr_text_slice(&build->messages);
    if (build->stage == C_BUILD_DRIVER) {
        if (!built) {
            explain_compile_failure(messages, error);
        }
        return built ? C_BUILD_PROGRAM : C_BUILD_UNSUPPORTED;
    }
    if (build->stage == C_BUILD_WARNINGS) {
        note_warnings(build);
        return C_BUILD_DONE;
    }
    if (built) {
        return C_BUILD_WARNINGS;
    }
    build->is_c11 = build->stage == C_BUILD_PROGRAM;
    if (build->is_c11) {
        tr_text_clear(&build->first_messages);
        tr_text_add_slice(&build->first_messages, messages);
        return C_BUILD_AS_C11;
    }
    const tr_slice first = tr_text_slice(&build->first_messages);
    return blame_first_error(build, is_real_error(first, messages) ? first : messages, error)
               ? C_BUILD_PROGRAM
               : C_BUILD_REFUSED;
}

c_build_stage poll_c_build(c_build *build, tr_error *error)
{
    /* A child that has just been started must be polled too, or it would wake nobody. */
    while (build->stage < C_BUILD_DONE) {
        bool built = false;
        if (build->compiler == NULL && !start_stage(build, error)) {
            build->stage = C_BUILD_UNSUPPORTED;
        } else if (poll_compiler(build->compiler, &build->messages, &built)) {
            stop_child(build->compiler);
            build->compiler = NULL;
            build->stage = next_stage(build, built, error);
        } else {
            break;
        }
    }
    return build->stage;
}

void end_c_build(c_build *build)
{
    stop_child(build->compiler);
    tr_text_free(&build->messages);
    tr_text_free(&build->first_messages);
}
