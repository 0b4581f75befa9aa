/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The quick way to write a layer. Its millions of cells have few different values, so a format's writer
 * spells each once, and after that copies the spelling that it finds by the cell's number. */
#pragma once

#include "core/base/size-limits.h"
#include "core/formats/cell-text/delimiter-scan.h"
#include "core/model/level/grid.h"

typedef struct
{
  char text[14];
  guint8 length;  /* 0 for a cell that has none yet */
  guint8 context; /* the writer's own: where the spelling holds */
} BlCellText;

typedef struct
{
  BlDictionary *dictionary;
  GArray *texts;                                          /* BlCellText, by number */
  guint16 numbers[BL_MAX_LEVEL_SIDE + BL_TEXT_BLOCK + 1]; /* of the row; past its end, 0 */
} BlCellTextCache;

BlCellTextCache *bl_cell_text_cache_new (const BlGrid *grid);
void bl_cell_text_cache_free (BlCellTextCache *cache);

/* Of that grid, or of a copy of it. */
void bl_cell_text_cache_number_row (BlCellTextCache *cache, const BlGrid *grid, int row);

/* Keeps the text, if it is short enough and the number is a cell's. */
void bl_cell_text_cache_learn (BlCellTextCache *cache, guint16 number, const char *text, const char *end,
                               guint8 context);

/* Returns the text's end. One move of the whole structure is the quickest, so there must be room for that. */
static inline char *
bl_put_cell_text (char *out, const BlCellText *cached)
{
  char *end = out + cached->length;

  memcpy (out, cached, sizeof *cached);
  return end;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlCellTextCache, bl_cell_text_cache_free)
