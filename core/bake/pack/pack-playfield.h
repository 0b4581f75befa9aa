/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a flattened playfield to a pack. Its tiles get another order there, with close terrain first. */
#pragma once

#include "core/bake/colours/colour-plan.h"

typedef struct
{
  BlFlatPlayfield *flat;
  const BlColourPlan *colour_plan;
  int index;
  BlPackPlayfield record;
  GArray *tile_words;     /* guint16: the pack's word for each of the flat playfield's tiles */
  GArray *sequence_words; /* guint16: the pack's word for each of its sequences */
  guint tile_capacity;    /* how many tiles fit in their part of the graphics */
} BlPackedPlayfield;

void bl_packed_playfield_init (BlPackedPlayfield *packed, BlFlatPlayfield *flat,
                               const BlColourPlan *colour_plan, int index);

/* Adds all but the record itself to the pack. Close terrain is kept only if it `covers_actors`. */
gboolean bl_packed_playfield_add_map (BlPackedPlayfield *packed, BlPackBuilder *builder,
                                      gboolean covers_actors, GError **error);

/* `packed` may also be all zero. */
void bl_packed_playfield_clear (BlPackedPlayfield *packed);

/* Copies blocks that were flattened again into the pack. Their new tiles have no close terrain. */
void bl_packed_playfield_update (BlPackedPlayfield *packed, BlPackBuilder *builder, BlRect area);

static inline guint16
bl_packed_playfield_word (const BlPackedPlayfield *packed, guint16 flat_word)
{
  return g_array_index (flat_word & BL_MAP_ANIMATED ? packed->sequence_words : packed->tile_words, guint16,
                        flat_word & ~BL_MAP_ANIMATED);
}
