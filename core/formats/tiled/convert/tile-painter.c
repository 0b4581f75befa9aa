/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/convert/tile-painter.h"

#include <glib/gi18n.h>

/* What one tileset may cost: the pixels that it keeps, and the pictures and pixels that are drawn for it. */
#define MAX_KEPT_PIXELS (8192 * 4096)
#define MAX_DRAWINGS (4 * BL_MAX_TILES)
#define MAX_DRAWN_PIXELS (1 << 30)
#define LEAST_DRAWN_PIXELS 256 /* a smaller tile is no faster to draw, so it counts as this many */

/* Overlapping animations are played until they line up again, if that takes no more than this many loops of
 * the longest and this many frames. */
#define MAX_LOOPS 8
#define MAX_FRAMES 64

/* Where the middle of a pixel falls between two of a scaled tile's, Tiled takes the first. */
#define TIE_BREAK (1.0 / 256)

typedef struct
{
  BlRect box;
  GBytes *pixels; /* each is 0, or a colour with OPAQUE */
  GArray *frames; /* BlTileFrame, or NULL */
  BlCell source;
} NewTile;

struct BlTiledPainter
{
  BlTiledConverter *converter;
  GPtrArray *tiles;     /* NewTile */
  GHashTable *ids;      /* from a NewTile to its id plus one */
  GHashTable *cache;    /* from a GBytes of all that a tile was drawn from, to its id plus one, or 0 */
  GHashTable *surfaces; /* of tiles, by a guint64 of what provide_surface() is given */
  GByteArray *key;      /* the key in `cache` that is being looked up */
  gint64 kept_pixels;
  gint64 drawn_pixels;
  guint drawings;
  guint number; /* of its tileset, or 0 until that is made */
};

/* The tiles that one new tile is drawn from. */
typedef struct
{
  BlRect area;
  const GArray *below;
  const GArray *own;
} Stack;

static void
free_tile (gpointer data)
{
  NewTile *tile = data;

  g_bytes_unref (tile->pixels);
  g_clear_pointer (&tile->frames, g_array_unref);
  g_free (tile);
}

static guint
hash_tile (gconstpointer tile)
{
  return g_bytes_hash (((const NewTile *) tile)->pixels);
}

static gboolean
is_same_animation (const GArray *a, const GArray *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->len == b->len && memcmp (a->data, b->data, a->len * sizeof (BlTileFrame)) == 0;
}

static gboolean
is_same_tile (gconstpointer one, gconstpointer other)
{
  const NewTile *a = one;
  const NewTile *b = other;

  return a->box.width == b->box.width && bl_cell_equal (a->source, b->source)
         && g_bytes_equal (a->pixels, b->pixels) && is_same_animation (a->frames, b->frames);
}

static BlTiledPainter *
new_painter (BlTiledConverter *converter)
{
  BlTiledPainter *painter = g_new0 (BlTiledPainter, 1);

  painter->converter = converter;
  painter->tiles = g_ptr_array_new_with_free_func (free_tile);
  painter->ids = g_hash_table_new (hash_tile, is_same_tile);
  painter->cache = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  painter->surfaces =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  painter->key = g_byte_array_new ();
  return painter;
}

void
bl_tiled_painter_free (BlTiledPainter *painter)
{
  g_hash_table_unref (painter->ids);
  g_hash_table_unref (painter->cache);
  g_hash_table_unref (painter->surfaces);
  g_ptr_array_unref (painter->tiles);
  g_byte_array_unref (painter->key);
  g_free (painter);
}

static guint
count_transforms (const Stack *stack)
{
  return stack->below->len + stack->own->len;
}

/* The index counts from the bottom of the stack. */
static const BlTiledTransform *
get_transform (const Stack *stack, guint index)
{
  if (index < stack->below->len)
    return &g_array_index (stack->below, BlPaintedTile, index).transform;
  return &g_array_index (stack->own, BlPaintedTile, index - stack->below->len).transform;
}

