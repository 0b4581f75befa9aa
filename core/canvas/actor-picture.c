/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/canvas/actor-picture.h"

#include "core/canvas/cache-map.h"
#include "core/model/level/tile-placement.h"
#include "core/model/project/damage.h"

#include <math.h>

#define OPAQUE 0xff000000u

/* Searching more changed chunks for close terrain takes longer than drawing the objects again. */
#define MOST_SEARCHED_CHUNKS 64

static guint32
halve (guint32 pixel)
{
  return pixel >> 1 & 0x7f7f7f7f;
}

guint32 *
bl_pose_paint (const BlPose *pose, const BlPalette *palette)
{
  g_autoptr (BlImage) image = bl_pose_image (pose);
  g_autoptr (BlImage) mask = pose->has_own_mask ? bl_pose_mask (pose) : bl_shared_ref (image);
  gsize count = (gsize) image->width * image->height;
  guint32 *pixels = g_new0 (guint32, count);

  for (gsize i = 0; i < count; i++)
    {
      gboolean is_clear = (image->pixels[i] & BL_PIXEL_TRANSPARENT) != 0;
      guint32 colour = OPAQUE | palette->colours[is_clear ? 0 : image->pixels[i] & BL_PIXEL_INDEX];

      if (!(mask->pixels[i] & BL_PIXEL_TRANSPARENT))
        pixels[i] = colour;
      else if (!is_clear)
        pixels[i] = halve (colour);
    }
  return pixels;
}

static gboolean
is_drawn (const BlLayer *layer)
{
  return layer->kind == BL_LAYER_TILES && !layer->is_marker;
}

typedef struct
{
  const BlProject *project;
  const BlLayer *layer;
  BlRect area;
  BlImage *image;
} Occlusion;

static void
add_to_occlusion (const BlPlacement *placement, gpointer data)
{
  Occlusion *occlusion = data;

  if (bl_project_cell_flags (occlusion->project, occlusion->layer, placement->cell) & BL_FLAG_CLOSE)
    bl_placement_draw (placement, occlusion->area, occlusion->image->pixels, occlusion->area.width, 0, 0);
}

/* Returns an image of `area` that is opaque where there is close terrain, which hides actors. */
static BlImage *
find_occlusion (const BlProject *project, const BlLevel *level, BlRect area)
{
  Occlusion occlusion = { project, NULL, area, bl_image_new (area.width, area.height) };

  for (guint i = 0; i < level->layers->len; i++)
    {
      occlusion.layer = bl_level_get_layer (level, i);

      const BlPlayfield *playfield = bl_level_get_playfield (level, occlusion.layer->playfield);

      if (is_drawn (occlusion.layer) && occlusion.layer->visible && bl_playfield_follows_camera (playfield))
        bl_layer_foreach_placement (project, level, occlusion.layer, area, add_to_occlusion, &occlusion);
    }
  return occlusion.image;
}

/* Many actors show the same pose. `painted` has the pixels of each, by its bytes. */
static const guint32 *
paint_once (GHashTable *painted, const BlPose *pose, const BlPalette *palette)
{
  g_autoptr (GBytes) key = g_bytes_new (pose, sizeof *pose);
  guint32 *picture = g_hash_table_lookup (painted, key);

  if (picture == NULL)
    {
      picture = bl_pose_paint (pose, palette);
      g_hash_table_insert (painted, g_steal_pointer (&key), picture);
    }
  return picture;
}

static BlRect
zoom_rect (BlRect rect, double zoom)
{
  int x = (int) ceil (rect.x * zoom), y = (int) ceil (rect.y * zoom);

  return (BlRect){ x, y, (int) ceil ((rect.x + rect.width) * zoom) - x,
                   (int) ceil ((rect.y + rect.height) * zoom) - y };
}

/* The level's pixel under each of `count` pixels of the view. */
static int *
find_sources (int first, int count, double zoom)
{
  int *sources = g_new (int, count);

  for (int i = 0; i < count; i++)
    sources[i] = (int) floor ((first + i) / zoom);
  return sources;
}

static BlRect
find_source_area (const int *columns, const int *rows, BlRect view)
{
  return (BlRect){ columns[0], rows[0], columns[view.width - 1] - columns[0] + 1,
                   rows[view.height - 1] - rows[0] + 1 };
}

static const BlPalette *
choose_palette (const BlActorColours *colours, const BlObject *object)
{
  return colours->sprite_ids != NULL && bl_ids_has (colours->sprite_ids, object->id) ? &colours->sprites
                                                                                     : &colours->bobs;
}

