/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/tile-composer.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/edit/art/tileset-edits.h"
#include "core/model/level/tile-placement.h"

#include <glib/gi18n.h>

/* This limits one new tile's animation, since each frame takes a picture in the new tileset. */
#define MAX_FRAMES 64

#define USUAL_COLUMNS 16
#define MAX_COLUMNS 255

/* The cache is emptied at this size, so that a layer of noise cannot fill the memory. */
#define MAX_KNOWN 200000

G_STATIC_ASSERT (sizeof (BlTilePart) == sizeof (BlCell) + 2 * sizeof (BlRect) + sizeof (gboolean));
G_STATIC_ASSERT (MAX_COLUMNS *MAX_COLUMNS <= BL_MAX_TILES);

/* This describes a new tile. In memory its pixels follow it, and then its frames. */
typedef struct
{
  BlProperties *properties;
  gsize frame_count;
} Recipe;

struct BlTileComposer
{
  const BlProject *project;
  BlRect square;
  gsize area;
  GHashTable *known;  /* from the bytes of a list of parts to its BlCell */
  GHashTable *ids;    /* from the bytes of a Recipe to its tile's id plus one */
  GPtrArray *recipes; /* the bytes of each tile's Recipe, by id */
  BlPixel *pixels;    /* the picture that is being drawn */
};

/* These bits say how the parts cover one pixel. One frame of an animation may leave open what another covers.
 */
enum
{
  SOMETIMES = 1 << 0,
  ALWAYS = 1 << 1,
  SOMETIMES_PLAIN = 1 << 2,
  SOMETIMES_CLOSE = 1 << 3,
  ALWAYS_CLOSE = 1 << 4,
};

/* A playhead says where one part is in its animation. */
typedef struct
{
  const BlTilePart *part;
  const BlTile *tile;
  guint index;
  guint milliseconds_left;
} Playhead;

BlTileComposer *
bl_tile_composer_new (const BlProject *project, int cell_width, int cell_height)
{
  BlTileComposer *composer = g_new (BlTileComposer, 1);

  *composer = (BlTileComposer){
    project,
    { 0, 0, cell_width, cell_height },
    (gsize) cell_width * cell_height,
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free),
    g_hash_table_new (g_bytes_hash, g_bytes_equal),
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    g_new (BlPixel, (gsize) cell_width * cell_height),
  };
  return composer;
}

void
bl_tile_composer_free (BlTileComposer *composer)
{
  g_hash_table_unref (composer->known);
  g_hash_table_unref (composer->ids);
  g_ptr_array_unref (composer->recipes);
  g_free (composer->pixels);
  g_free (composer);
}

static guint
count_frames (const BlTile *tile)
{
  return tile->frames == NULL ? 0 : tile->frames->len;
}

static BlTileFrame
get_frame (const BlTile *tile, guint index)
{
  return g_array_index (tile->frames, BlTileFrame, index);
}

static void
clear_picture (BlTileComposer *composer)
{
  bl_pixels_fill (composer->pixels, composer->area, BL_PIXEL_TRANSPARENT);
}

/* As on the machines, a frame of another size stands on the part's bottom left corner, and is cut to it. */
static void
draw_part (BlTileComposer *composer, const BlTilePart *part, guint id)
{
  const BlTileset *tileset = bl_project_cell_tileset (composer->project, part->cell);
  const BlTile *tile = bl_tileset_get_tile (tileset, id);
  gboolean is_turned = (part->cell.flips & BL_FLIP_DIAGONAL) != 0;
  BlRect shown = part->shown;
  BlPlacement placement = { tileset, tile, part->cell, .bounds = part->bounds };

  if (tile == NULL || bl_rect_is_empty (shown))
    return;
  placement.bounds.width = is_turned ? tile->box.height : tile->box.width;
  placement.bounds.height = is_turned ? tile->box.width : tile->box.height;
  placement.bounds.y += part->bounds.height - placement.bounds.height;
  bl_placement_draw (&placement, shown, &composer->pixels[shown.y * composer->square.width + shown.x],
                     composer->square.width, 0, 0);
}

/* Fills `cover` with SOMETIMES and ALWAYS. Returns whether the part shows in the cell at all. */
static gboolean
find_cover (BlTileComposer *composer, const BlTilePart *part, guint8 *cover)
{
  const BlTile *tile = bl_project_cell_tile (composer->project, part->cell);
  guint any = 0;

  memset (cover, ALWAYS, composer->area);
  for (guint frame = 0; frame <= count_frames (tile); frame++)
    {
      clear_picture (composer);
      draw_part (composer, part, frame == 0 ? part->cell.tile : get_frame (tile, frame - 1).tile);
      for (gsize i = 0; i < composer->area; i++)
        {
          cover[i] = composer->pixels[i] & BL_PIXEL_TRANSPARENT ? cover[i] & ~ALWAYS : cover[i] | SOMETIMES;
          any |= cover[i];
        }
    }
  return (any & SOMETIMES) != 0;
}

