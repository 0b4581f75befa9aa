/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/cell-text/cell-text-cache.h"

BlCellTextCache *
bl_cell_text_cache_new (const BlGrid *grid)
{
  BlCellTextCache *cache = g_new0 (BlCellTextCache, 1);

  cache->dictionary = bl_shared_copy (grid->dictionary);
  cache->texts = g_array_new (FALSE, TRUE, sizeof (BlCellText));
  return cache;
}

void
bl_cell_text_cache_free (BlCellTextCache *cache)
{
  bl_shared_unref (cache->dictionary);
  g_array_unref (cache->texts);
  g_free (cache);
}

void
bl_cell_text_cache_number_row (BlCellTextCache *cache, const BlGrid *grid, int row)
{
  for (int column = 0, length; column < grid->width; column += length)
    {
      BlSpan span = bl_grid_span (grid, column, row, &length);
      guint16 *numbers = cache->numbers + column;

      if (span.cells == NULL)
        memset (numbers, 0, BL_CHUNK_SIDE * sizeof *numbers);
      else if (span.numbers != NULL)
        {
          /* A row crosses too many chunks for the processor to foresee the next. */
          if (row % BL_CHUNK_SIDE < BL_CHUNK_SIDE - 2)
            __builtin_prefetch (span.numbers + 2 * BL_CHUNK_SIDE);
          memcpy (numbers, span.numbers, BL_CHUNK_SIDE * sizeof *numbers);
        }
      else
        for (int i = 0; i < length; i++)
          numbers[i] = bl_dictionary_number (cache->dictionary, span.cells[i]);
    }
  g_array_set_size (cache->texts, cache->dictionary->count);
}

void
bl_cell_text_cache_learn (BlCellTextCache *cache, guint16 number, const char *text, const char *end,
                          guint8 context)
{
  BlCellText *cached = &g_array_index (cache->texts, BlCellText, number);

  if (number == BL_UNNUMBERED || end - text > (gssize) sizeof cached->text)
    return;
  *cached = (BlCellText){ .length = end - text, .context = context };
  memcpy (cached->text, text, cached->length);
}
