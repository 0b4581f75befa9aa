/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/canvas/cache-map.h"

#include "core/model/blockout/auto-layer.h"
#include "core/model/level/tile-placement.h"
#include "core/model/project/damage.h"

#include <math.h>

/* Above its palette entry, a cached pixel says whether it is dimmed, and then which playfield it is of. */
#define PIXEL_DIMMED 0x200
#define PIXEL_VALUES 0x400
#define OPAQUE 0xff000000u
#define DIMMED_GREY 0x181818u

/* Keeps a product such as 3 × (1 / 3.0) from rounding down to 0. */
#define ROUNDING_SLACK 1e-6

/* Rectangles here count samples: sample (x, y) is the level's pixel (x × step, y × step), and a picture keeps
 * it at (x mod width, y mod height). */
struct BlCacheMap
{
  BlProject *project;
  guint level_index;
  guint bright_layer;
  BlShownColours *colours; /* or NULL */
  int step;
  int width;
  int height;
  GPtrArray *pictures; /* BlImage, one for each playfield */
  BlRect valid;
  GArray *damage; /* BlDamage, in samples, still to be redrawn */
  guint64 drawn;
};

BlCacheMap *
bl_cache_map_new (void)
{
  BlCacheMap *map = g_new0 (BlCacheMap, 1);

  map->step = 1;
  map->pictures = bl_shared_list_new ();
  map->damage = g_array_new (FALSE, FALSE, sizeof (BlDamage));
  return map;
}

void
bl_cache_map_free (BlCacheMap *map)
{
  bl_shared_unref (map->project);
  bl_shared_unref (map->colours);
  g_ptr_array_unref (map->pictures);
  g_array_unref (map->damage);
  g_free (map);
}

guint64
bl_cache_map_count_drawn (const BlCacheMap *map)
{
  return map->drawn;
}

static const BlLevel *
get_level (const BlCacheMap *map)
{
  return bl_project_get_level (map->project, map->level_index);
}

static void
forget (BlCacheMap *map)
{
  map->valid = (BlRect){ 0 };
  g_array_set_size (map->damage, 0);
}

/* When the damage adds up to more than is cached, as when many layers change at once, a full redraw is
 * cheaper. */
static void
add_damage (BlCacheMap *map, const GArray *damage)
{
  gint64 total = 0;

  for (guint i = 0; i < damage->len; i++)
    {
      BlDamage part = g_array_index (damage, BlDamage, i);

      part.area = bl_rect_intersect (bl_rect_to_samples (part.area, map->step), map->valid);
      if (!bl_rect_is_empty (part.area))
        g_array_append_val (map->damage, part);
    }
  for (guint i = 0; i < map->damage->len; i++)
    {
      BlRect area = g_array_index (map->damage, BlDamage, i).area;

      total += (gint64) area.width * area.height;
    }
  if (total > (gint64) map->valid.width * map->valid.height * map->pictures->len)
    forget (map);
}

static BlRect
get_cached_pixels (guint playfield, gconstpointer data)
{
  const BlCacheMap *map = data;

  return (BlRect){ map->valid.x * map->step, map->valid.y * map->step, map->valid.width * map->step,
                   map->valid.height * map->step };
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
draw_box (BlCacheMap *map, guint playfield, BlRect samples)
{
  const BlLevel *level = get_level (map);
  BlImage *picture = map->pictures->pdata[playfield];
  int step = map->step;
  Box box = { samples, step, bl_image_row (picture, samples.y % map->height) + samples.x % map->width,
              map->width };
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
draw_split_at_wrap (BlCacheMap *map, guint playfield, BlRect samples)
{
  int right = samples.x + samples.width;
  int bottom = samples.y + samples.height;

  for (int y = samples.y, height; y < bottom; y += height)
    {
      height = MIN (bottom - y, map->height - y % map->height);
      for (int x = samples.x, width; x < right; x += width)
        {
          width = MIN (right - x, map->width - x % map->width);
          draw_box (map, playfield, (BlRect){ x, y, width, height });
        }
    }
}

static void
fit_pictures (BlCacheMap *map, int step, int width, int height)
{
  guint count = get_level (map)->playfields->len;

  if (step != map->step)
    forget (map);
  map->step = step;
  if (width <= map->width && height <= map->height && count == map->pictures->len)
    return;
  forget (map);
  map->width = width;
  map->height = height;
  g_ptr_array_set_size (map->pictures, 0);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (map->pictures, bl_image_new (width, height));
}

static void
bring_up_to_date (BlCacheMap *map, BlRect wanted)
{
  BlRect kept = bl_rect_intersect (map->valid, wanted);

  if (bl_rect_is_empty (kept))
    kept = (BlRect){ wanted.x, wanted.y, 0, 0 };

  int kept_right = kept.x + kept.width;
  int kept_bottom = kept.y + kept.height;
  const BlRect exposed[] = {
    { wanted.x, wanted.y, wanted.width, kept.y - wanted.y },
    { wanted.x, kept_bottom, wanted.width, wanted.y + wanted.height - kept_bottom },
    { wanted.x, kept.y, kept.x - wanted.x, kept.height },
    { kept_right, kept.y, wanted.x + wanted.width - kept_right, kept.height },
  };

  for (guint playfield = 0; playfield < map->pictures->len; playfield++)
    for (guint i = 0; i < G_N_ELEMENTS (exposed); i++)
      draw_split_at_wrap (map, playfield, exposed[i]);
  for (guint i = 0; i < map->damage->len; i++)
    {
      BlDamage damage = g_array_index (map->damage, BlDamage, i);

      draw_split_at_wrap (map, damage.playfield, bl_rect_intersect (damage.area, kept));
    }
  g_array_set_size (map->damage, 0);
  map->valid = wanted;
}

static void
fill_colours (const BlColour *shown, guint32 *colours)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      BlColour colour = shown[i];
      BlColour third = BL_COLOUR (BL_RED (colour) / 3, BL_GREEN (colour) / 3, BL_BLUE (colour) / 3);

      colours[i] = OPAQUE | colour;
      colours[i | PIXEL_DIMMED] = OPAQUE | (third + DIMMED_GREY);
    }
}