static cairo_surface_t *
provide_surface (BlTiledPainter *painter, BlCell cell, BlColour tint, gboolean is_blended)
{
  guint64 key = (guint64) tint << 32 | is_blended << 24 | (guint) cell.tileset << 16 | cell.tile;
  cairo_surface_t *surface = g_hash_table_lookup (painter->surfaces, &key);

  if (surface != NULL)
    return surface;

  const BlArt *art = painter->converter->art->pdata[cell.tileset - 1];
  BlRect box = bl_project_cell_tile (painter->converter->project, cell)->box;

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      {
        gsize i = (gsize) (box.y + y) * art->image->width + box.x + x;
        guint alpha = art->image->pixels[i] & BL_PIXEL_TRANSPARENT ? 0 : G_MAXUINT8;

        if (is_blended && art->alphas != NULL && art->alphas[i] != 0)
          alpha = art->alphas[i];
        bl_cairo_row (surface, y)[x] =
            bl_premultiply (bl_tiled_tint (bl_art_colour_at (art, i), tint), alpha);
      }
  cairo_surface_mark_dirty (surface);
  g_hash_table_insert (painter->surfaces, g_memdup2 (&key, sizeof key), surface);
  return surface;
}

/* Replaces all of `surface`, which shows `area`, with one frame of a transformed tile. */
static void
draw_transform (BlTiledPainter *painter, cairo_surface_t *surface, BlRect area,
                const BlTiledTransform *transform, guint16 frame)
{
  BlCell cell = { .tileset = transform->cell.tileset, .tile = frame };
  BlRect box = bl_project_cell_tile (painter->converter->project, cell)->box;
  cairo_t *cr = cairo_create (surface);

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  if (!bl_rect_is_empty (box))
    {
      cairo_matrix_t matrix = bl_tiled_transform_matrix (painter->converter, transform, box);

      cairo_translate (cr, -area.x, -area.y);
      cairo_transform (cr, &matrix);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
      cairo_set_source_surface (
          cr,
          provide_surface (painter, cell, transform->style.tint, bl_tiled_transform_is_blended (transform)),
          TIE_BREAK, TIE_BREAK);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

static cairo_surface_t *
new_background (const BlTiledMap *map, BlRect area)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);

  for (int y = 0; map->background != BL_TILED_NO_COLOUR && y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      bl_cairo_row (surface, y)[x] = BL_TILED_OPAQUE | (BlColour) map->background;
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* `frames` has the frame that each tile of the stack shows. A pixel that stays translucent is over black,
 * which is the backdrop of a map that has no background. */
static GBytes *
draw_stack (BlTiledPainter *painter, const Stack *stack, const guint16 *frames)
{
  BlRect area = stack->area;
  gsize count = (gsize) area.width * area.height;
  guint32 *pixels = g_new0 (guint32, count);
  cairo_surface_t *under = new_background (painter->converter->map, area);
  cairo_surface_t *over = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);

  for (guint i = 0; i < count_transforms (stack); i++)
    {
      const BlTiledTransform *transform = get_transform (stack, i);

      draw_transform (painter, over, area, transform, frames[i]);
      bl_blend (under, over, 0, 0, transform->style.mode, transform->style.opacity);
      for (int y = 0; i >= stack->below->len && y < area.height; y++)
        {
          const guint32 *row = bl_cairo_row (over, y);

          for (int x = 0; x < area.width; x++)
            pixels[y * area.width + x] |= row[x];
        }
    }
  for (int y = 0; y < area.height; y++)
    {
      const guint32 *row = bl_cairo_row (under, y);

      for (int x = 0; x < area.width; x++)
        pixels[y * area.width + x] = pixels[y * area.width + x] == 0 ? 0 : BL_TILED_OPAQUE | row[x];
    }
  cairo_surface_destroy (over);
  cairo_surface_destroy (under);
  painter->drawings++;
  painter->drawn_pixels += (gint64) MAX (count, LEAST_DRAWN_PIXELS) * count_transforms (stack);
  return g_bytes_new_take (pixels, count * sizeof *pixels);
}

/* Adds the tile unless an equal one exists, and returns its id. */
static guint
add_tile (BlTiledPainter *painter, NewTile tile)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (painter->ids, &tile));

  if (number != 0)
    return number - 1;
  g_bytes_ref (tile.pixels);
  if (tile.frames != NULL)
    g_array_ref (tile.frames);
  g_ptr_array_add (painter->tiles, g_memdup2 (&tile, sizeof tile));
  g_hash_table_insert (painter->ids, painter->tiles->pdata[painter->tiles->len - 1],
                       GUINT_TO_POINTER (painter->tiles->len));
  painter->kept_pixels += (gint64) tile.box.width * tile.box.height;
  return painter->tiles->len - 1;
}

