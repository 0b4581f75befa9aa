/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/canvas/cache-map-private.h"

#include "core/model/blockout/auto-layer.h"
#include "core/model/level/parallax.h"
#include "core/model/level/tile-placement.h"
#include "core/model/project/damage.h"

/* Damage that shows in more copies of a period than this is not worth following into each. */
#define MOST_DAMAGED_COPIES 64

static void
clear_cache (gpointer cache)
{
  bl_shared_unref (((Cache *) cache)->picture);
}

BlCacheMap *
bl_cache_map_new (void)
{
  BlCacheMap *map = g_new0 (BlCacheMap, 1);

  map->step = 1;
  map->caches = g_array_new (FALSE, TRUE, sizeof (Cache));
  g_array_set_clear_func (map->caches, clear_cache);
  map->damage = g_array_new (FALSE, FALSE, sizeof (BlDamage));
  return map;
}

void
bl_cache_map_free (BlCacheMap *map)
{
  bl_shared_unref (map->project);
  bl_shared_unref (map->colours);
  g_array_unref (map->caches);
  g_array_unref (map->damage);
  g_free (map);
}

guint64
bl_cache_map_count_drawn (const BlCacheMap *map)
{
  return map->drawn;
}

/* Without a camera, no playfield shifts or repeats. */
static const BlPlayfield *
get_shown_playfield (const BlCacheMap *map, guint playfield)
{
  return map->has_camera ? bl_level_get_playfield (get_level (map), playfield) : &bl_actors_playfield;
}

static void
forget (BlCacheMap *map)
{
  for (guint i = 0; i < map->caches->len; i++)
    get_cache (map, i)->valid = (BlRect){ 0 };
  g_array_set_size (map->damage, 0);
}

/* Returns the copies of a playfield's period that hold these samples. */
static BlRect
find_copies (BlRect period, BlRect samples, int step)
{
  return bl_rect_to_cells ((BlRect){ samples.x * step - period.x, samples.y * step - period.y,
                                     (samples.width - 1) * step + 1, (samples.height - 1) * step + 1 },
                           period.width, period.height);
}

/* Returns the samples of one copy of the period, and in `origin` the one that shows its pixel 0, 0. */
static BlRect
place_copy (BlRect period, int across, int down, int step, BlPoint *origin)
{
  BlRect moved = bl_rect_to_samples ((BlRect){ across * period.width, down * period.height }, step);

  *origin = (BlPoint){ moved.x, moved.y };
  return bl_rect_to_samples ((BlRect){ period.x + across * period.width, period.y + down * period.height,
                                       period.width, period.height },
                             step);
}

static BlRect
move_rect (BlRect rect, int across, int down)
{
  return (BlRect){ rect.x + across, rect.y + down, rect.width, rect.height };
}

static void
add_damage_to_copies (BlCacheMap *map, BlDamage part)
{
  const BlPlayfield *shown = get_shown_playfield (map, part.playfield);
  BlRect valid = get_cache (map, part.playfield)->valid;
  BlRect period = bl_playfield_get_period (shown);
  BlRect samples = bl_rect_to_samples (bl_rect_intersect (part.area, period), map->step);
  BlRect copies = find_copies (period, valid, map->step);

  /* Bands slide each line by its own amount, so whole lines are redrawn. */
  if (shown->bands.count > 0 && !bl_rect_is_empty (samples))
    {
      samples = (BlRect){ valid.x, samples.y, valid.width, samples.height };
      copies = (BlRect){ 0, copies.y, 1, copies.height };
    }
  if (bl_rect_is_empty (valid) || (gint64) copies.width * copies.height > MOST_DAMAGED_COPIES)
    {
      get_cache (map, part.playfield)->valid = (BlRect){ 0 };
      return;
    }
  for (int down = copies.y; down < copies.y + copies.height; down++)
    for (int across = copies.x; across < copies.x + copies.width; across++)
      {
        BlPoint origin;

        place_copy (period, across, down, map->step, &origin);
        part.area = bl_rect_intersect (move_rect (samples, origin.x, origin.y), valid);
        if (!bl_rect_is_empty (part.area))
          g_array_append_val (map->damage, part);
      }
}

