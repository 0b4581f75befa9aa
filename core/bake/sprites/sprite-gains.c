/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprites/sprite-gains.h"

#include "core/bake/colours/colour-map.h"

/* A fifth bitplane takes bus cycles from the processor, and the sprites' registers. */
#define MOST_CHEAP_DEPTH 4

static gboolean
has_close_terrain (const BlFlatPlayfield *ground)
{
  for (guint tile = 0; tile < bl_byte_store_count (ground->baked.tiles); tile++)
    {
      const BlPixel *pixels = bl_baked_tiles_get_pixels (&ground->baked, tile);

      for (int i = 0; i < BL_TILE_PIXELS; i++)
        if (pixels[i] & BL_PIXEL_MASKED)
          return TRUE;
    }
  return FALSE;
}

gboolean
bl_sprite_groups_could_replace_bobs (const GPtrArray *groups, const BlBobStore *store,
                                     const BlFlatPlayfield *ground)
{
  guint animations = 0;

  for (guint i = 0; i < groups->len; i++)
    animations += ((const BlSpriteGroup *) groups->pdata[i])->animations->len;
  return animations == bl_byte_store_count (store->animations) && !has_close_terrain (ground);
}

/* An A1200's processor is fast enough for any colours to be worth it. */
static gboolean
is_short_of_colours (BlColourUse use, const BlBobStore *store, const BlDisplayPlan *plan)
{
  int depth = plan->settings.depth > 0 ? MIN (plan->settings.depth, MOST_CHEAP_DEPTH) : MOST_CHEAP_DEPTH;

  /* There the backdrop stands for the value that is a hole. */
  if (plan->display == BL_DISPLAY_DUAL_PLAYFIELD)
    {
      depth = plan->hardware->dual_depth;
      use.pixels[BL_BACKDROP] = use.changes[BL_BACKDROP] = 1;
    }
  bl_bob_store_add_colours (store, &use);
  bl_colour_use_add_changes (&use, plan);
  return plan->hardware->chipset == BL_CHIPSET_AGA || bl_colour_depth_needed (&use, depth + 1) > depth;
}

static gboolean
has_own_colour (const BlSpriteGroup *group, const BlColourUse *ground)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (group->entries[i] && ground->pixels[i] == 0)
      return TRUE;
  return FALSE;
}

void
bl_sprite_groups_keep_colourful (GPtrArray *groups, const BlBobStore *store, const BlFlatPlayfield *ground)
{
  guint first = groups->len > 0 && bl_sprite_group_is_hero (groups->pdata[0]);
  BlColourUse use;

  if (first == groups->len)
    return;
  bl_colour_use_init (&use, ground->plan);
  bl_colour_use_add_playfield (&use, ground, TRUE);

  gboolean is_short = is_short_of_colours (use, store, ground->plan);

  for (guint i = groups->len; i-- > first;)
    if (!is_short || !has_own_colour (groups->pdata[i], &use))
      g_ptr_array_remove_index (groups, i);
}