static const GArray *
get_frames (const BlTiledPainter *painter, const BlTiledTransform *transform)
{
  return bl_project_cell_tile (painter->converter->project, transform->cell)->frames;
}

static guint
get_duration (const GArray *frames, guint index)
{
  return MAX (g_array_index (frames, BlTileFrame, index).milliseconds, 1);
}

/* Returns the length of an animation in milliseconds, or 0 for a still tile. */
static gint64
measure_loop (const GArray *frames)
{
  gint64 total = 0;

  for (guint i = 0; frames != NULL && i < frames->len; i++)
    total += get_duration (frames, i);
  return total;
}

/* Returns whether all of the stack's animations end together after `period`, with few enough frames. */
static gboolean
is_period (const BlTiledPainter *painter, const Stack *stack, gint64 period)
{
  g_autoptr (GHashTable) changes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < count_transforms (stack); i++)
    {
      const GArray *frames = get_frames (painter, get_transform (stack, i));

      if (frames != NULL && period % measure_loop (frames) != 0)
        return FALSE;
      for (gint64 time = 0, frame = 0; frames != NULL && time < period;
           time += get_duration (frames, frame++ % frames->len))
        if (g_hash_table_add (changes, GSIZE_TO_POINTER (time)) && g_hash_table_size (changes) > MAX_FRAMES)
          return FALSE;
    }
  return TRUE;
}

/* Returns when the stack's animations all line up again, or else the length of the longest, which the others
 * are then stretched to. Returns 0 if there are none. */
static gint64
find_period (const BlTiledPainter *painter, const Stack *stack)
{
  gint64 longest = 0;

  for (guint i = 0; i < count_transforms (stack); i++)
    longest = MAX (longest, measure_loop (get_frames (painter, get_transform (stack, i))));
  for (int loops = 1; longest > 0 && loops <= MAX_LOOPS; loops++)
    if (is_period (painter, stack, longest * loops))
      return longest * loops;
  return longest;
}

/* Returns the frame that a tile shows at `time`, and lowers `until` to when that changes. */
static guint16
find_frame (const BlTiledPainter *painter, const BlTiledTransform *transform, gint64 period, gint64 time,
            gint64 *until)
{
  const GArray *frames = get_frames (painter, transform);
  gint64 loop = measure_loop (frames);

  if (loop == 0)
    return transform->cell.tile;

  /* The animation is stretched so that a whole number of its loops fills the period. */
  gint64 own_period = (period + loop / 2) / loop * loop;
  double pace = (double) period / (double) own_period;
  gint64 end = (gint64) ((double) time / pace) / loop * loop;

  for (guint i = 0;; i = (i + 1) % frames->len)
    {
      end += get_duration (frames, i);

      gint64 change = (gint64) ((double) end * pace + 0.5);

      if (change <= time)
        continue;
      *until = MIN (*until, change);
      return g_array_index (frames, BlTileFrame, i).tile;
    }
}

static gboolean
is_blank (GBytes *pixels)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (pixels, &size);

  return bytes[0] == 0 && memcmp (bytes, bytes + 1, size - 1) == 0;
}

static gboolean
is_over_budget (const BlTiledPainter *painter, const Stack *stack)
{
  gint64 pixels = (gint64) stack->area.width * stack->area.height;

  return painter->tiles->len + MAX_FRAMES >= BL_MAX_TILES || painter->kept_pixels + pixels > MAX_KEPT_PIXELS
         || painter->drawings >= MAX_DRAWINGS
         || painter->drawn_pixels + pixels * count_transforms (stack) > MAX_DRAWN_PIXELS;
}

