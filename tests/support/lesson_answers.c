/* Each follows from the lesson's own text, so these also hold the text to its scene. */
#include "support/lesson_answers.h"

const page_answers lesson_answers[LESSON_COUNT][MOST_PAGES + 1] = {
    {{"no", "yes"}, {"yes", "no"}, {"yes", "no"}, {"0.55 0.5", "0.57, 0.3"}},
    {{"no", "yes"}, {"yes", "no"}, {"no", "yes"}},
    {{"2", "4"}, {"no", "yes"}, {"up", "right"}},
    {{"no", "yes"}, {"right", "up"}, {"yes", "no"}, {"no", "yes"}},
    {{"0.5", "-0.5"}, {"39", "-39.5"}, {"no", "yes"}, {"0.5", "0.4"}},
    {{"25", "26"}, {"no", "yes"}, {"30", "45"}},
    {{"0.3", "0.35"}, {"0.42", "0.64"}, {"1", "2"}, {"yes", "no"}, {"no", "yes"}},
    {{"4", "5"}, {"6", "7"}, {"-45", "-37.6"}},
    {{"0.5", "-0.5"}, {"0", "-41"}, {"no", "yes"}},
};
