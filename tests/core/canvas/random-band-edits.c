/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-band-edits.h"

#include "core/edit/layers/band-edits.h"
#include "tests/support/suite.h"

static void
assert_valid (const BlPlayfield *playfield)
{
  int bottom = 0;

  ck_assert (playfield->bands.count <= (playfield->repeat_width > 0 ? BL_MAX_SCROLL_BANDS : 0));
  for (const BlScrollBand *band = playfield->bands.bands;
       band < playfield->bands.bands + playfield->bands.count; band++)
    {
      ck_assert (band->top >= bottom && band->height > 0);
      bottom = band->top + band->height;
    }
  ck_assert (playfield->repeat_height == 0 || bottom <= playfield->repeat_height);
}

void
bl_random_band_edit (GRand *dice, BlLevel *level, guint index)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  int lines = playfield->repeat_height > 0 ? playfield->repeat_height : bl_level_bounds (level).height;
  int y = g_rand_int_range (dice, -4, lines + 4);
  int band = g_rand_int_range (dice, 0, MAX (playfield->bands.count, 1));
  int kind = g_rand_int_range (dice, 0, playfield->bands.count == 0 ? 3 : 12);
  double factor = g_rand_int_range (dice, -128, 512) / 256.0;
  int distance = g_rand_int_range (dice, 1, 30);
  gboolean either = g_rand_boolean (dice);

  if (playfield->repeat_width == 0 || kind == 11)
    bl_level_set_repeat (level, index, 30 + 2 * distance, either ? 40 + 2 * distance : 0);
  else if (kind < 3
           && (band = bl_level_add_band (level, index, y, (BlLines){ y - distance, y + distance })) >= 0)
    bl_level_set_band_factors (level, index, band, factor, either ? factor : 1);
  else if (kind == 3)
    bl_level_move_band (level, index, band, y);
  else if (kind == 4 || kind == 5)
    bl_level_move_band_edge (level, index, band, kind == 5, y, either);
  else if (kind == 6 || kind == 7)
    bl_level_split_band (level, index, band, playfield->bands.bands[band].top + distance / 3);
  else if (kind == 8)
    bl_level_remove_band (level, index, band);
  else if (kind > 8)
    bl_level_set_band_factors (level, index, band, factor, either ? factor : 0.5);
  assert_valid (playfield);
}
