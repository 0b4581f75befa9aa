/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines of a playfield on which each colour can ever show. */
#pragma once

#include "core/bake/actors/actor-collector.h"

/* A colour keeps its register across a shorter gap, which is not worth two reloads. So it also has one
 * register in all of a tile. */
#define BL_LEAST_COLOUR_GAP BL_TILE_SIZE

typedef struct
{
  int top;
  int end; /* the first line below */
} BlLineSpan;

typedef struct
{
  const BlFlatPlayfield *flat;
  GArray *spans;                      /* BlLineSpan: those of each colour, from the top down */
  guint first[BL_SOURCE_COLOURS + 1]; /* where each colour's start */

  /* Spans that show the same tile or Bob must have the same register. Each names another of its set, or
   * itself if it is the set's root. */
  guint *ties;

  int *tile_rows; /* for each baked tile, the first row of the map that can have it; or -1 */
  guint tile_count;
} BlColourLines;

/* `actors` is NULL unless the playfield has them, and `are_steered` tells whether anything can take them off
 * their routes. A colour that changes has all lines, and so has one that nothing shows. */
void bl_colour_lines_init (BlColourLines *lines, const BlFlatPlayfield *flat, const BlColourUse *use,
                           const BlActorCollector *actors, gboolean are_steered);
void bl_colour_lines_clear (BlColourLines *lines);

/* Returns the index of the colour's span that has the line, or -1. */
int bl_colour_lines_find (const BlColourLines *lines, int colour, int y);

static inline guint
bl_ties_find_root (guint *ties, guint span)
{
  while (ties[span] != span)
    span = ties[span] = ties[ties[span]];
  return span;
}

static inline void
bl_ties_join (guint *ties, guint a, guint b)
{
  guint root = bl_ties_find_root (ties, a);

  ties[bl_ties_find_root (ties, b)] = root;
}
