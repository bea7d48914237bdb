/* The one way to show more than fits. */
#ifndef TR_UI_WIDGETS_PAGER_H
#define TR_UI_WIDGETS_PAGER_H

#include <limits.h>

#include "ui/widgets/widgets.h"

/* `put` draws all of it downwards from the top of `*room`, and moves `room->y` past it. */
typedef struct {
    void (*put)(rect *room, const void *subject);
    const void *subject;
} page_content;

/* Start from {0}. Drawing changes it, so a painter's subject holds it by a pointer. */
typedef struct {
    int first_row;    /* too far down means at the end */
    int rows, height; /* of the content and of its area, as last drawn */
} pager;

enum {
    PAGER_END = INT_MAX,    /* as a first row */
    ENDLESS_ROWS = 1 << 24, /* the height of the room that content is given */
};

int content_height(page_content content, int width);

/* Scroll marks go to the right of `area`; at the window's edge they take its last column. */
void draw_pager(pager *view, rect area, page_content content);

/* The rows that did not fit. */
int hidden_rows(const pager *view);

/*
 * Up and down, more and less, the page keys, Space, Home, End and the wheel. False if `key` is none
 * of them. A screen that has another use for one of these takes it first.
 */
bool scroll_pager(pager *view, keypress key);
void scroll_by(pager *view, int rows);

/* A screen with only `content`, at most `width` wide. Enter and `opener` close it too. */
void show_page(const char *title, const char *detail, int width, page_content content,
               control opener);

#endif
