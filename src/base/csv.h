/* Writing tables that a spreadsheet opens. */
#ifndef TR_BASE_CSV_H
#define TR_BASE_CSV_H

#include "base/text.h"

/*
 * Appends `raw` as one field of text, without the comma. One that a spreadsheet would take for a
 * formula, such as =1+1, gets an apostrophe in front; so write numbers with tr_text_printf instead.
 */
void tr_text_add_csv(tr_text *text, tr_slice raw);

#endif
