/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-playfield.h"

#include "core/bake/pack/graphics.h"
#include "core/bake/pack/sector-index.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

/* When painting outgrows the tiles' space and they move, they get space for this many more. */
#define SPARE_TILES 1024

#define NO_CLOCK (-2)
#define SECTOR_BLOCKS (1 << (BL_SECTOR_SHIFT - BL_TILE_SHIFT))

typedef enum
{
  TILE_PARTLY_CLOSE,
  TILE_CLOSE,
  TILE_PLAIN,
} TileKind;

static TileKind
classify (const BlPixel *pixels)
{
  int close = 0;

  for (int i = 0; i < BL_TILE_PIXELS; i++)
    close += (pixels[i] & BL_PIXEL_MASKED) != 0;
  if (close == 0)
    return TILE_PLAIN;
  return close == BL_TILE_PIXELS ? TILE_CLOSE : TILE_PARTLY_CLOSE;
}

/* Appends a tile or its mask, and returns the bytes that it took. */
static guint
encode (const BlPackedPlayfield *packed, GByteArray *graphics, guint tile, gboolean is_mask)
{
  const BlDisplayPlan *plan = packed->flat->plan;
  const BlGraphicsEncoder *encoder = bl_graphics_encoder (plan->machine);
  BlGraphicsFormat format = { plan->display, packed->index, packed->colour_plan->depth };
  BlPixel pixels[BL_TILE_PIXELS];
  guint start = graphics->len;

  bl_colour_plan_apply_to_tile (packed->colour_plan, packed->index, tile, pixels);
  (is_mask ? encoder->append_tile_mask : encoder->append_tile) (graphics, &format, pixels);
  return graphics->len - start;
}

static void
add_tiles (BlPackedPlayfield *packed, BlPackBuilder *builder, gboolean covers_actors)
{
  const BlBakedTiles *baked = &packed->flat->baked;
  BlPackPlayfield *record = &packed->record;
  guint count = bl_byte_store_count (baked->tiles);
  g_autoptr (GByteArray) masks = g_byte_array_new ();

  g_array_set_size (packed->tile_words, count);
  record->tiles = bl_pack_builder_align_graphics (builder);
  for (TileKind kind = TILE_PARTLY_CLOSE; kind <= TILE_PLAIN; kind++)
    for (guint tile = 0; tile < count; tile++)
      if ((covers_actors ? classify (bl_baked_tiles_get_pixels (baked, tile)) : TILE_PLAIN) == kind)
        {
          g_array_index (packed->tile_words, guint16, tile) = record->tile_count++;
          record->tile_bytes = encode (packed, builder->graphics, tile, FALSE);
          record->masked_count += kind == TILE_PARTLY_CLOSE;
          record->close_count += kind != TILE_PLAIN;
          if (kind == TILE_PARTLY_CLOSE)
            record->mask_bytes = encode (packed, masks, tile, TRUE);
        }
  packed->tile_capacity = count;
  record->masks = bl_pack_builder_align_graphics (builder);
  g_byte_array_append (builder->graphics, masks->data, masks->len);
}

static gboolean
add_sequences (BlPackedPlayfield *packed, BlPackBuilder *builder, GError **error)
{
  const BlByteStore *sequences = packed->flat->baked.sequences;
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (guint i = 0; i < bl_byte_store_count (sequences); i++)
    {
      gsize size;
      const guint16 *sequence = bl_byte_store_get (sequences, i, &size);

      if (words->len >= BL_MAP_ANIMATED)
        return bl_fail (error, BL_ERROR_LIMIT,
                        _ ("Its different animated tiles have more than %d frames in all"), BL_MAP_ANIMATED);
      g_array_append_vals (packed->sequence_words, &(guint16){ BL_MAP_ANIMATED | words->len }, 1);
      g_array_append_val (words, sequence[0]);
      for (gsize step = 1; step < size / sizeof *sequence; step++)
        g_array_append_val (words, g_array_index (packed->tile_words, guint16, sequence[step]));
    }
  packed->record.sequences =
      bl_pack_builder_add_grid_records (builder, words->data, words->len * sizeof (guint16));
  return TRUE;
}

static void
copy_map (const BlPackedPlayfield *packed, BlPackBuilder *builder, BlRect area)
{
  for (int row = area.y; row < area.y + area.height; row++)
    {
      guint16 *words = bl_pack_builder_grid (builder, packed->record.map + row * packed->record.map_stride);

      for (int column = area.x; column < area.x + area.width; column++)
        words[column] = bl_packed_playfield_word (
            packed, packed->flat->map[(gsize) row * packed->flat->columns + column]);
    }
}

static void
add_map (BlPackedPlayfield *packed, BlPackBuilder *builder)
{
  guint stride = packed->flat->columns + 2 * BL_MAP_MARGIN;
  guint32 grid =
      bl_pack_builder_add_grid (builder, (gsize) stride * (packed->flat->rows + 2 * BL_MAP_MARGIN));

  packed->record.map = grid + (BL_MAP_MARGIN * stride + BL_MAP_MARGIN) * sizeof (guint16);
  packed->record.map_stride = stride * sizeof (guint16);
  copy_map (packed, builder, (BlRect){ 0, 0, packed->flat->columns, packed->flat->rows });
}

