/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the maps of both modes share. */
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

void
bl_raw_put_grid (const BlRaw *raw, BlRawFile *file, const guint16 *cells, int columns, int rows, int bytes)
{
  gsize count = (gsize) columns * rows;
  guint start = file->bytes->len;
  guint8 *out = g_byte_array_set_size (file->bytes, start + count * bytes)->data + start;
  int low = file->is_big_endian ? bytes - 1 : 0;

  for (gsize i = 0; i < count; i++, out += bytes)
    {
      guint16 cell = cells[raw->layout.is_by_columns ? i % rows * columns + i / rows : i];

      out[bytes - 1 - low] = cell >> 8;
      out[low] = (guint8) cell;
    }
}

void
bl_raw_foreach_painted_cell (const BlGrid *grid, void (*visit) (BlCell cell, gpointer data), gpointer data)
{
  for (int row = 0; row < grid->height; row++)
    for (int column = 0, length; column < grid->width; column += length)
      {
        BlSpan span = bl_grid_span (grid, column, row, &length);

        for (int i = 0; span.cells != NULL && i < MIN (length, grid->width - column); i++)
          if (bl_span_get (span, i).tileset != 0)
            visit (bl_span_get (span, i), data);
      }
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
  if (number + layout->first_id <= most)
    return TRUE;
  bl_fail (error, BL_ERROR_DOES_NOT_FIT,
           layout->cell_bytes == 1
               ? _ ("its tile is number %u, and cells of 8 bits hold up to %u; --cell-bits 16 holds more")
               : _ ("its tile is number %u, and cells of 16 bits hold up to %u"),
           number + layout->first_id, most);
  return bl_raw_suggest_used_tiles (raw, raw->shown_tiles + layout->first_id <= most + 1, error);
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

GArray *
bl_raw_list_playfields (const BlRaw *raw, guint level, guint *main_index)
{
  const BlDisplayPlan plan = bl_raw_plan_level (raw, level);
  GArray *playfields = g_array_new (FALSE, FALSE, sizeof (BlPlannedPlayfield));

  for (guint i = 0; i < plan.level->playfields->len; i++)
    {
      BlPlannedPlayfield playfield = bl_plan_playfield (plan.level, i);
      gboolean is_drawn = playfields->len == 0 && i + 1 == plan.level->playfields->len;

      /* The files' names depend on the ground, and they go by the parallax before it is rounded. */
      playfield.follows_camera = bl_playfield_follows_camera (bl_level_get_playfield (plan.level, i));
      for (guint j = 0; j < plan.level->layers->len; j++)
        is_drawn =
            is_drawn || bl_display_plan_draws_layer (&plan, &playfield, bl_level_get_layer (plan.level, j));
      if (is_drawn)
        g_array_append_val (playfields, playfield);
    }
  *main_index = bl_choose_ground (&g_array_index (playfields, BlPlannedPlayfield, 0), (int) playfields->len);
  return playfields;
}

char *
bl_raw_playfield_name (guint level, guint index, guint main_index)
{
  return index == main_index ? g_strdup_printf ("level%u", level)
                             : g_strdup_printf ("l%u-p%u", level, index + 1);
}
