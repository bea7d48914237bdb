/* The three rows of letters of each layout. A space is a key that is of no use for telling. */
#include "ui/term/other_layouts.h"

#include <wchar.h>
#include <wctype.h>

enum {
    LATIN
};

static const wchar_t *const layouts[] = {
    [LATIN] = L"qwertyuiop[]"
              L"asdfghjkl"
              L"zxcvbnm",
    /* Russian */
    L"йцукенгшщзхъ"
    L"фывапролд"
    L"ячсмить",
    /* Ukrainian */
    L"йцукенгшщзхї"
    L"фівапролд"
    L"ячсмить",
    /* Belarusian */
    L"йцукенгшўзх "
    L"фывапролд"
    L"ячсміть",
    /* Greek */
    L";ςερτυθιοπ  "
    L"ασδφγηξκλ"
    L"ζχψωβνμ",
    /* Hebrew */
    L"/'\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4  "
    L"\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9\u05D7\u05DC\u05DA"
    L"\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6",
    /* Arabic */
    L"\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u062C\u062F"
    L"\u0634\u0633\u064A\u0628\u0644\u0627\u062A\u0646\u0645"
    L"\u0626\u0621\u0624\u0631 \u0649\u0629",
};

static const wchar_t *find_in(int layout, wchar_t letter)
{
    return wcschr(layouts[layout], letter);
}

key_code qwerty_key_at(key_code typed, int *layout)
{
    if (typed <= ' ' || typed >= INPUT_UP) {
        return INPUT_NONE;
    }
    const wchar_t letter = (wchar_t)towlower((wint_t)typed);
    /* Punctuation, which is on every keyboard, is no sign of a change. */
    const bool is_telling = letter > 127 || (letter >= 'a' && letter <= 'z');
    for (int other = 0; is_telling && other < TR_COUNT_OF(layouts); other++) {
        if (find_in(*layout, letter) == NULL && find_in(other, letter) != NULL) {
            *layout = other;
        }
    }
    const wchar_t *found = *layout != LATIN ? find_in(*layout, letter) : NULL;
    return found != NULL ? (key_code)layouts[LATIN][found - layouts[*layout]] : INPUT_NONE;
}