/* Sets `number` to the new tile's id plus one, or to 0 if none is needed. */
static gboolean
draw_tile (BlTiledPainter *painter, const Stack *stack, BlCell source, guint *number)
{
  BlRect box = { 0, 0, stack->area.width, stack->area.height };
  gint64 period = find_period (painter, stack);
  g_autofree guint16 *shown = g_new (guint16, count_transforms (stack));
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) last = NULL;
  gint64 time = 0;

  do
    {
      gint64 until = MIN (period, time + G_MAXUINT16);

      if (is_over_budget (painter, stack))
        return FALSE;
      for (guint i = 0; i < count_transforms (stack); i++)
        shown[i] = find_frame (painter, get_transform (stack, i), period, time, &until);

      g_autoptr (GBytes) pixels = draw_stack (painter, stack, shown);
      BlTileFrame *previous = last == NULL ? NULL : &g_array_index (frames, BlTileFrame, frames->len - 1);

      if (first == NULL)
        first = g_bytes_ref (pixels);
      if (previous != NULL && g_bytes_equal (last, pixels)
          && previous->milliseconds + until - time <= G_MAXUINT16)
        previous->milliseconds += until - time;
      else
        g_array_append_vals (
            frames,
            &(BlTileFrame){ previous == NULL ? 0 : add_tile (painter, (NewTile){ box, pixels }),
                            until - time },
            1);
      g_clear_pointer (&last, g_bytes_unref);
      last = g_steal_pointer (&pixels);
      time = until;
    }
  while (time < period);

  if (frames->len > 1)
    g_array_index (frames, BlTileFrame, 0).tile = add_tile (painter, (NewTile){ box, first });
  if (frames->len == 1 && source.tileset == 0 && is_blank (first))
    *number = 0;
  else
    *number = add_tile (painter, (NewTile){ box, first, frames->len > 1 ? frames : NULL, source }) + 1;
  return TRUE;
}

/* The same tiles at the same places in the area give the same picture, wherever in the level that is. */
static GBytes *
make_cache_key (BlTiledPainter *painter, const Stack *stack, BlCell source)
{
  const guint64 head[] = { bl_cell_bits (source), (guint64) stack->area.width << 32 | stack->area.height,
                           stack->below->len, (guint32) painter->converter->map->background };

  g_byte_array_set_size (painter->key, 0);
  g_byte_array_append (painter->key, (const guint8 *) head, sizeof head);
  for (guint i = 0; i < count_transforms (stack); i++)
    {
      BlTiledTransform transform = *get_transform (stack, i);

      transform.x -= stack->area.x;
      transform.y -= stack->area.y;
      g_byte_array_append (painter->key, (const guint8 *) &transform, sizeof transform);
    }
  return g_bytes_new (painter->key->data, painter->key->len);
}

gboolean
bl_tiled_painter_draw (BlTiledPainter *painter, BlRect area, const GArray *below, const GArray *own,
                       BlCell source, BlCell *cell)
{
  const Stack stack = { area, below, own };
  BlCell bare = { .tileset = source.tileset, .tile = source.tile, .flips = source.flips };
  g_autoptr (GBytes) key = make_cache_key (painter, &stack, bare);
  gpointer found;
  guint number;

  if (g_hash_table_lookup_extended (painter->cache, key, NULL, &found))
    number = GPOINTER_TO_UINT (found);
  else if (draw_tile (painter, &stack, bare, &number))
    g_hash_table_insert (painter->cache, g_steal_pointer (&key), GUINT_TO_POINTER (number));
  else
    return FALSE;

  guint tileset = painter->number != 0 ? painter->number : painter->converter->project->tilesets->len + 1;

  *cell = number == 0 ? (BlCell){ 0 } : (BlCell){ .tileset = tileset, .tile = number - 1 };
  return TRUE;
}

static void
copy_to_sheet (const NewTile *tile, BlArt *sheet)
{
  const guint32 *pixel = g_bytes_get_data (tile->pixels, NULL);

  for (int y = tile->box.y; y < tile->box.y + tile->box.height; y++)
    for (int x = tile->box.x; x < tile->box.x + tile->box.width; x++, pixel++)
      {
        bl_image_row (sheet->image, y)[x] = *pixel == 0 ? BL_PIXEL_TRANSPARENT : 0;
        sheet->colours[(gsize) y * sheet->image->width + x] = *pixel & ~BL_TILED_OPAQUE;
      }
}

