/* The table of stand-ins. Add a row for each new character that a screen uses. */
#include "ui/term/glyphs.h"

#include <stddef.h>

enum {
    NO_BREAK_SPACE = 0xA0
};

static const struct {
    const wchar_t *glyphs;
    wchar_t console; /* 0 if it has them */
    char ascii;
} stand_ins[] = {
    {L"═", 0, '='},       {L"─", 0, '-'},      {L"║│", 0, '|'},          {L"╔╗╚╝┌┐└┘├┤┬┴┼", 0, '+'},
    {L"╭", L'┌', '+'},    {L"╮", L'┐', '+'},   {L"╰", L'└', '+'},        {L"╯", L'┘', '+'},
    {L"━", L'═', '='},    {L"┃", L'│', '|'},   {L"╌┄–—−", L'-', '-'},    {L"╎┆", L':', ':'},
    {L"█▓▒■", 0, '#'},    {L"░", 0, ':'},      {L"▀", L'"', '"'},        {L"▄", L'_', '_'},
    {L"▘▝", L'\'', '\''}, {L"▖▗", L'.', '.'},  {L"▌▐▛▜▙▟▚▞", L'█', '#'}, {L"·", 0, '.'},
    {L"•", 0, '*'},       {L"●◆", L'■', '*'},  {L"○◇□", L'o', 'o'},      {L"✶✸", L'*', '*'},
    {L"×✗", L'x', 'x'},   {L"✓", L'+', '+'},   {L"≡", 0, '='},           {L"≈", L'~', '~'},
    {L"↑▲", 0, '^'},      {L"↓▼", 0, 'v'},     {L"←«", 0, '<'},          {L"→»", 0, '>'},
    {L"◀◂‹", L'<', '<'},  {L"▶▸›", L'>', '>'}, {L"↖↘╲", L'\\', '\\'},    {L"↗↙╱", L'/', '/'},
    {L"…", L'~', '~'},    {L"°", 0, '\0'},     {L"♥", L'+', '+'},        {L"╪", 0, '!'},
    {L"∙", L'•', '.'},    {L"╳", L'%', '%'},   {L"✚", L'+', '+'},        {L"★", L'*', '*'},
    {L"☆", L'·', '.'},    {L"☆", L'·', '.'},
};

uint32_t available_glyph(uint32_t glyph, glyph_set set)
{
    if (glyph == NO_BREAK_SPACE) {
        return ' ';
    }
    if (glyph < 128 || set == GLYPHS_ALL) {
        return glyph;
    }
    if (glyph >= L'₀' && glyph <= L'₉') {
        return glyph - L'₀' + '0';
    }
    for (size_t row = 0; row < sizeof stand_ins / sizeof stand_ins[0]; row++) {
        for (const wchar_t *known = stand_ins[row].glyphs; *known != 0; known++) {
            if ((uint32_t)*known != glyph) {
                continue;
            }
            if (set == GLYPHS_ASCII) {
                return (unsigned char)stand_ins[row].ascii;
            }
            return stand_ins[row].console != 0 ? (uint32_t)stand_ins[row].console : glyph;
        }
    }
    return set == GLYPHS_ASCII ? '?' : glyph;
}