/* When the damage adds up to more than is cached, as when many layers change at once, a full redraw is
 * cheaper. */
static void
add_damage (BlCacheMap *map, const GArray *damage)
{
  gint64 excess = 0;

  for (guint i = 0; i < damage->len; i++)
    if (g_array_index (damage, BlDamage, i).playfield < map->caches->len)
      add_damage_to_copies (map, g_array_index (damage, BlDamage, i));
  for (guint i = 0; i < map->damage->len; i++)
    {
      BlRect area = g_array_index (map->damage, BlDamage, i).area;

      excess += (gint64) area.width * area.height;
    }
  for (guint i = 0; i < map->caches->len; i++)
    excess -= (gint64) get_cache (map, i)->valid.width * get_cache (map, i)->valid.height;
  if (excess > 0)
    forget (map);
}

static BlRect
get_cached_pixels (guint playfield, gconstpointer data)
{
  const BlCacheMap *map = data;
  BlRect valid = playfield < map->caches->len ? get_cache (map, playfield)->valid : (BlRect){ 0 };

  if (bl_rect_is_empty (valid))
    return valid;

  BlRect period = bl_playfield_get_period (get_shown_playfield (map, playfield));
  BlRect copies = find_copies (period, valid, map->step);
  BlPoint origin;
  gboolean is_whole_width = copies.width > 1 || get_shown_playfield (map, playfield)->bands.count > 0;

  place_copy (period, copies.x, copies.y, map->step, &origin);
  return (BlRect){ is_whole_width ? 0 : (valid.x - origin.x) * map->step,
                   copies.height > 1 ? 0 : (valid.y - origin.y) * map->step,
                   is_whole_width ? period.width : valid.width * map->step,
                   copies.height > 1 ? period.height : valid.height * map->step };
}

void
bl_cache_map_set_level (BlCacheMap *map, const BlProject *project, guint level_index, guint bright_layer)
{
  g_autoptr (GArray) damage = NULL;

  /* Damage goes by the layers' places, so it would miss two layers that changed places and nothing else. */
  if (map->project != NULL && level_index == map->level_index && bright_layer == map->bright_layer
      && bl_level_find_layer (get_level (map), bright_layer)
             == bl_level_find_layer (bl_project_get_level (project, level_index), bright_layer))
    damage = bl_level_find_damage_in_view (map->project, project, level_index, get_cached_pixels, map);
  if (damage == NULL)
    forget (map);
  else
    add_damage (map, damage);
  bl_shared_set (&map->project, project);
  map->level_index = level_index;
  map->bright_layer = bright_layer;
}

void
bl_cache_map_set_camera (BlCacheMap *map, const BlPoint *camera)
{
  if (map->has_camera != (camera != NULL))
    forget (map);
  map->has_camera = camera != NULL;
  map->camera = camera != NULL ? *camera : (BlPoint){ 0 };
}

void
bl_cache_map_set_colours (BlCacheMap *map, const BlShownColours *colours)
{
  bl_shared_set (&map->colours, colours);
}

/* A part of a picture that does not cross the wrap. */
typedef struct
{
  BlRect samples;
  int step;
  BlPixel *pixels;
  gsize stride;
  BlPixel marks;
} Box;

static void
draw_placement (const BlPlacement *placement, gpointer data)
{
  const Box *box = data;

  bl_placement_draw_samples (placement, box->samples, box->step, box->pixels, box->stride, box->marks);
}