static void
append_tile (const BlProject *project, BlTileset *tileset, const NewTile *drawn)
{
  const BlTile *source = bl_project_cell_tile (project, drawn->source);
  BlTile *tile = bl_tileset_edit_tile (tileset, bl_tileset_add_tile (tileset, drawn->box));

  tile->frames = drawn->frames == NULL ? NULL : g_array_ref (drawn->frames);
  tile->flags = bl_project_cell_flags (project, &(BlLayer){ 0 }, drawn->source);
  tile->properties = source == NULL ? NULL : bl_shared_ref (source->properties);
}

/* Returns the painter's tileset, which is new the first time, with `sheet` as its art. */
static BlTileset *
provide_tileset (BlTiledPainter *painter, const BlLayer *layer, BlArt *sheet)
{
  BlTiledConverter *converter = painter->converter;

  if (painter->number == 0)
    {
      g_autofree char *name = g_strdup_printf (_ ("%s (drawn)"), layer->name);

      painter->number = converter->project->tilesets->len + 1;
      return bl_tiled_add_sheet (converter, name, sheet, 1, 1);
    }

  BlTileset *tileset = bl_project_edit_tileset (converter->project, painter->number - 1);

  bl_art_free (converter->art->pdata[painter->number - 1]);
  converter->art->pdata[painter->number - 1] = sheet;
  bl_shared_set (&tileset->sheet, sheet->image);
  painter->drawn_pixels += painter->kept_pixels;
  return tileset;
}

gboolean
bl_tiled_painter_finish (BlTiledPainter *painter, const BlLayer *layer)
{
  const BlProject *project = painter->converter->project;
  const GPtrArray *tiles = painter->tiles;
  const BlTileset *before = bl_project_find_tileset (project, painter->number);

  if (tiles->len == (before == NULL ? 0 : before->tiles->len))
    return TRUE;

  g_autofree BlRect **boxes = g_new (BlRect *, tiles->len);

  for (guint id = 0; id < tiles->len; id++)
    boxes[id] = &((NewTile *) tiles->pdata[id])->box;

  BlRect bounds = bl_tiled_place_boxes (boxes, tiles->len);

  if ((before == NULL && project->tilesets->len == BL_MAX_TILESETS) || bounds.height > BL_MAX_PICTURE_SIDE)
    return FALSE;

  BlArt *sheet = bl_art_new (bounds.width, bounds.height, TRUE);
  BlTileset *tileset = provide_tileset (painter, layer, sheet);

  painter->converter->has_drawn_tiles = TRUE;
  bl_set_string (&sheet->name, tileset->name);
  for (guint id = 0; id < tiles->len; id++)
    {
      const NewTile *drawn = tiles->pdata[id];

      copy_to_sheet (drawn, sheet);
      if (id < tileset->tiles->len)
        bl_tileset_edit_tile (tileset, id)->box = drawn->box;
      else
        append_tile (project, tileset, drawn);
    }
  return TRUE;
}

BlTiledPainter *
bl_tiled_painter_take (BlTiledConverter *converter, const char *name)
{
  g_autofree gpointer key = NULL;
  gpointer painter = NULL;

  if (name != NULL && g_hash_table_steal_extended (converter->painters, name, &key, &painter))
    return painter;
  return new_painter (converter);
}

void
bl_tiled_painter_put_back (BlTiledPainter *painter, const char *name)
{
  /* Half of each limit is left for the next layer. */
  if (name != NULL && painter->tiles->len < BL_MAX_TILES / 2 && painter->kept_pixels < MAX_KEPT_PIXELS / 2
      && painter->drawings < MAX_DRAWINGS / 2 && painter->drawn_pixels < MAX_DRAWN_PIXELS / 2)
    g_hash_table_insert (painter->converter->painters, g_strdup (name), painter);
  else
    bl_tiled_painter_free (painter);
}