/* Lays a part's cover under that of the parts above it. Returns whether any of it can be seen. */
static gboolean
add_cover_below (const BlTileComposer *composer, guint8 *total, const guint8 *cover, gboolean is_close)
{
  gboolean is_seen = FALSE;

  for (gsize i = 0; i < composer->area; i++)
    {
      is_seen |= (cover[i] & SOMETIMES) && !(total[i] & ALWAYS);
      total[i] |= cover[i];
      if (cover[i] & SOMETIMES)
        total[i] |= is_close ? SOMETIMES_CLOSE : SOMETIMES_PLAIN;
      if ((cover[i] & ALWAYS) && is_close)
        total[i] |= ALWAYS_CLOSE;
    }
  return is_seen;
}

/* What is painted over close terrain is in front of the actors too. */
static gboolean
find_closeness (const BlTileComposer *composer, const guint8 *total, guint16 *flags, GError **error)
{
  gboolean has_plain = FALSE;

  for (gsize i = 0; i < composer->area; i++)
    {
      has_plain |= (total[i] & SOMETIMES_PLAIN) && !(total[i] & ALWAYS_CLOSE);
      if (total[i] & SOMETIMES_CLOSE)
        *flags |= BL_FLAG_CLOSE;
    }
  if (has_plain && (*flags & BL_FLAG_CLOSE))
    return bl_fail (
        error, BL_ERROR_UNSUPPORTED,
        _ ("close terrain meets a tile that actors walk in front of, and one tile cannot be both"));
  return TRUE;
}

/* Adds a Playhead for each part that can be seen, bottom to top, and finds the flags of the whole. */
static gboolean
choose_parts (BlTileComposer *composer, const GArray *parts, GArray *heads, guint16 *flags, GError **error)
{
  g_autofree guint8 *cover = g_malloc (composer->area);
  g_autofree guint8 *total = g_malloc0 (composer->area);
  gboolean has_lasting_part = FALSE;

  for (guint i = parts->len; i-- > 0;)
    {
      const BlTilePart *part = &g_array_index (parts, BlTilePart, i);
      Playhead head = { part, bl_project_cell_tile (composer->project, part->cell) };

      if (!find_cover (composer, part, cover))
        continue;
      if (add_cover_below (composer, total, cover, part->cell.flags & BL_FLAG_CLOSE))
        g_array_prepend_val (heads, head);
      *flags |= part->cell.flags & BL_FLAG_PICKUP;
      has_lasting_part |= !(part->cell.flags & BL_FLAG_PICKUP) || !part->is_own;
    }
  if (has_lasting_part && (*flags & BL_FLAG_PICKUP))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("a pickup meets another tile, which would vanish with it"));
  return find_closeness (composer, total, flags, error);
}

static BlPoint
find_largest_sheet (const BlTileComposer *composer)
{
  return (BlPoint){ MIN (BL_MAX_PICTURE_SIDE / composer->square.width, MAX_COLUMNS),
                    MIN (BL_MAX_PICTURE_SIDE / composer->square.height, MAX_COLUMNS) };
}

/* Gives the id of the tile that has the present picture, with these frames and properties. */
static gboolean
keep_picture (BlTileComposer *composer, Recipe recipe, const BlTileFrame *frames, guint16 *id, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  BlPoint most = find_largest_sheet (composer);

  g_byte_array_append (array, (const guint8 *) &recipe, sizeof recipe);
  g_byte_array_append (array, (const guint8 *) composer->pixels, composer->area * sizeof (BlPixel));
  g_byte_array_append (array, (const guint8 *) frames, recipe.frame_count * sizeof *frames);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

  if (!g_hash_table_contains (composer->ids, bytes))
    {
      if (composer->project->tilesets->len == BL_MAX_TILESETS)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("it needs a new tileset, and a project can have %d"),
                        BL_MAX_TILESETS);
      if ((int) composer->recipes->len == most.x * most.y)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("it needs more than %d new tiles"), most.x * most.y);
      g_ptr_array_add (composer->recipes, g_bytes_ref (bytes));
      g_hash_table_insert (composer->ids, bytes, GUINT_TO_POINTER (composer->recipes->len));
    }
  *id = GPOINTER_TO_UINT (g_hash_table_lookup (composer->ids, bytes)) - 1;
  return TRUE;
}

/* Goes on to the next change of frame. Returns the time until then, and whether all are back at their start.
 */
static guint16
advance (Playhead *heads, guint count, gboolean *has_come_round)
{
  guint milliseconds = G_MAXUINT16;

  for (Playhead *head = heads; head < heads + count; head++)
    if (count_frames (head->tile) > 0)
      milliseconds = MIN (milliseconds, head->milliseconds_left);
  *has_come_round = TRUE;
  for (Playhead *head = heads; head < heads + count; head++)
    {
      if (count_frames (head->tile) == 0)
        continue;
      head->milliseconds_left -= milliseconds;
      if (head->milliseconds_left > 0)
        {
          *has_come_round = FALSE;
          continue;
        }
      head->index = (head->index + 1) % count_frames (head->tile);
      head->milliseconds_left = get_frame (head->tile, head->index).milliseconds;
      *has_come_round = *has_come_round && head->index == 0;
    }
  return milliseconds;
}