void
bl_actors_compose (const GArray *geometries, const BlProject *project, const BlLevel *level,
                   const BlActorColours *colours, BlRect view, double zoom, guint32 *pixels)
{
  g_autofree int *columns = find_sources (view.x, view.width, zoom);
  g_autofree int *rows = find_sources (view.y, view.height, zoom);
  BlRect area = find_source_area (columns, rows, view);
  g_autoptr (BlImage) occlusion = zoom >= 1 ? find_occlusion (project, level, area) : NULL;
  g_autoptr (GHashTable) painted =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  for (guint i = 0; i < geometries->len && g_array_index (geometries, BlObjectGeometry, i).is_actor; i++)
    {
      const BlObjectGeometry *geometry = &g_array_index (geometries, BlObjectGeometry, i);
      BlRect bounds = geometry->bounds;

      if (bl_rect_is_empty (bl_rect_intersect (bounds, area)))
        continue;

      BlRect shown = bl_rect_intersect (zoom_rect (bounds, zoom), view);
      const guint32 *picture =
          paint_once (painted, &geometry->pose,
                      colours == NULL ? &project->palette : choose_palette (colours, geometry->object));

      for (int y = shown.y - view.y; y < shown.y - view.y + shown.height; y++)
        {
          const guint32 *from =
              picture + (gsize) CLAMP (rows[y] - bounds.y, 0, bounds.height - 1) * bounds.width;
          const BlPixel *in_front = occlusion == NULL ? NULL : bl_image_row (occlusion, rows[y] - area.y);

          for (int x = shown.x - view.x; x < shown.x - view.x + shown.width; x++)
            {
              guint32 pixel = from[CLAMP (columns[x] - bounds.x, 0, bounds.width - 1)];

              if (pixel == 0)
                continue;
              if (in_front != NULL && !(in_front[columns[x] - area.x] & BL_PIXEL_TRANSPARENT))
                pixel = halve (pixel);
              pixels[(gsize) y * view.width + x] = pixel;
            }
        }
    }
}

/* The bake puts the actors on the frontmost playfield that follows the camera, or else on the last. */
static guint
find_first_foreground_layer (const BlLevel *level)
{
  for (guint i = level->layers->len; i > 0; i--)
    {
      const BlLayer *layer = bl_level_get_layer (level, i - 1);
      const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);

      if (is_drawn (layer) && bl_playfield_follows_camera (playfield))
        return i;
    }
  return level->layers->len;
}

gboolean
bl_level_has_foreground (const BlLevel *level)
{
  for (guint i = find_first_foreground_layer (level); i < level->layers->len; i++)
    if (is_drawn (bl_level_get_layer (level, i)))
      return TRUE;
  return FALSE;
}

static BlImage *
draw_foreground (const BlProject *art, const BlLevel *level, BlPoint camera, BlRect area)
{
  g_autoptr (BlProject) project = bl_shared_copy (art);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlLevel *foreground = bl_shared_copy (level);
  guint first = find_first_foreground_layer (level);

  for (guint i = 0; i < level->layers->len; i++)
    if (i < first || !is_drawn (bl_level_get_layer (level, i)))
      bl_level_edit_layer (foreground, i)->visible = FALSE;
  g_ptr_array_insert (project->levels, 0, foreground);
  bl_cache_map_set_level (map, project, 0, 0);
  bl_cache_map_set_camera (map, &camera);
  return bl_cache_map_compose_entries (map, area);
}

void
bl_actors_fade_behind_foreground (const BlProject *project, const BlLevel *level, BlPoint camera, BlRect view,
                                  double zoom, guint32 *pixels)
{
  if (zoom < 1 || !bl_level_has_foreground (level))
    return;

  g_autofree int *columns = find_sources (view.x, view.width, zoom);
  g_autofree int *rows = find_sources (view.y, view.height, zoom);
  BlRect area = find_source_area (columns, rows, view);
  g_autoptr (BlImage) foreground = draw_foreground (project, level, camera, area);

  for (int y = 0; y < view.height; y++, pixels += view.width)
    {
      const BlPixel *in_front = bl_image_row (foreground, rows[y] - area.y);

      for (int x = 0; x < view.width; x++)
        if (pixels[x] != 0 && !(in_front[columns[x] - area.x] & BL_PIXEL_TRANSPARENT))
          pixels[x] = halve (pixels[x]);
    }
}

typedef struct
{
  const BlProject *project;
  const BlLayer *layer;
  guint flags; /* of all changed cells, before and after */
} Change;

static void
note_flags (int column, int row, BlCell before, BlCell after, gpointer data)
{
  Change *change = data;

  change->flags |= bl_project_cell_flags (change->project, change->layer, before)
                   | bl_project_cell_flags (change->project, change->layer, after);
}

gboolean
bl_objects_look_the_same (const BlProject *before, const BlProject *after, guint level_index)
{
  g_autoptr (GArray) damage = bl_level_find_damage (before, after, level_index);
  Change change = { after };

  if (damage == NULL || damage->len > MOST_SEARCHED_CHUNKS || before->sprites->len != after->sprites->len)
    return FALSE;
  if (before->types->len != after->types->len)
    return FALSE;
  for (guint i = 0; i < after->types->len; i++)
    if (before->types->pdata[i] != after->types->pdata[i])
      return FALSE;
  for (guint i = 0; i < after->sprites->len; i++)
    if (bl_project_get_sprite (before, i) != bl_project_get_sprite (after, i))
      return FALSE;
  for (guint i = 0; i < bl_project_get_level (after, level_index)->layers->len; i++)
    {
      const BlLayer *old = bl_level_get_layer (bl_project_get_level (before, level_index), i);

      change.layer = bl_level_get_layer (bl_project_get_level (after, level_index), i);
      if (is_drawn (old) && old->grid != change.layer->grid
          && i >= find_first_foreground_layer (bl_project_get_level (after, level_index)))
        return FALSE;
      if (old->kind == BL_LAYER_TILES)
        bl_grid_foreach_change (old->grid, change.layer->grid, note_flags, &change);
      else if (old != change.layer)
        return FALSE;
    }
  return !(change.flags & BL_FLAG_CLOSE);
}
