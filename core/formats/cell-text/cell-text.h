/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Caches that make reading and writing a layer's cells as text four times as fast. This is the only header of
 * this folder that a file format includes.
 *
 * A layer's millions of cells have few different values. So a format parses or prints each value once, in its
 * own syntax, and teaches the result to a cache, which handles every repeat. */
#pragma once

#include "core/model/level/grid.h"

/* Reading */

/* The array of a BlRuns needs this many elements beyond its limit. */
#define BL_RUN_SLACK 8

/* The cells that have been read so far, as their numbers in a dictionary. */
typedef struct
{
  guint16 *numbers;
  gsize count;
  gsize limit;
  guint8 context;      /* anything besides its text that a field's meaning depends on */
  gboolean are_single; /* each field stands for one cell, and the context is 0 */
} BlRuns;

typedef struct BlFieldCache BlFieldCache;

/* Makes a cache for fields that each end with `separator`. Free it with g_free(). */
BlFieldCache *bl_field_cache_new (char separator);

/* Starts on a text, which the next two functions then go through in order. */
void bl_field_cache_start (BlFieldCache *cache, const char *text, const char *end);

/* Adds cells to `runs` for as long as the fields are known and fit. Returns the field where it stopped. */
const char *bl_field_cache_take (BlFieldCache *cache, const char *field, BlRuns *runs);

/* Teaches the cache that the field where it stopped stands for the last `count` cells of `runs`. `end` is
 * just past the field's separator. */
void bl_field_cache_learn (BlFieldCache *cache, const char *field, const char *end, const BlRuns *runs,
                           guint count);

/* Writing */

/* The functions below may overwrite this many bytes beyond the text that they write. */
#define BL_CELL_TEXT_SLACK 16

/* Writes a number in decimal, and returns its end. */
char *bl_put_number (char *out, guint32 number);

typedef struct BlCellTextCache BlCellTextCache;

BlCellTextCache *bl_cell_text_cache_new (const BlGrid *grid);
void bl_cell_text_cache_free (BlCellTextCache *cache);

/* Chooses the row that the functions below go through from left to right. `grid` must be the one that the
 * cache was made for, or a copy of it. */
void bl_cell_text_cache_start_row (BlCellTextCache *cache, const BlGrid *grid, int row);

/* Teaches the cache the text of the cell in `column`. A format that writes runs passes the context, above 0,
 * in which that text means that cell. */
void bl_cell_text_cache_learn (BlCellTextCache *cache, int column, const char *text, const char *end,
                               guint8 context);

/* Writes the text of each cell from `column`, until one is unknown or `stop` is reached. Returns that column.
 */
int bl_cell_text_cache_put_cells (const BlCellTextCache *cache, char **out, int column, int stop);

/* Writes each run of equal cells from `*column` as "TEXT " or "TEXT*COUNT ", until one is long or is not
 * known in this context. Moves `*column` to that run, and returns its length; or 0 if the rest of the row is
 * empty. */
int bl_cell_text_cache_put_runs (BlCellTextCache *cache, char **out, int *column, guint8 context);

/* Writes the text of one cell, and makes `context` its context. Returns FALSE if the cell is unknown. */
gboolean bl_cell_text_cache_put_cell (BlCellTextCache *cache, char **out, int column, guint8 context);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlCellTextCache, bl_cell_text_cache_free)