static void
draw_tiles (BlCacheMap *map, guint playfield, Box box)
{
  const BlLevel *level = get_level (map);
  BlRect samples = box.samples;
  int step = box.step;
  BlRect area = { samples.x * step, samples.y * step, (samples.width - 1) * step + 1,
                  (samples.height - 1) * step + 1 };
  /* When a sample spans a whole cell, layers are drawn from the top down, so that hidden cells are never
   * looked up. */
  gboolean is_by_sample = step > 1 && step * step >= level->cell_width * level->cell_height;

  map->drawn += (guint64) samples.width * samples.height;
  for (int y = 0; y < samples.height; y++)
    bl_pixels_fill (box.pixels + y * box.stride, samples.width, BL_PIXEL_TRANSPARENT);
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, is_by_sample ? level->layers->len - 1 - i : i);

      if (layer->kind != BL_LAYER_TILES || !bl_level_shows_layer (level, layer)
          || layer->playfield != playfield)
        continue;
      box.marks = MIN (playfield, BL_SHOWN_PLAYFIELDS - 1) * PIXEL_VALUES
                  | (map->bright_layer == 0 || map->bright_layer == layer->id ? 0 : PIXEL_DIMMED);
      if (is_by_sample)
        bl_layer_draw_samples_under (map->project, level, layer, samples, step, box.pixels, box.stride,
                                     box.marks);
      else
        bl_layer_foreach_placement (map->project, level, layer, area, draw_placement, &box);
    }
}

static void
draw_copies (BlCacheMap *map, guint playfield, Box box)
{
  BlRect period = bl_playfield_get_period (get_shown_playfield (map, playfield));
  BlRect copies = find_copies (period, box.samples, box.step);

  for (int down = copies.y; down < copies.y + copies.height; down++)
    for (int across = copies.x; across < copies.x + copies.width; across++)
      {
        BlPoint origin;
        BlRect part = bl_rect_intersect (place_copy (period, across, down, box.step, &origin), box.samples);

        if (!bl_rect_is_empty (part))
          draw_tiles (map, playfield,
                      (Box){ move_rect (part, -origin.x, -origin.y), box.step,
                             box.pixels + (part.y - box.samples.y) * box.stride + (part.x - box.samples.x),
                             box.stride });
      }
}

/* Returns how many of `count` samples in a line come before they begin to repeat. */
static int
count_different (int count, int repeat, int step)
{
  return repeat == 0 ? count : MIN (count, repeat % step == 0 ? repeat / step : repeat);
}

/* What repeats within the box is drawn once and then copied, so that a short period costs no more. */
static void
draw_box (BlCacheMap *map, guint playfield, BlRect samples, int slide)
{
  const BlPlayfield *shown = get_shown_playfield (map, playfield);
  BlImage *picture = get_cache (map, playfield)->picture;
  BlPixel *pixels = bl_image_row (picture, bl_floor_mod (samples.y, picture->height))
                    + bl_floor_mod (samples.x, picture->width);
  gsize stride = picture->width;
  int width = count_different (samples.width, shown->repeat_width, map->step);
  int height = count_different (samples.height, shown->repeat_height, map->step);

  draw_copies (map, playfield,
               (Box){ { samples.x - slide, samples.y, width, height }, map->step, pixels, stride });
  for (int y = 0; y < height; y++)
    for (int done = width; done < samples.width; done *= 2)
      memcpy (pixels + y * stride + done, pixels + y * stride,
              MIN (done, samples.width - done) * sizeof (BlPixel));
  for (int y = height; y < samples.height; y++)
    memcpy (pixels + y * stride, pixels + (y - height) * stride, samples.width * sizeof (BlPixel));
}

static int
find_slide (const BlCacheMap *map, const BlPlayfield *shown, int y)
{
  return bl_rect_to_samples ((BlRect){ bl_playfield_find_slide (shown, map->camera, y * map->step) },
                             map->step)
      .x;
}

/* Lines that slide alike are drawn together. */
static void
draw_lines (BlCacheMap *map, guint playfield, BlRect samples)
{
  const BlPlayfield *shown = get_shown_playfield (map, playfield);
  int bottom = samples.y + samples.height;

  for (int y = samples.y, end; y < bottom; y = end)
    {
      int slide = find_slide (map, shown, y);

      end = shown->bands.count > 0 ? y + 1 : bottom;
      while (end < bottom && find_slide (map, shown, end) == slide)
        end++;
      draw_box (map, playfield, (BlRect){ samples.x, y, samples.width, end - y }, slide);
    }
}

