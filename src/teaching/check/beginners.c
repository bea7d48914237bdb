/* Plain words for errors that beginners often make, and that Python or a compiler words badly. */
#include "teaching/check/grade_report.h"

#include <string.h>

static const char capitals[] = N_("Python spells these with a capital: True, False and None.");
static const char logic[] = N_("Python has no && or ||. Write the words: and, or, not.");
static const char least[] = N_("C has no min or max. For doubles, math.h has fmin and fmax.");
static const char left_in[] = N_("This line is the starter's, and stops the function. Delete it.");
static const char aborted[] = N_("If the starter's abort() is still there, delete that line.");

static const struct {
    tr_trouble_kind kind;
    const char *name; /* that the error says is unknown, in any letter case; or NULL */
    const char *part; /* that the student's line or the error must hold */
    const char *words;
} slips[] = {
    {TR_TROUBLE_EXCEPTION, "true", "", capitals},
    {TR_TROUBLE_EXCEPTION, "false", "", capitals},
    {TR_TROUBLE_EXCEPTION, "none", "", capitals},
    {TR_TROUBLE_EXCEPTION, "null", "", capitals},
    {TR_TROUBLE_EXCEPTION, NULL, "raise NotImplementedError", left_in},
    {TR_TROUBLE_SYNTAX, NULL, "&&", logic},
    {TR_TROUBLE_SYNTAX, NULL, "||", logic},
    {TR_TROUBLE_COMPILE, "min", "", least},
    {TR_TROUBLE_COMPILE, "max", "", least},
    {TR_TROUBLE_CRASH, NULL, "Abort", aborted},
};

/* The name that Python, the compiler or a linker says does not exist; or empty. */
static tr_slice unknown_name(const char *error)
{
    static const char *const leads[] = {"NameError: name ", "undefined reference to ",
                                        "undefined symbol: ", "of function ",
                                        "undeclared function "};
    for (int i = 0; i < TR_COUNT_OF(leads); i++) {
        const char *name = strstr(error, leads[i]);
        if (name != NULL) {
            name += strlen(leads[i]);
            name += strspn(name, "`'");
            return (tr_slice){name, strcspn(name, "' ")};
        }
    }
    return tr_slice_of("");
}

void tr_write_beginners_words(tr_text *text, const tr_trouble *trouble)
{
    const tr_slice unknown = unknown_name(trouble->text);
    for (int i = 0; i < TR_COUNT_OF(slips); i++) {
        const bool holds = strstr(trouble->source, slips[i].part) != NULL ||
                           strstr(trouble->text, slips[i].part) != NULL;
        if (trouble->kind == slips[i].kind && holds &&
            (slips[i].name == NULL || tr_is_word(unknown, slips[i].name))) {
            tr_text_add(text, _(slips[i].words));
            return;
        }
    }
    const int meant = tr_misspelt_exercise(unknown);
    if (meant >= 0) {
        /* TRANSLATORS: %s is a function's name. */
        tr_text_printf(text, _("Did you mean %s?"), tr_exercises[meant].name);
    }
}
