/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the maps of both modes share, and the map of flags. */
#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

void
bl_raw_put_grid (const BlRaw *raw, BlRawFile *file, const guint16 *cells, int columns, int rows, int bytes)
{
  for (gsize i = 0; i < (gsize) columns * rows; i++)
    bl_raw_file_put (file, cells[raw->layout.is_by_columns ? i % rows * columns + i / rows : i], bytes);
}

/* ACE draws every cell, so there an empty one names a blank tile, which follows the others in tiles.bm. */
guint
bl_raw_empty_value (const BlRaw *raw)
{
  guint all_set = (1u << 8 * raw->layout.cell_bytes) - 1;

  if (raw->layout.first_id > 0)
    return 0;
  return raw->layout.preset == BL_PRESET_ACE ? MIN (bl_raw_count_tiles (raw), all_set) : all_set;
}

gboolean
bl_raw_tile_value (const BlRaw *raw, guint number, guint16 *value, GError **error)
{
  const BlRawLayout *layout = &raw->layout;
  gboolean largest_means_empty = layout->is_as_authored && layout->first_id == 0;
  guint most = (1u << 8 * layout->cell_bytes) - 1 - largest_means_empty;

  *value = number + layout->first_id;
  return number + layout->first_id <= most
         || bl_fail (
             error, BL_ERROR_DOES_NOT_FIT,
             layout->cell_bytes == 1
                 ? _ ("its tile is number %u, and cells of 8 bits hold up to %u; --cell-bits 16 holds more")
                 : _ ("its tile is number %u, and cells of 16 bits hold up to %u"),
             number + layout->first_id, most);
}

void
bl_raw_name_playfield (BlRaw *raw, const char *name, BlPlannedPlayfield playfield)
{
  bl_constants_add (raw->constants, playfield.parallax_x, "%s_PARALLAX_X", name);
  bl_constants_add (raw->constants, playfield.parallax_y, "%s_PARALLAX_Y", name);
  bl_constants_add (raw->constants, playfield.repeat_width, "%s_REPEAT_X", name);
  bl_constants_add (raw->constants, playfield.repeat_height, "%s_REPEAT_Y", name);
  if (playfield.bands.count > 0)
    bl_constants_add (raw->constants, playfield.bands.count, "%s_BANDS", name);
  for (int i = 0; i < playfield.bands.count; i++)
    {
      const BlScrollBand *band = &playfield.bands.bands[i];
      BlLineFactors factors = bl_scroll_band_factors (band);

      bl_constants_add (raw->constants, band->top, "%s_BAND%d_TOP", name, i + 1);
      bl_constants_add (raw->constants, band->height, "%s_BAND%d_HEIGHT", name, i + 1);
      bl_constants_add (raw->constants, factors.first, "%s_BAND%d_FACTOR", name, i + 1);
      bl_constants_add (raw->constants, factors.step, "%s_BAND%d_STEP", name, i + 1);
    }
}

void
bl_raw_write_flags (BlRaw *raw, guint number)
{
  const BlLevel *level = bl_raw_level (raw, number);
  g_autofree guint16 *flags = g_new0 (guint16, (gsize) level->width * level->height);

  bl_join_cell_flags (raw->project, level, raw->machine, FALSE, flags);
  bl_raw_put_grid (raw, bl_raw_add_file (raw, g_strdup_printf ("level%u.flg", number)), flags, level->width,
                   level->height, 2);
}
