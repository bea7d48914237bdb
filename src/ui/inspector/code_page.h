/* The inspector's page for a student's own function. */
#ifndef TR_UI_INSPECTOR_CODE_PAGE_H
#define TR_UI_INSPECTOR_CODE_PAGE_H

#include "system/runner/tracing.h"

/* Traces the function in that file, for a grade of which can_trace holds. Returns as it closes. */
void ui_inspect_code(const char *path, const tr_grade *grade);

#endif
