/* Finding, compiling and starting a bot. No shell is ever involved. */
#include "system/runner/bot_program.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "system/os/files.h"
#include "system/os/language.h"
#include "system/os/paths.h"
#include "system/os/wait.h"
#include "system/runner/compiler.h"

enum {
    MEMORY_MIB = 2048,
    FILE_MIB = 256,
    MOST_DECODED_BYTES = 32 << 20,
};

/* Runs a decoded copy, given last, as if it were the bot's own file. */
#define RUN_DECODED                                                                                \
    "import sys; sys.argv.pop(0); __file__ = sys.argv[0]; "                                        \
    "exec(compile(open(sys.argv.pop(), encoding='utf-8').read(), __file__, 'exec'))"

static bool is_in_path(const char *program)
{
    const char *folders = getenv("PATH");
    bool found = false;
    for (tr_slice rest = tr_slice_of(folders != NULL ? folders : "/bin:/usr/bin");
         rest.length > 0 && !found;) {
        const tr_slice folder = tr_take_until(&rest, ':');
        tr_text path = {0};
        tr_text_add_slice(&path, folder.length > 0 ? folder : tr_slice_of("."));
        tr_text_printf(&path, "/%s", program);
        found = is_file(tr_text_string(&path)) && access(tr_text_string(&path), X_OK) == 0;
        tr_text_free(&path);
    }
    return found;
}

static bool need_program(const char *program, tr_error *error)
{
    return is_in_path(program) ||
           TR_FAIL(error, 0, _("this needs the program %s, which is not in PATH; install it"),
                   program);
}

tr_name name_from(tr_slice raw)
{
    tr_text printable = {0};
    tr_text_add_printable(&printable, raw);
    const tr_slice whole =
        tr_trim(tr_first_characters(tr_trim(tr_text_slice(&printable)), TR_MAX_NAME_CHARACTERS));
    tr_name name = {"bot"};
    if (whole.length > 0) {
        snprintf(name.text, sizeof name.text, "%.*s", (int)whole.length, whole.start);
    }
    tr_text_free(&printable);
    return name;
}

bool looks_like_bot(const char *path)
{
    static const char *const sources[] = {".py", ".c"};
    /* Files that have come from a memory stick or from Windows are all executable. */
    static const char *const documents[] = {".txt", ".md",   ".pdf",  ".csv", ".json",
                                            ".h",   ".docx", ".zip",  ".png", ".html",
                                            ".map", ".log",  ".ipynb"};
    const tr_slice ending = tr_slice_of(ending_of(path));
    return is_file(path) && (tr_find_word(ending, sources, TR_COUNT_OF(sources)) >= 0 ||
                             (tr_find_word(ending, documents, TR_COUNT_OF(documents)) < 0 &&
                              access(path, X_OK) == 0));
}

static void end_word(bot_program *bot)
{
    tr_text_add_slice(&bot->words, (tr_slice){"", 1});
    bot->word_count++;
}

static bool take_file(bot_program *bot, const char *path, tr_error *error)
{
    bot->name = name_from(stem_of(path));
    /* So that it is neither looked for in PATH nor taken for a flag. */
    tr_text_printf(&bot->words, "%s%s", path[0] == '/' ? "" : "./", path);
    const char *whole = tr_text_string(&bot->words);
    tr_text_add_slice(&bot->folder, (tr_slice){whole, (size_t)(file_name_of(whole) - whole)});
    end_word(bot);
    if (has_ending(path, ".py") || has_ending(path, ".c")) {
        bot->kind = has_ending(path, ".c") ? BOT_IN_C : BOT_IN_PYTHON;
        if (access(path, R_OK) != 0) {
            return TR_FAIL(error, 0, _("this file cannot be opened: %s"), describe_errno(errno));
        }
        return need_program(bot->kind == BOT_IN_C ? "cc" : "python3", error);
    }
    return access(path, X_OK) == 0 ||
           TR_FAIL(error, 0,
                   _("this file is not .py or .c, and is not executable; use chmod +x, or name "
                     "what runs it, as in bot:\"node mine.js\""));
}

