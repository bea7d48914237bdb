/* The keys that answer a question. */
#include "ui/widgets/yes_no.h"

#include "base/escape.h"
#include "ui/settings/settings.h"

yes_no_prompt new_yes_no_prompt(void)
{
    /* TRANSLATORS: in lower case. The first letters of "yes" and "no" are the keys that answer. */
    return (yes_no_prompt){C_("answer", "yes"), C_("answer", "no"), false};
}

static key_code initial_of(const char *word)
{
    tr_slice letters = tr_slice_of(word);
    return letters.length > 0 ? folded_key((key_code)tr_take_character(&letters)) : INPUT_NONE;
}

static bool is_step_key(key_code code)
{
    for (int32_t player = ANY_PLAYER; player < TR_MAX_PLAYERS; player++) {
        if (keymap_meaning(&settings_in_force()->keys, code, player) <= CONTROL_RIGHT) {
            return true;
        }
    }
    return false;
}

static key_code bound_key(control meaning)
{
    return keymap_key(&settings_in_force()->keys, meaning, ANY_PLAYER);
}

/* A key that the user has chosen takes the place of the word's first letter. */
static key_code key_for(control meaning, const char *word)
{
    const bool is_rebound = bound_key(meaning) != control_table[meaning].usual;
    return is_rebound ? bound_key(meaning) : initial_of(word);
}

static yes_or_no answer_with(yes_or_no answer, const char *word, keypress key)
{
    /* Someone who types all of "ja" does not mean its a for a step. */
    if (folded_key(key.code) == initial_of(word)) {
        skip_rest_of_word(word);
    }
    return answer;
}

yes_or_no take_answer(yes_no_prompt *prompt, keypress key)
{
    const key_code code = folded_key(key.code);
    const control meaning = meaning_of(key);
    if (code >= INPUT_TIMEOUT || key.pasted) {
        return ANSWER_NONE;
    }
    if (meaning == CONTROL_NO ||
        (meaning != CONTROL_YES && code == key_for(CONTROL_NO, prompt->no))) {
        prompt->awaits_enter = false;
        return answer_with(ANSWER_NO, prompt->no, key);
    }
    const bool is_initial = code == key_for(CONTROL_YES, prompt->yes);
    if (meaning == CONTROL_YES || (is_initial && !is_step_key(code)) ||
        (prompt->awaits_enter && code == INPUT_ENTER)) {
        prompt->awaits_enter = false;
        return answer_with(ANSWER_YES, prompt->yes, key);
    }
    /* The rest of the word may be typed first, with its accent or without. */
    const bool is_letter = code > ' ' && code < INPUT_UP && code != INPUT_BACKSPACE;
    prompt->awaits_enter = is_initial || (prompt->awaits_enter && is_letter && !is_step_key(code));
    return ANSWER_NONE;
}

static int draw_answer(int x, int y, control meaning, const char *word, bool is_begun)
{
    const key_code code = key_for(meaning, word);
    const style key_look = is_begun ? on(INK_ACCENT) : bold(INK_ACCENT);
    int end = canvas_text(x, y, key_look, label_of_key(code).text);
    if (meaning == CONTROL_YES && is_step_key(code)) {
        end = canvas_printf(end, y, key_look, " %s", label_of_key(INPUT_ENTER).text);
    }
    end = canvas_printf(end, y, is_begun ? key_look : plain(INK_TEXT), " %s", word);
    mouse_key((rect){x, y, end - x, 1}, bound_key(meaning));
    return end;
}

void draw_answers(rect row, const yes_no_prompt *prompt)
{
    const rect old = canvas_clip(row);
    const int end = draw_answer(row.x, row.y, CONTROL_YES, prompt->yes, prompt->awaits_enter);
    draw_answer(end + 3, row.y, CONTROL_NO, prompt->no, false);
    canvas_unclip(old);
}