/* Returns the colour of each value that a cached pixel can have. */
static guint32 *
make_colours (const BlCacheMap *map)
{
  gsize count = MIN (get_level (map)->playfields->len, BL_SHOWN_PLAYFIELDS);
  guint32 *colours = g_new0 (guint32, count * PIXEL_VALUES);

  for (gsize i = 0; i < count; i++)
    fill_colours (map->colours != NULL ? map->colours->playfields[i] : map->project->palette.colours,
                  colours + i * PIXEL_VALUES);
  return colours;
}

/* Copies the opaque pixels of `front` over `row`, four at a time. Each one's transparent bit becomes a mask
 * for its 16 bits. */
static void
lay_over (BlPixel *row, const BlPixel *front, int count)
{
  const guint64 lowest_bits = 0x0001000100010001u;
  const int group = sizeof (guint64) / sizeof (BlPixel);
  int x = 0;

  for (; x + group <= count; x += group)
    {
      guint64 over, under;

      memcpy (&over, front + x, sizeof over);
      memcpy (&under, row + x, sizeof under);
      over ^= (over ^ under) & (over / BL_PIXEL_TRANSPARENT & lowest_bits) * G_MAXUINT16;
      memcpy (row + x, &over, sizeof over);
    }
  for (; x < count; x++)
    if (!(front[x] & BL_PIXEL_TRANSPARENT))
      row[x] = front[x];
}

/* Fills `row` with one row of the valid samples, unwrapped, with the playfields laid over one another. */
static void
merge_row (const BlCacheMap *map, int y, BlPixel *row)
{
  int start = map->valid.x % map->width;
  int before_wrap = MIN (map->valid.width, map->width - start);
  int after_wrap = map->valid.width - before_wrap;
  const BlPixel *back = bl_image_row (map->pictures->pdata[0], y % map->height);

  memcpy (row, back + start, before_wrap * sizeof (BlPixel));
  memcpy (row + before_wrap, back, after_wrap * sizeof (BlPixel));
  for (guint i = 1; i < map->pictures->len; i++)
    {
      const BlPixel *front = bl_image_row (map->pictures->pdata[i], y % map->height);

      lay_over (row, front + start, before_wrap);
      lay_over (row + before_wrap, front, after_wrap);
    }
}

static void
colour_row (guint32 *restrict out, const BlPixel *restrict row, int count, const guint32 *restrict colours)
{
  /* The compiler joins the stores of a loop of a fixed length. */
  const int group = 4;

  for (; count >= group; count -= group, out += group, row += group)
    for (int x = 0; x < group; x++)
      out[x] = colours[row[x]];
  for (int x = 0; x < count; x++)
    out[x] = colours[row[x]];
}

static int
sample_under (int position, double magnification)
{
  return (int) floor (position / magnification + ROUNDING_SLACK);
}

void
bl_cache_map_compose (BlCacheMap *map, BlRect view, double zoom, guint32 *pixels)
{
  int step = MAX (sample_under (1, zoom), 1);
  double magnification = zoom * step;
  BlPoint first = { sample_under (view.x, magnification), sample_under (view.y, magnification) };
  BlRect reach = { first.x, first.y, sample_under (view.width, magnification) + 2,
                   sample_under (view.height, magnification) + 2 };
  BlRect level = bl_rect_to_samples (bl_level_bounds (get_level (map)), step);
  BlRect wanted = bl_rect_intersect (reach, level);

  if (bl_rect_is_empty (wanted))
    {
      memset (pixels, 0, sizeof (guint32) * view.width * view.height);
      return;
    }
  fit_pictures (map, step, MIN (reach.width, level.width), MIN (reach.height, level.height));
  bring_up_to_date (map, wanted);

  g_autofree guint32 *colours = make_colours (map);
  g_autoptr (BlImage) row = bl_image_new (reach.width, 1);
  const BlPixel *merged = row->pixels;
  g_autofree int *columns = g_new (int, view.width);

  for (int x = 0; x < view.width; x++)
    columns[x] = sample_under (view.x + x, magnification) - reach.x;
  for (int y = 0; y < view.height; y++)
    {
      int sample_y = sample_under (view.y + y, magnification);
      guint32 *out = pixels + (gsize) y * view.width;

      if (!bl_rect_contains (wanted, wanted.x, sample_y))
        memset (out, 0, sizeof (guint32) * view.width);
      else if (y > 0 && sample_y == sample_under (view.y + y - 1, magnification))
        memcpy (out, out - view.width, sizeof (guint32) * view.width);
      else
        {
          merge_row (map, sample_y, row->pixels + (wanted.x - reach.x));
          if (magnification == 1)
            colour_row (out, merged, view.width, colours);
          else
            for (int x = 0; x < view.width; x++)
              out[x] = colours[merged[columns[x]]];
        }
    }
}
