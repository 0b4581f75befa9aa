/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts how much each of the project's colours matters to one of a raw export's palettes. */
#include "core/bake/colours/colour-use.h"
#include "core/edit/palette/palette-edits.h"
#include "core/model/level/tile-use.h"
#include "exporters/raw/raw.h"

/* A tile that no map shows counts a little, since the game may draw it. */
static void
count_colours (const BlRaw *raw, guint palette, guint64 *counts)
{
  const guint64 seen_weight = 64;

  for (guint i = 0; i < raw->banks->len; i++)
    {
      const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);
      gsize size = (gsize) bank->width * bank->height;

      for (guint tile = 0; bank->palette == palette && tile < bank->uses->len; tile++)
        bl_count_opaque_pixels (counts, &g_array_index (bank->pixels, BlPixel, tile * size), size,
                                1 + seen_weight * g_array_index (bank->uses, guint, tile));
    }
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      const BlRawBob *bob = &g_array_index (raw->bobs, BlRawBob, i);
      const BlImage *image = bob->image;

      if (bob->palette == palette)
        bl_count_opaque_pixels (counts, image->pixels, (gsize) image->width * image->height,
                                seen_weight * BL_BOB_PIXEL_WEIGHT);
    }
}

static void
remove_hidden_objects (BlLayer *layer)
{
  for (guint i = layer->objects->len; i-- > 0;)
    if (!bl_layer_get_object (layer, i)->visible)
      g_ptr_array_remove_index (layer->objects, i);
}

static BlProject *
keep_what_is_drawn (const BlRaw *raw)
{
  BlProject *project = bl_shared_copy (raw->project);

  for (guint i = 0; i < project->levels->len; i++)
    {
      BlLevel *level = bl_project_edit_level (project, i);

      for (guint j = level->layers->len; j-- > 0;)
        if (bl_level_get_layer (level, j)->is_marker
            || !bl_layer_is_for (bl_level_get_layer (level, j), raw->machine))
          g_ptr_array_remove_index (level->layers, j);
        else if (bl_level_get_layer (level, j)->kind == BL_LAYER_OBJECTS)
          remove_hidden_objects (bl_level_edit_layer (level, j));
    }
  return project;
}

/* When entries are short, tilesets that only markers and hidden objects use get none. */
static void
drop_marker_colours (const BlRaw *raw, const BlRawPalette *palette, guint64 *counts)
{
  int capacity = 1 << (raw->settings.depth > 0 ? raw->settings.depth : raw->hardware->max_depth);
  int used = palette->shows_backdrop;
  gboolean indices_fit = TRUE;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      used += counts[i] > 0;
      indices_fit = indices_fit && (i < capacity || counts[i] == 0);
    }
  if (indices_fit || used <= capacity)
    return;

  g_autoptr (BlProject) drawn = keep_what_is_drawn (raw);
  guint64 others[BL_MAX_COLOURS] = { 0 };

  for (guint i = 0; i < drawn->tilesets->len; i++)
    if (bl_tileset_count_sprite_frames (drawn, i) > 0 || bl_tileset_is_used (drawn, i)
        || !bl_tileset_is_used (raw->project, i))
      bl_image_count_colours (bl_project_get_tileset (drawn, i)->sheet, others);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (others[i] == 0)
      counts[i] = 0;
}

void
bl_raw_count_colours (const BlRaw *raw, guint palette, guint64 *counts)
{
  count_colours (raw, palette, counts);
  drop_marker_colours (raw, bl_raw_palette (raw, palette), counts);
}
