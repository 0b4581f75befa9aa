/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/word-wrap.h"

static BlTextItem *
get_item (GArray *items, guint index)
{
  return &g_array_index (items, BlTextItem, index);
}

static gboolean
is_break (const BlTextItem *item)
{
  return item->kind == BL_ITEM_LINE_BREAK || item->kind == BL_ITEM_PAGE_BREAK;
}

/* Takes as many whole words as fit, or else as much of one. The line never ends in a space. */
static BlTextLine
fill_line (GArray *items, guint first, int columns)
{
  BlTextLine line = { first, first };
  BlTextLine whole_words = line;
  int width = 0;

  for (guint i = first; i < items->len && !is_break (get_item (items, i)); i++)
    {
      BlTextItem *item = get_item (items, i);

      if (item->width > columns)
        item->field.width = item->width = columns;
      width += item->width;
      if (item->kind == BL_ITEM_SPACE)
        whole_words = line;
      else if (item->width > 0 && width > columns)
        {
          line.cuts_word = TRUE;
          return whole_words.width > 0 ? whole_words : line;
        }
      else if (item->width > 0)
        line = (BlTextLine){ first, i + 1, width };
    }
  return line;
}

static gboolean
is_alignment (const BlTextItem *item)
{
  return item->kind == BL_ITEM_CENTRE || item->kind == BL_ITEM_RIGHT;
}

/* Returns the first item from `index` on that is a break or shows something. */
static guint
skip_spaces (GArray *items, guint index)
{
  while (index < items->len
         && (get_item (items, index)->kind == BL_ITEM_SPACE || is_alignment (get_item (items, index))))
    index++;
  return index;
}

GArray *
bl_wrap_text (GArray *items, int columns, BlTextItemKind alignment)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (BlTextLine));
  BlTextItemKind present = alignment;
  guint next = 0;

  do
    {
      BlTextLine line = fill_line (items, next, columns);

      for (guint end = skip_spaces (items, line.end); next < end; next++)
        if (is_alignment (get_item (items, next)))
          present = get_item (items, next)->kind;
      if (present == BL_ITEM_CENTRE || present == BL_ITEM_RIGHT)
        line.indent = (columns - line.width) / (present == BL_ITEM_CENTRE ? 2 : 1);
      if (next < items->len && is_break (get_item (items, next)))
        {
          line.ends_page = get_item (items, next++)->kind == BL_ITEM_PAGE_BREAK;
          present = alignment;
          while (next < items->len && get_item (items, next)->kind == BL_ITEM_SPACE)
            next++;
        }
      g_array_append_val (lines, line);
    }
  while (next < items->len);
  return lines;
}