static bool split_into_words(bot_program *bot, const char *command, tr_error *error)
{
    char quote = '\0';
    bool in_word = false;
    for (const char *next = command; *next != '\0'; next++) {
        if (quote == '\0' && *next == ' ') {
            if (in_word) {
                end_word(bot);
            }
            in_word = false;
            continue;
        }
        in_word = true;
        if (*next == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*next == '"' || *next == '\'')) {
            quote = *next;
        } else {
            tr_text_add_slice(&bot->words, (tr_slice){next, 1});
        }
    }
    if (in_word) {
        end_word(bot);
    }
    if (quote != '\0') {
        return TR_FAIL(error, 0, _("there is no such file, and as a command it has an open quote"));
    }
    return bot->word_count <= MOST_BOT_WORDS ||
           TR_FAIL(error, 0, _("this command is too long; the limit is %d words"), MOST_BOT_WORDS);
}

static const char *next_word(const char *word)
{
    return word + strlen(word) + 1;
}

static bool take_command(bot_program *bot, const char *command, tr_error *error)
{
    if (!split_into_words(bot, command, error)) {
        return false;
    }
    if (bot->word_count == 0 || bot->words.failed) {
        return TR_FAIL(error, 0, _("a bot needs its file or command, as in bot:mine.py"));
    }
    const char *program = bot->words.bytes;
    const bool has_folder = strchr(program, '/') != NULL;
    if (has_folder ? !is_file(program) || access(program, X_OK) != 0 : !is_in_path(program)) {
        return TR_FAIL(error, 0, _("there is no such file, and no program called '%s'"),
                       tr_excerpt(tr_slice_of(program)).text);
    }
    /* "python3 mine.py --fast" is called mine. */
    const char *named = program;
    const char *word = next_word(program);
    for (int i = 1; i < bot->word_count && named == program; i++, word = next_word(word)) {
        named = is_file(word) ? word : named;
    }
    bot->name = name_from(stem_of(named));
    return true;
}