/* Returns for each block its clock, or NO_CLOCK, or BL_CLOCK_IN_MAP if play can give it another tile. */
static gint8 *
find_clocks (const BlFlatPlayfield *flat)
{
  gint8 *clocks = g_new (gint8, (gsize) flat->columns * flat->rows);

  for (gsize i = 0; i < (gsize) flat->columns * flat->rows; i++)
    clocks[i] = (gint8) (flat->map[i] & BL_MAP_ANIMATED ? *(const guint16 *) bl_byte_store_get (
                             flat->baked.sequences, flat->map[i] & ~BL_MAP_ANIMATED, NULL)
                                                        : NO_CLOCK);
  for (guint i = 0; i < flat->blocks_with_changing_clocks->len; i++)
    {
      BlPoint block = g_array_index (flat->blocks_with_changing_clocks, BlPoint, i);

      clocks[block.y * flat->columns + block.x] = BL_CLOCK_IN_MAP;
    }
  return clocks;
}

static void
add_animated_index (BlPackedPlayfield *packed, BlPackBuilder *builder)
{
  const BlFlatPlayfield *flat = packed->flat;
  g_autofree gint8 *clocks = find_clocks (flat);
  g_auto (BlSectorIndex) index = { 0 };

  bl_sector_index_init (&index, flat->playfield->width, flat->playfield->height);
  for (int row = 0; row < flat->rows; row++)
    for (int column = 0, count; column < flat->columns; column += count)
      {
        const gint8 *clock = clocks + (gsize) row * flat->columns + column;
        int most = *clock == BL_CLOCK_IN_MAP
                       ? 1
                       : MIN (SECTOR_BLOCKS - column % SECTOR_BLOCKS, flat->columns - column);

        for (count = 1; count < most && clock[count] == *clock;)
          count++;
        if (*clock != NO_CLOCK)
          bl_sector_index_add (&index, (BlRect){ column * BL_TILE_SIZE, row * BL_TILE_SIZE, 1, 1 },
                               (const guint16[]){ column, row, count, *clock },
                               sizeof (BlPackAnimatedRun) / sizeof (guint16));
      }
  packed->record.animated = bl_sector_index_add_to_pack (&index, builder);
  packed->record.sector_columns = index.columns;
  packed->record.sector_rows = index.rows;
}

void
bl_packed_playfield_init (BlPackedPlayfield *packed, BlFlatPlayfield *flat, const BlColourPlan *colour_plan,
                          int index)
{
  *packed = (BlPackedPlayfield){
    .flat = flat,
    .colour_plan = colour_plan,
    .index = index,
    .record = { .columns = flat->columns,
                .rows = flat->rows,
                .depth = colour_plan->depth,
                .parallax_x = flat->playfield->parallax_x,
                .parallax_y = flat->playfield->parallax_y,
                .speed_x = flat->playfield->speed_x,
                .speed_y = flat->playfield->speed_y },
    .tile_words = g_array_new (FALSE, FALSE, sizeof (guint16)),
    .sequence_words = g_array_new (FALSE, FALSE, sizeof (guint16)),
  };
}

gboolean
bl_packed_playfield_add_map (BlPackedPlayfield *packed, BlPackBuilder *builder, gboolean covers_actors,
                             GError **error)
{
  add_tiles (packed, builder, covers_actors);
  if (!add_sequences (packed, builder, error))
    return FALSE;
  add_map (packed, builder);
  if (packed->sequence_words->len > 0)
    add_animated_index (packed, builder);
  return TRUE;
}

void
bl_packed_playfield_clear (BlPackedPlayfield *packed)
{
  g_clear_pointer (&packed->tile_words, g_array_unref);
  g_clear_pointer (&packed->sequence_words, g_array_unref);
}

void
bl_packed_playfield_update (BlPackedPlayfield *packed, BlPackBuilder *builder, BlRect area)
{
  BlPackPlayfield *record = &packed->record;
  guint count = bl_byte_store_count (packed->flat->baked.tiles);
  g_autoptr (GByteArray) tile = g_byte_array_new ();

  if (count > packed->tile_capacity)
    {
      guint32 old = record->tiles;

      packed->tile_capacity = count + SPARE_TILES;
      record->tiles = bl_pack_builder_align_graphics (builder);
      g_byte_array_set_size (builder->graphics, record->tiles + packed->tile_capacity * record->tile_bytes);
      memcpy (builder->graphics->data + record->tiles, builder->graphics->data + old,
              (gsize) record->tile_count * record->tile_bytes);
    }
  for (; record->tile_count < count; record->tile_count++)
    {
      g_byte_array_set_size (tile, 0);
      encode (packed, tile, record->tile_count, FALSE);
      memcpy (builder->graphics->data + record->tiles + (gsize) record->tile_count * record->tile_bytes,
              tile->data, tile->len);
      g_array_append_val (packed->tile_words, record->tile_count);
    }
  copy_map (packed, builder, area);
}
