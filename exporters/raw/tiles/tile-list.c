/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/tiles/tile-list.h"

#include "core/model/level/tile-use.h"

static void
clear_tile (gpointer data)
{
  BlListedTile *tile = data;

  g_free (tile->pixels);
  g_clear_pointer (&tile->steps, g_array_unref);
}

BlTileList *
bl_tile_list_new (int width, int height, guint palette)
{
  BlTileList list = { width, height, palette, g_array_new (FALSE, FALSE, sizeof (BlListedTile)) };

  g_array_set_clear_func (list.tiles, clear_tile);
  return g_memdup2 (&list, sizeof list);
}

void
bl_tile_list_free (BlTileList *list)
{
  if (list == NULL)
    return;
  g_array_unref (list->tiles);
  g_free (list);
}

/* Leaves out a sheet that only sprites use, which would otherwise be both Bobs and tiles. All levels count,
 * so that --level changes no tile's number. */
gboolean
bl_raw_takes_tileset (const BlRaw *raw, guint index)
{
  const BlTileset *tileset = bl_project_get_tileset (raw->project, index);

  /* A material that is drawn is baked as a composite. As authored, a marker's map needs its tiles too. */
  if (tileset->is_blockout)
    return raw->layout.is_as_authored && bl_tileset_is_used (raw->project, index);
  if (bl_tileset_count_sprite_frames (raw->project, index) == 0)
    return tileset->tiles->len > 0;
  return bl_tileset_is_used (raw->project, index);
}

static GArray *
list_steps (const BlRaw *raw, guint first, const GArray *frames)
{
  const GArray *durations = bl_tile_timings_get (raw->timings, frames);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (BlListedStep));

  for (guint i = 0; i < durations->len; i++)
    {
      BlListedStep step = { first + g_array_index (frames, BlTileFrame, i % frames->len).tile,
                            g_array_index (durations, guint, i) };

      g_array_append_val (steps, step);
    }
  return steps;
}

guint
bl_tile_list_add_tileset (BlTileList *list, const BlRaw *raw, const BlTileset *tileset)
{
  guint first = list->tiles->len;

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const GArray *frames = bl_tileset_get_tile (tileset, id)->frames;
      BlListedTile tile = { tileset, id };

      if (frames != NULL && frames->len > 0)
        tile.steps = list_steps (raw, first, frames);
      g_array_append_val (list->tiles, tile);
    }
  return first;
}

guint
bl_tile_list_add_composite (BlTileList *list, const BlPixel *pixels)
{
  BlListedTile tile = { .pixels = g_memdup2 (pixels, sizeof *pixels * list->width * list->height) };

  return g_array_append_val (list->tiles, tile)->len - 1;
}

void
bl_tile_list_draw (const BlTileList *list, guint index, BlPixel *pixels)
{
  const BlListedTile *listed = bl_tile_list_get (list, index);
  gsize size = (gsize) list->width * list->height;

  if (listed->tileset == NULL)
    {
      memcpy (pixels, listed->pixels, size * sizeof *pixels);
      return;
    }

  const BlTile *tile = bl_tileset_get_tile (listed->tileset, listed->id);
  BlPixel *corner = pixels + (gsize) (list->height - tile->box.height) * list->width;
  BlPixel marks = tile->flags & BL_FLAG_CLOSE ? BL_PIXEL_MASKED : 0;

  bl_pixels_fill (pixels, size, BL_PIXEL_TRANSPARENT);
  for (int y = 0; y < tile->box.height; y++)
    for (int x = 0; x < tile->box.width; x++)
      {
        BlPixel pixel = bl_image_row (listed->tileset->sheet, tile->box.y + y)[tile->box.x + x];

        if (!(pixel & BL_PIXEL_TRANSPARENT))
          corner[y * list->width + x] = pixel | marks;
      }
}

static gboolean
is_kept_by_name (const BlTileList *list, const BlRaw *raw, const BlListedTile *listed)
{
  const BlTile *tile = listed->tileset == NULL ? NULL : bl_tileset_get_tile (listed->tileset, listed->id);

  /* Every material of a blockout has a name. */
  return tile != NULL && !listed->tileset->is_blockout && bl_raw_tile_name (tile) != NULL
         && bl_raw_palette_needs (raw, list->palette, tile);
}

guint
bl_tile_list_find_shown (BlTileList *list, const BlRaw *raw)
{
  guint count = 0;

  for (guint i = 0; i < list->tiles->len; i++)
    {
      BlListedTile *tile = bl_tile_list_get (list, i);

      tile->is_placed = tile->uses > 0 || is_kept_by_name (list, raw, tile);
      tile->is_shown |= tile->is_placed;
      for (guint step = 0; tile->is_placed && tile->steps != NULL && step < tile->steps->len; step++)
        bl_tile_list_get (list, g_array_index (tile->steps, BlListedStep, step).tile)->is_shown = TRUE;
    }
  for (guint i = 0; i < list->tiles->len; i++)
    count += bl_tile_list_get (list, i)->is_shown;
  return count;
}

static void
add_animation (const BlTileList *list, BlRaw *raw, const BlListedTile *tile)
{
  g_autofree BlRawStep *steps = g_new (BlRawStep, tile->steps->len);
  guint first_id = raw->layout.first_id;

  for (guint i = 0; i < tile->steps->len; i++)
    {
      BlListedStep step = g_array_index (tile->steps, BlListedStep, i);

      steps[i] = (BlRawStep){ first_id + bl_tile_list_get (list, step.tile)->number, step.frames };
    }
  bl_raw_animations_add (raw->tile_animations, first_id + tile->number, steps, tile->steps->len);
}

static void
add_to_bank (const BlTileList *list, guint index, BlTileBank *bank)
{
  BlListedTile *tile = bl_tile_list_get (list, index);
  guint place = bank->uses->len;
  BlTilesetRun *run =
      bank->runs->len == 0 ? NULL : &g_array_index (bank->runs, BlTilesetRun, bank->runs->len - 1);

  tile->number = bank->first + place;
  bl_tile_list_draw (list, index, bl_tile_bank_add (bank));
  g_array_index (bank->uses, guint, place) = tile->uses;
  bank->shown_count += tile->is_shown;
  if (tile->tileset == NULL)
    return;
  g_array_append_val (bank->ids, tile->id);
  if (run != NULL && run->tileset == tile->tileset)
    run->count++;
  else
    g_array_append_vals (bank->runs, &(BlTilesetRun){ tile->tileset, place, 1 }, 1);
}

BlTileBank *
bl_tile_list_make_bank (BlTileList *list, BlRaw *raw)
{
  BlTileBank *bank = bl_raw_add_bank (raw, list->width, list->height);
  gboolean keeps_all = !raw->layout.has_used_tiles_only;

  bank->palette = list->palette;
  for (guint i = 0; i < list->tiles->len; i++)
    if (keeps_all || bl_tile_list_get (list, i)->is_shown)
      add_to_bank (list, i, bank);
  raw->shown_tiles += bank->shown_count;
  for (guint i = 0; i < list->tiles->len; i++)
    {
      const BlListedTile *tile = bl_tile_list_get (list, i);

      if (tile->steps == NULL)
        continue;
      raw->shown_steps += tile->is_placed ? tile->steps->len : 0;
      if (keeps_all || tile->is_placed)
        add_animation (list, raw, tile);
    }
  return bank;
}
