/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bands/vga-strips.h"

#include "core/bake/bands/band-lines.h"

static BlPackStrip
add_strip (BlTileSlices *slices, const BlBandLines *lines, BlPackBuilder *builder)
{
  const BlFlatPlayfield *flat = slices->packed->flat;
  BlPackStrip strip = bl_band_lines_to_strip (lines, flat->playfield->repeat_width);
  int row_lines = strip.factor_step != 0 ? 1 : BL_TILE_SIZE;
  int width = bl_band_lines_reach (lines, flat->playfield, flat->plan->camera_max_x) - 1
              + flat->plan->settings.screen_width;
  int columns = (width + BL_TILE_SIZE - 1) / BL_TILE_SIZE;
  g_autoptr (GArray) map = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (int y = 0; y < lines->height; y += row_lines)
    for (int column = 0; column < columns; column++)
      {
        guint16 word =
            bl_tile_slices_add (slices, column, lines->top + y, MIN (row_lines, lines->height - y));

        g_array_append_val (map, word);
      }
  strip.pitch = columns * sizeof (guint16);
  strip.rows = bl_pack_builder_add_grid_records (builder, map->data, map->len * sizeof (guint16));
  return strip;
}

/* A strip's rows are those of the flattened map, so lines that start within one are a strip of their own. */
void
bl_vga_strips_cut (BlTileSlices *slices, BlPackBuilder *builder, GArray *strips)
{
  const BlPlannedPlayfield *playfield = slices->packed->flat->playfield;
  int height = bl_banded_playfield_height (playfield);

  for (int top = 0; top < height;)
    {
      int most = top % BL_TILE_SIZE != 0 ? BL_TILE_SIZE - top % BL_TILE_SIZE : BL_MAX_STRIP_HEIGHT;
      BlBandLines lines = bl_band_lines_find (playfield, top, MIN (top + most, height));
      BlPackStrip strip = add_strip (slices, &lines, builder);

      g_array_append_val (strips, strip);
      top += lines.height;
    }
}