static void
draw_split_at_wrap (BlCacheMap *map, guint playfield, BlRect samples)
{
  const BlImage *picture = get_cache (map, playfield)->picture;
  int right = samples.x + samples.width;
  int bottom = samples.y + samples.height;

  for (int y = samples.y, height; y < bottom; y += height)
    {
      height = MIN (bottom - y, picture->height - bl_floor_mod (y, picture->height));
      for (int x = samples.x, width; x < right; x += width)
        {
          width = MIN (right - x, picture->width - bl_floor_mod (x, picture->width));
          draw_lines (map, playfield, (BlRect){ x, y, width, height });
        }
    }
}

static void
fit_picture (Cache *cache, int width, int height)
{
  if (cache->picture != NULL && width <= cache->picture->width && height <= cache->picture->height)
    return;
  bl_shared_unref (cache->picture);
  cache->picture = bl_image_new (width, height);
  cache->valid = (BlRect){ 0 };
}

/* Returns the samples that can show anything. */
static BlRect
find_content (const BlCacheMap *map, const BlPlayfield *shown)
{
  const int far = G_MAXINT / 4;
  BlRect level = bl_rect_to_samples (bl_level_bounds (get_level (map)), map->step);

  return (BlRect){ shown->repeat_width > 0 ? -far : 0, shown->repeat_height > 0 ? -far : 0,
                   shown->repeat_width > 0 ? 2 * far : level.width,
                   shown->repeat_height > 0 ? 2 * far : level.height };
}

static void
update_cache (BlCacheMap *map, guint playfield, BlRect reach)
{
  Cache *cache = get_cache (map, playfield);
  const BlPlayfield *shown = get_shown_playfield (map, playfield);
  BlPoint shift = bl_playfield_find_shift (shown, map->camera);
  BlRect moved = bl_rect_to_samples ((BlRect){ shift.x, shift.y }, map->step);
  BlRect content = find_content (map, shown);
  BlRect wanted = bl_rect_intersect (move_rect (reach, -moved.x, -moved.y), content);

  fit_picture (cache, MIN (reach.width, content.width), MIN (reach.height, content.height));

  BlRect kept = bl_rect_intersect (cache->valid, wanted);

  if (bl_rect_is_empty (kept) || (shown->bands.count > 0 && cache->camera_x != map->camera.x))
    kept = (BlRect){ wanted.x, wanted.y, 0, 0 };

  int kept_right = kept.x + kept.width;
  int kept_bottom = kept.y + kept.height;
  const BlRect exposed[] = {
    { wanted.x, wanted.y, wanted.width, kept.y - wanted.y },
    { wanted.x, kept_bottom, wanted.width, wanted.y + wanted.height - kept_bottom },
    { wanted.x, kept.y, kept.x - wanted.x, kept.height },
    { kept_right, kept.y, wanted.x + wanted.width - kept_right, kept.height },
  };

  for (guint i = 0; i < G_N_ELEMENTS (exposed); i++)
    draw_split_at_wrap (map, playfield, exposed[i]);
  for (guint i = 0; i < map->damage->len; i++)
    if (g_array_index (map->damage, BlDamage, i).playfield == playfield)
      draw_split_at_wrap (map, playfield,
                          bl_rect_intersect (g_array_index (map->damage, BlDamage, i).area, kept));
  cache->valid = bl_rect_is_empty (wanted) ? (BlRect){ 0 } : wanted;
  cache->shift = (BlPoint){ moved.x, moved.y };
  cache->camera_x = map->camera.x;
}

void
bl_cache_map_update (BlCacheMap *map, BlRect reach, int step)
{
  if (step != map->step)
    forget (map);
  map->step = step;
  g_array_set_size (map->caches, get_level (map)->playfields->len);
  for (guint playfield = 0; playfield < map->caches->len; playfield++)
    update_cache (map, playfield, reach);
  g_array_set_size (map->damage, 0);
}