static bool take_file_or_command(bot_program *bot, const char *path_or_command, tr_error *error)
{
    *bot = (bot_program){.kind = BOT_AS_IT_IS, .milliseconds = USUAL_BOT_MILLISECONDS};
    struct stat status;
    if (stat(path_or_command, &status) != 0) {
        return take_command(bot, path_or_command, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return TR_FAIL(error, 0, _("a bot must be a file, and this is a folder or a device"));
    }
    return take_file(bot, path_or_command, error) &&
           (!bot->words.failed || TR_OUT_OF_MEMORY(error));
}

/* A shell leaves the ~ in bot:~/mine.py alone, since it is not at the start of the word. */
bool find_bot(bot_program *bot, const char *path_or_command, tr_error *error)
{
    tr_text expanded = {0};
    add_expanded_path(&expanded, tr_slice_of(path_or_command));
    const bool found = take_file_or_command(bot, tr_text_string(&expanded), error);
    tr_text_free(&expanded);
    return found;
}

/* Whether Python and cc can read it as it is. */
static bool is_utf8(tr_slice bytes)
{
    while (bytes.length > 0) {
        const uint32_t character = tr_take_character(&bytes);
        if (character == 0 || character == TR_NOT_UTF8) {
            return false;
        }
    }
    return true;
}

static bool decode(bot_program *bot)
{
    tr_text bytes = {0};
    tr_text text = {0};
    tr_error unused;
    bool decoded = true;
    if (read_file(bot->words.bytes, MOST_DECODED_BYTES, &bytes, &unused) &&
        !is_utf8(tr_text_slice(&bytes))) {
        const char *name = file_name_of(bot->words.bytes);
        decoded = tr_decode_text(tr_text_slice(&bytes), &text, &bot->fault) &&
                  make_scratch(&bot->build, &bot->fault) &&
                  write_in_scratch(&bot->build, name, tr_text_slice(&text), &bot->fault);
        join_path(&bot->decoded, tr_text_string(&bot->build.path), name);
    }
    tr_text_free(&bytes);
    tr_text_free(&text);
    return decoded;
}

/* A bot could forge any of cc's messages, so only a program of our own can show a full disk. */
static void try_compiler(const scratch_folder *folder)
{
    static const char right[] = "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n";
    tr_text path = {0};
    join_path(&path, tr_text_string(&folder->path), "right.c");
    tr_error error;
    if (write_in_scratch(folder, "right.c", tr_slice_of(right), &error) &&
        !compile_file(folder, tr_text_string(&path), ".", &error) && stop_signal() == 0 &&
        check_machine(&(tr_error){0})) {
        const tr_error cause = error;
        tr_error_set(&error, 0, _("cc fails even on a program that is right: %s"), cause.message);
        blame_machine(&error);
    }
    tr_text_free(&path);
}

bool build_bot(bot_program *bot)
{
    if (bot->kind != BOT_AS_IT_IS && !decode(bot)) {
        return false;
    }
    if (bot->kind != BOT_IN_C) {
        return true;
    }
    const bool is_decoded = bot->decoded.length > 0;
    if (!is_decoded && !make_scratch(&bot->build, &bot->fault)) {
        return false;
    }
    const bool built = compile_file(&bot->build, is_decoded ? bot->decoded.bytes : bot->words.bytes,
                                    tr_text_string(&bot->folder), &bot->fault);
    if (!built) {
        try_compiler(&bot->build);
    }
    return built;
}

child *start_bot(const bot_program *bot, tr_error *error)
{
    if (bot->fault.message[0] != '\0') {
        *error = bot->fault;
        return NULL;
    }
    const char *arguments[MOST_BOT_WORDS + 2] = {NULL};
    int count = 0;
    if (bot->kind == BOT_IN_PYTHON) {
        arguments[count++] = bot->python != NULL ? bot->python : "python3";
    }
    const bool runs_decoded = bot->kind == BOT_IN_PYTHON && bot->decoded.length > 0;
    if (runs_decoded) {
        arguments[count++] = "-c";
        arguments[count++] = RUN_DECODED;
    }
    const char *word = bot->words.bytes;
    tr_text file = {0};
    if (bot->folder.length > 0) {
        const bool is_c = bot->kind == BOT_IN_C;
        join_path(&file, is_c ? tr_text_string(&bot->build.path) : ".",
                  is_c ? COMPILED_PROGRAM : file_name_of(word));
        word = tr_text_string(&file);
    }
    for (int i = 0; i < bot->word_count; i++, word = next_word(word)) {
        arguments[count++] = word;
    }
    arguments[count] = runs_decoded ? bot->decoded.bytes : NULL;
    const child_plan plan = {
        .arguments = arguments,
        .environment = (const char *const[]){"PYTHONUNBUFFERED", "1", "PYTHONDONTWRITEBYTECODE",
                                             "1", "PYTHONHASHSEED", "0", NULL},
        .directory = bot->folder.length > 0 ? bot->folder.bytes : NULL,
        /* Other runtimes may claim far more memory than they use. */
        .limits = {.memory_mib = bot->kind == BOT_AS_IT_IS ? 0 : MEMORY_MIB, .file_mib = FILE_MIB},
    };
    child *running = start_child(&plan, error);
    tr_text_free(&file);
    return running;
}

void find_real_python(tr_text *path)
{
    const child_plan plan = {
        .arguments =
            (const char *const[]){"python3", "-c", "import sys; print(sys.executable)", NULL},
        .limits = {.milliseconds = 10000, .output = PATH_MAX - 1},
    };
    tr_error error;
    child *asked = start_child(&plan, &error);
    while (asked != NULL && poll_child(asked) == CHILD_RUNNING &&
           wait_until(NO_DEADLINE) != WAIT_STOPPED) {
    }
    tr_slice answer;
    if (asked != NULL && take_child_line(asked, CHILD_OUT, &answer)) {
        tr_text_add_slice(path, answer);
        if (!tr_starts_with(answer, "/") || access(tr_text_string(path), X_OK) != 0) {
            tr_text_clear(path);
        }
    } else if (asked != NULL && stop_signal() == 0) {
        tr_error_set(&error, 0, _("python3 fails even on a program that is right"));
        blame_machine(&error);
    }
    stop_child(asked);
}

void free_bot(bot_program *bot)
{
    remove_scratch(&bot->build);
    tr_text_free(&bot->words);
    tr_text_free(&bot->folder);
    tr_text_free(&bot->decoded);
    *bot = (bot_program){0};
}
