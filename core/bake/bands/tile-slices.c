/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bands/tile-slices.h"

#include "core/bake/pack/graphics.h"

void
bl_tile_slices_init (BlTileSlices *slices, BlPackedPlayfield *packed)
{
  *slices = (BlTileSlices){ packed, bl_byte_store_new (), bl_byte_store_new (),
                            g_array_new (FALSE, FALSE, sizeof (guint)),
                            g_array_new (FALSE, FALSE, sizeof (guint16)) };
}

void
bl_tile_slices_clear (BlTileSlices *slices)
{
  bl_byte_store_free (slices->tiles);
  bl_byte_store_free (slices->sequences);
  g_array_unref (slices->sequence_starts);
  g_array_unref (slices->words);
}

gboolean
bl_tile_slice_is_animated (const BlFlatPlayfield *flat, int column, int top, int height)
{
  guint count;
  const guint16 *tiles =
      bl_baked_tiles_get_tiles (&flat->baked, bl_flat_playfield_word_at (flat, column, top), &count);

  for (guint i = 1; i < count; i++)
    if (memcmp (bl_flat_playfield_tile_line (flat, tiles[0], top),
                bl_flat_playfield_tile_line (flat, tiles[i], top),
                (gsize) height * BL_TILE_SIZE * sizeof (BlPixel))
        != 0)
      return TRUE;
  return FALSE;
}

/* The Amiga's blitter copies only the slice's lines. A VGA block is drawn whole, so it gets a mask. */
static GByteArray *
encode (const BlPackedPlayfield *packed, const BlPixel *lines, int height)
{
  const BlDisplayPlan *plan = packed->flat->plan;
  const BlGraphicsEncoder *encoder = bl_graphics_encoder (plan->machine);
  BlGraphicsFormat format = { plan->display, packed->index, packed->colour_plan->depth };
  BlPixel pixels[BL_TILE_PIXELS] = { 0 };
  GByteArray *bytes = g_byte_array_new ();

  bl_colour_plan_apply (packed->colour_plan, packed->index, TRUE, lines, (gsize) height * BL_TILE_SIZE,
                        pixels);
  for (int i = 0; i < height * BL_TILE_SIZE; i++)
    pixels[i] = packed->index == 0 || !(pixels[i] & BL_PIXEL_TRANSPARENT) ? pixels[i] | BL_PIXEL_MASKED
                                                                          : pixels[i] & ~BL_PIXEL_MASKED;
  (plan->machine == BL_MACHINE_AMIGA ? encoder->append_tile : encoder->append_tile_mask) (bytes, &format,
                                                                                          pixels);
  return bytes;
}

static guint16
add_tile (BlTileSlices *slices, guint tile, int top, int height)
{
  g_autoptr (GByteArray) bytes =
      encode (slices->packed, bl_flat_playfield_tile_line (slices->packed->flat, tile, top), height);

  return bl_byte_store_add (slices->tiles, bytes->data, bytes->len);
}

guint16
bl_tile_slices_add (BlTileSlices *slices, int column, int top, int height)
{
  const BlFlatPlayfield *flat = slices->packed->flat;
  const guint16 *word = bl_flat_playfield_word_at (flat, column, top);
  guint count;
  const guint16 *tiles = bl_baked_tiles_get_tiles (&flat->baked, word, &count);

  if (!bl_tile_slice_is_animated (flat, column, top, height))
    return add_tile (slices, tiles[0], top, height);

  g_autofree guint16 *sequence = g_new (guint16, 1 + count);

  sequence[0] = *(const guint16 *) bl_byte_store_get (flat->baked.sequences, *word & ~BL_MAP_ANIMATED, NULL);
  for (guint i = 0; i < count; i++)
    sequence[1 + i] = add_tile (slices, tiles[i], top, height);

  guint number = bl_byte_store_add (slices->sequences, sequence, (1 + count) * sizeof *sequence);

  if (number == slices->sequence_starts->len)
    {
      g_array_append_val (slices->sequence_starts, slices->words->len);
      g_array_append_vals (slices->words, sequence, 1 + count);
    }
  return BL_MAP_ANIMATED | g_array_index (slices->sequence_starts, guint, number);
}

gboolean
bl_tile_slices_add_to_pack (const BlTileSlices *slices, BlPackBuilder *builder)
{
  BlPackPlayfield *record = &slices->packed->record;
  g_autoptr (GByteArray) empty = encode (slices->packed, NULL, 0);
  guint count = bl_byte_store_count (slices->tiles);

  record->tile_bytes = empty->len;
  record->tile_count = count;
  record->tiles = record->masks = bl_pack_builder_align_graphics (builder);
  for (guint i = 0; i < count; i++)
    g_byte_array_append (builder->graphics, bl_byte_store_get (slices->tiles, i, NULL), record->tile_bytes);
  record->sequences =
      bl_pack_builder_add_grid_records (builder, slices->words->data, slices->words->len * sizeof (guint16));
  return count <= BL_MAX_BAKED_TILES && slices->words->len <= BL_MAP_ANIMATED;
}
