/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Breaks text into lines. */
#pragma once

#include "core/bake/text/typesetter.h"

typedef struct
{
  guint first; /* among the items */
  guint end;
  int width;  /* in cells */
  int indent; /* that its alignment gives it */
  gboolean ends_page;
  gboolean cuts_word; /* one that is longer than a line goes on in the next */
} BlTextLine;

/* Returns at least one BlTextLine. It narrows any field that is wider than a line. `alignment` holds until
 * the text has its own: BL_ITEM_CENTRE, BL_ITEM_RIGHT, or any other kind for the left. */
GArray *bl_wrap_text (GArray *items, int columns, BlTextItemKind alignment);
