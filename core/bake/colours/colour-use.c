/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-use.h"

#include "core/edit/palette/colour-locks.h"
#include "core/model/text/game-text.h"

void
bl_colour_use_init (BlColourUse *use, const BlDisplayPlan *plan)
{
  *use = (BlColourUse){ .palette = &plan->project->palette };
  memcpy (use->colours, use->palette->colours, sizeof use->palette->colours);
  use->colours[BL_BACKDROP] = plan->level->backdrop;
  use->is_backdrop_locked = bl_palette_locks_colour (use->palette, plan->level->backdrop);
  for (int i = 0; i < BL_TEXT_INKS; i++)
    use->colours[BL_FIRST_INK + i] = bl_project_get_text (plan->project)->inks[i];
  for (int i = 0; i < plan->level->gradient_count; i++)
    use->colours[bl_gradient_source_colour (&plan->level->gradients[i])] =
        bl_gradient_middle (&plan->level->gradients[i]);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    use->colours[i] = bl_hardware_round_colour (plan->hardware, use->colours[i]);
}

static void
add_tile (BlColourUse *use, const BlPixel *pixels, int width, int height, guint64 times)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      use->pixels[bl_pixel_source_colour (pixels[y * BL_TILE_SIZE + x])] += times;
}

static void
add_block (BlColourUse *use, const BlFlatPlayfield *flat, BlPoint block, guint16 word, guint *times)
{
  int width = MIN (flat->playfield->width - block.x * BL_TILE_SIZE, BL_TILE_SIZE);
  int height = MIN (flat->playfield->height - block.y * BL_TILE_SIZE, BL_TILE_SIZE);
  guint count;
  const guint16 *tiles = bl_baked_tiles_get_tiles (&flat->baked, &word, &count);

  /* The part of a tile past the level's edge never shows, so it must not cost the backdrop an entry. */
  for (guint i = 0; i < count; i++)
    if (width == BL_TILE_SIZE && height == BL_TILE_SIZE)
      times[tiles[i]]++;
    else
      add_tile (use, bl_baked_tiles_get_pixels (&flat->baked, tiles[i]), width, height, 1);
}

void
bl_colour_use_add_playfield (BlColourUse *use, const BlFlatPlayfield *flat, gboolean shows_backdrop)
{
  g_autofree guint *times = g_new0 (guint, bl_byte_store_count (flat->baked.tiles));
  guint64 backdrop = use->pixels[BL_BACKDROP];

  for (int row = 0; row < flat->rows; row++)
    for (int column = 0; column < flat->columns; column++)
      add_block (use, flat, (BlPoint){ column, row }, flat->map[(gsize) row * flat->columns + column], times);
  for (guint i = 0; i < flat->later_words->len; i++)
    {
      const BlLaterWord *later = &g_array_index (flat->later_words, BlLaterWord, i);

      add_block (use, flat, later->block, later->word, times);
    }
  for (guint number = 0; number < bl_byte_store_count (flat->baked.tiles); number++)
    add_tile (use, bl_baked_tiles_get_pixels (&flat->baked, number), BL_TILE_SIZE, BL_TILE_SIZE,
              times[number]);
  if (!shows_backdrop)
    use->pixels[BL_BACKDROP] = backdrop;
}

void
bl_count_opaque_pixels (guint64 *counts, const BlPixel *pixels, gsize count, guint64 weight)
{
  for (gsize i = 0; i < count; i++)
    if (!(pixels[i] & BL_PIXEL_TRANSPARENT))
      counts[pixels[i] & BL_PIXEL_INDEX] += weight;
}

gboolean
bl_display_plan_runs_cycle (const BlDisplayPlan *plan, int index)
{
  const BlCycle *cycles = plan->project->palette.cycles;
  BlCycle cycle = cycles[index];

  for (int i = 0; i < index; i++)
    if (cycles[i].first <= cycle.last && cycles[i].last >= cycle.first)
      return FALSE;
  for (int i = 0; i < plan->level->gradient_count; i++)
    if (plan->level->gradients[i].entry >= cycle.first && plan->level->gradients[i].entry <= cycle.last)
      return FALSE;
  return cycle.first < cycle.last;
}

void
bl_colour_use_add_changes (BlColourUse *use, const BlDisplayPlan *plan)
{
  for (int i = 0; i < use->palette->cycle_count; i++)
    {
      BlCycle cycle = use->palette->cycles[i];
      gboolean is_used = FALSE;

      for (int entry = cycle.first; entry <= cycle.last; entry++)
        {
          is_used = is_used || use->pixels[entry] > 0;
          use->cycles[entry] |= bl_display_plan_runs_cycle (plan, i);
        }
      for (int entry = cycle.first; is_used && bl_display_plan_runs_cycle (plan, i) && entry <= cycle.last;
           entry++)
        {
          use->pixels[entry]++;
          use->changes[entry] = TRUE;
        }
    }
  for (int i = 0; plan->hardware->has_copper && i < plan->level->gradient_count; i++)
    use->changes[bl_gradient_source_colour (&plan->level->gradients[i])] = TRUE;
}
