/* Drawings as SVG, in black, white and grey, so that they print well. */
#ifndef TR_TEACHING_EXPLAIN_SVG_H
#define TR_TEACHING_EXPLAIN_SVG_H

#include "core/game/history.h"
#include "teaching/explain/drawing.h"

/*
 * Appends one <svg> element, which may be a file or part of a page. The arena's longer side is
 * `size` pixels. The title and the caption may be a user's text; each line of the caption is a
 * paragraph. With no caption, the title is not drawn but is still there for screen readers.
 */
void tr_write_svg(tr_text *text, const tr_drawing *drawing, int size, tr_slice title,
                  tr_slice caption);

/* Whole files: a map as a game begins on it, and a page of the inspector. */
void tr_write_map_svg(tr_text *text, const tr_map *map, const char *description);
void tr_write_page_svg(tr_text *text, const tr_story *story, int32_t page, const char *subject);

/* The game as that turn began, with its moves and shots. False if no action belongs to it. */
bool tr_write_turn_svg(tr_text *text, const tr_history *history, int32_t turn);

/* Appends `raw` as text of XML or HTML, or of an attribute there. Tabs are kept. */
void tr_text_add_xml(tr_text *text, tr_slice raw);

#endif