static void
draw_parts (BlTileComposer *composer, const Playhead *heads, guint count, gboolean is_playing)
{
  clear_picture (composer);
  for (const Playhead *head = heads; head < heads + count; head++)
    draw_part (composer, head->part,
               is_playing && count_frames (head->tile) > 0 ? get_frame (head->tile, head->index).tile
                                                           : head->part->cell.tile);
}

/* The new tile has the properties of the highest part that has any. */
static gboolean
compose (BlTileComposer *composer, Playhead *heads, guint count, guint16 *id, GError **error)
{
  BlTileFrame frames[MAX_FRAMES];
  Recipe recipe = { 0 };
  gboolean is_complete = TRUE;

  for (Playhead *head = heads; head < heads + count; head++)
    {
      if (bl_properties_count (head->tile->properties) > 0)
        recipe.properties = head->tile->properties;
      if (count_frames (head->tile) == 0)
        continue;
      head->milliseconds_left = get_frame (head->tile, 0).milliseconds;
      is_complete = FALSE;
    }
  for (; !is_complete; recipe.frame_count++)
    {
      if (recipe.frame_count == MAX_FRAMES)
        return bl_fail (error, BL_ERROR_UNSUPPORTED,
                        _ ("the animations that meet there take more than %d frames to come round together"),
                        MAX_FRAMES);
      draw_parts (composer, heads, count, TRUE);
      if (!keep_picture (composer, (Recipe){ 0 }, NULL, &frames[recipe.frame_count].tile, error))
        return FALSE;
      frames[recipe.frame_count].milliseconds = advance (heads, count, &is_complete);
    }
  draw_parts (composer, heads, count, FALSE);
  return keep_picture (composer, recipe, frames, id, error);
}

static gboolean
fills_the_cell (const BlTileComposer *composer, const BlTilePart *part)
{
  const BlTileset *tileset = bl_project_cell_tileset (composer->project, part->cell);

  return memcmp (&part->bounds, &composer->square, sizeof (BlRect)) == 0
         && memcmp (&part->shown, &composer->square, sizeof (BlRect)) == 0 && tileset->offset_x == 0
         && tileset->offset_y == 0;
}

static gboolean
make_cell (BlTileComposer *composer, const GArray *parts, BlCell *cell, GError **error)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (Playhead));
  guint16 flags = 0;

  if (!choose_parts (composer, parts, chosen, &flags, error))
    return FALSE;

  Playhead *heads = (gpointer) chosen->data;

  *cell = (BlCell){ 0 };
  if (chosen->len == 1 && fills_the_cell (composer, heads->part))
    *cell = heads->part->cell;
  else if (chosen->len > 0)
    {
      cell->tileset = bl_project_next_tileset_id (composer->project);
      if (!compose (composer, heads, chosen->len, &cell->tile, error))
        return FALSE;
    }
  cell->flags = flags;
  return TRUE;
}

gboolean
bl_tile_composer_find (BlTileComposer *composer, const GArray *parts, BlCell *cell, GError **error)
{
  g_autoptr (GBytes) key = g_bytes_new (parts->data, parts->len * sizeof (BlTilePart));
  const BlCell *known = g_hash_table_lookup (composer->known, key);

  if (known != NULL)
    {
      *cell = *known;
      return TRUE;
    }
  if (!make_cell (composer, parts, cell, error))
    return FALSE;
  if (g_hash_table_size (composer->known) == MAX_KNOWN)
    g_hash_table_remove_all (composer->known);
  g_hash_table_insert (composer->known, g_steal_pointer (&key), g_memdup2 (cell, sizeof *cell));
  return TRUE;
}

BlTileset *
bl_tile_composer_make_tileset (const BlTileComposer *composer, const char *name)
{
  int count = (int) composer->recipes->len;

  if (count == 0)
    return NULL;

  BlPoint most = find_largest_sheet (composer);
  BlRect box = composer->square;
  int columns = MAX (MIN (count, MIN (USUAL_COLUMNS, most.x)), (count + most.y - 1) / most.y);
  g_autoptr (BlImage) sheet =
      bl_image_new (columns * box.width, (count + columns - 1) / columns * box.height);
  BlTileset *tileset = bl_tileset_new (name, sheet, box.width, box.height);

  for (int id = 0; id < count; id++)
    {
      const Recipe *recipe = g_bytes_get_data (composer->recipes->pdata[id], NULL);
      const BlPixel *pixels = (const BlPixel *) (recipe + 1);

      box.x = id % columns * box.width;
      box.y = id / columns * box.height;
      for (int y = 0; y < box.height; y++, pixels += box.width)
        memcpy (bl_image_row (sheet, box.y + y) + box.x, pixels, box.width * sizeof *pixels);
      bl_tileset_add_tile (tileset, box);
      bl_tileset_set_frames (tileset, id, (const BlTileFrame *) pixels, recipe->frame_count);
      bl_tileset_edit_tile (tileset, id)->properties = bl_shared_ref (recipe->properties);
    }
  return tileset;
}
