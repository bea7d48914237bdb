/* The starter bots, which are the files in starters/. */
#ifndef TR_TEACHING_BOTS_STARTER_H
#define TR_TEACHING_BOTS_STARTER_H

#include "base/text.h"

/* Each appends the file, with its comments translated. */
void tr_write_python_bot(tr_text *text);
void tr_write_c_bot(tr_text *text);

#endif
