/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sheets: from one picture, from a collection of them, or from an image layer. */
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>
#include <math.h>

#define FAINTEST_ALPHA 16 /* that can be told from clear, or as far from opaque */
#define SCORPION_KEY 0xff00ff
#define MAX_PIXELS ((gint64) BL_MAX_PICTURE_SIDE * BL_MAX_PICTURE_SIDE)

/* A few bytes of a map must not claim much memory for a picture that is not there. */
#define MAX_BLANK_SIDE 4096

BlTransparency
bl_tiled_choose_transparency (const BlTiledConverter *converter, const BlTiledImage *image, const BlArt *art)
{
  BlTransparency typed = converter->options->art.key;

  if (typed.kind == BL_TRANSPARENT_INDEX && art->colours == NULL && typed.index < art->palette.count)
    typed.colour = art->palette.colours[typed.index];
  else if (typed.kind == BL_TRANSPARENT_INDEX)
    typed.kind = BL_TRANSPARENT_AS_FILE;
  if (typed.kind != BL_TRANSPARENT_AS_FILE)
    return typed;
  if (image->transparent != BL_TILED_NO_COLOUR)
    return (BlTransparency){ BL_TRANSPARENT_COLOUR, .colour = image->transparent };
  return (BlTransparency){ converter->is_scorpion ? BL_TRANSPARENT_COLOUR : BL_TRANSPARENT_AS_FILE,
                           .colour = converter->is_scorpion ? SCORPION_KEY : 0 };
}

/* Through a task of its own, so that the warnings of many pictures can be counted. */
static BlArt *
read_picture (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
              GError **error)
{
  g_autofree char *path = image->source == NULL ? NULL : bl_file_find (referrer, image->source, error);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  if ((image->source != NULL && path == NULL) || !bl_task_advance (converter->task, 0, 1, error))
    return NULL;

  BlArt *art = path != NULL ? bl_picture_load (path, task, error)
                            : bl_picture_parse (image->embedded, referrer, task, error);

  if (art == NULL)
    return NULL;
  if (art->source != NULL)
    bl_task_note_input (converter->task, art->source);

  g_autofree char *prefix = g_strconcat (art->name, ": ", NULL);

  for (const char *const *text = bl_task_get_warnings (task); *text != NULL; text++)
    bl_tiled_warn (converter->map->warnings, *text + (g_str_has_prefix (*text, prefix) ? strlen (prefix) : 0),
                   1, "%s", art->name);
  return art;
}

/* It names its file, so that reloading finds the picture once it is there. */
static BlArt *
new_blank_art (const BlTiledImage *image, const char *referrer, BlPoint size)
{
  BlArt *art = bl_art_new (CLAMP (image->width > 0 ? image->width : size.x, 1, MAX_BLANK_SIDE),
                           CLAMP (image->height > 0 ? image->height : size.y, 1, MAX_BLANK_SIDE), FALSE);

  if (image->source != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (referrer);
      g_autofree char *base = g_canonicalize_filename (folder, NULL);
      g_autofree char *reference = g_strdelimit (g_strdup (image->source), "\\", '/');

      art->source = g_canonicalize_filename (reference, base);
    }
  return art;
}

BlArt *
bl_tiled_load_art (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
                   BlPoint size, GError **error)
{
  GError *problem = NULL;
  BlArt *art = bl_tiled_has_image (image) ? read_picture (converter, image, referrer, &problem) : NULL;

  if (problem != NULL && !bl_tiled_go_on_without (converter, problem, _ ("the picture"), error))
    return NULL;
  if (art == NULL)
    return new_blank_art (image, referrer, size);
  bl_art_keep_first_frame (art);
  if (image->transparent != BL_TILED_NO_COLOUR)
    bl_art_key_out (art, image->transparent);
  bl_art_apply_transparency (art, bl_tiled_choose_transparency (converter, image, art));
  return art;
}

static void
copy_pixel (BlArt *to, int to_x, int to_y, const BlArt *from, int x, int y)
{
  gsize source = (gsize) y * from->image->width + x;
  gsize target = (gsize) to_y * to->image->width + to_x;

  to->image->pixels[target] = from->image->pixels[source];
  if (from->alphas != NULL)
    bl_art_keep_alpha (to, target, from->alphas[source]);
  if (to->colours == NULL)
    return;
  to->image->pixels[target] &= BL_PIXEL_TRANSPARENT;
  to->colours[target] = bl_art_colour_at (from, source);
}

typedef struct
{
  BlTiledTile *tile;
  const BlArt *art;
  BlRect box; /* in the art */
} Piece;

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return ((const Piece *) b)->box.height - ((const Piece *) a)->box.height;
}

static gboolean
refuse_collection (const BlTiledTileset *tiled, GError **error)
{
  return bl_fail (error, BL_ERROR_LIMIT,
                  _ ("%s: the pictures of tileset “%s” do not fit on a sheet of %d pixels a side"),
                  tiled->path, tiled->part.name, BL_MAX_PICTURE_SIDE);
}

/* `pictures` owns the art, which many tiles may be parts of. */
static gboolean
load_pieces (const BlTiledConverter *converter, const BlTiledTileset *tiled, GArray *pieces,
             GHashTable *pictures, GError **error)
{
  gint64 pixels = 0;

  for (guint i = 0; i < tiled->tiles->len; i++)
    {
      BlTiledTile *tile = tiled->tiles->pdata[i];

      if (!bl_tiled_has_image (&tile->image))
        continue;
      if (tile->id >= BL_MAX_TILES)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: tileset “%s” has more than %d tiles"), tiled->path,
                        tiled->part.name, BL_MAX_TILES);

      g_autofree char *key = tile->image.source == NULL
                                 ? g_strdup_printf ("%u", i)
                                 : g_strdup_printf ("%d %s", tile->image.transparent, tile->image.source);
      BlArt *art = g_hash_table_lookup (pictures, key);

      if (art == NULL)
        {
          art =
              bl_tiled_load_art (converter, &tile->image, tiled->path,
                                 (BlPoint){ converter->map->tile_width, converter->map->tile_height }, error);
          if (art == NULL)
            return FALSE;
          g_hash_table_insert (pictures, g_steal_pointer (&key), art);
          pixels += (gint64) art->image->width * art->image->height;
        }
      if (pixels > MAX_PIXELS)
        return refuse_collection (tiled, error);

      BlRect whole = { 0, 0, art->image->width, art->image->height };
      Piece piece = { tile, art,
                      bl_rect_is_empty (tile->box) ? whole : bl_rect_intersect (tile->box, whole) };

      g_array_append_val (pieces, piece);
    }
  return TRUE;
}

BlRect
bl_tiled_place_boxes (BlRect *const *boxes, guint count)
{
  BlRect sheet = { 0, 0, 1, 1 };
  BlPoint next = { 0 };
  double area = 0;

  for (guint i = 0; i < count; i++)
    area += (double) boxes[i]->width * boxes[i]->height;

  int width = (int) MIN (ceil (sqrt (area)), BL_MAX_PICTURE_SIDE);

  for (guint i = 0; i < count && sheet.height <= BL_MAX_PICTURE_SIDE; i++)
    {
      if (next.x > 0 && next.x + boxes[i]->width > width)
        next = (BlPoint){ 0, sheet.height };
      boxes[i]->x = next.x;
      boxes[i]->y = next.y;
      sheet = bl_rect_union (sheet, *boxes[i]);
      next.x += boxes[i]->width;
    }
  return sheet;
}

/* The tallest come first. Returns the sheet's bounds. */
static BlRect
place_pieces (GArray *pieces)
{
  g_autofree BlRect **boxes = g_new (BlRect *, pieces->len);

  g_array_sort (pieces, compare_heights);
  for (guint i = 0; i < pieces->len; i++)
    {
      boxes[i] = &g_array_index (pieces, Piece, i).tile->box;
      *boxes[i] = g_array_index (pieces, Piece, i).box;
    }
  return bl_tiled_place_boxes (boxes, pieces->len);
}

/* The longest of the pieces' palettes, if they all agree; then they can keep their indices. */
static const BlPalette *
find_common_palette (const GArray *pieces)
{
  const BlPalette *longest = NULL;

  for (guint i = 0; i < pieces->len; i++)
    {
      const BlArt *art = g_array_index (pieces, Piece, i).art;

      if (art->colours != NULL
          || (longest != NULL
              && memcmp (longest->colours, art->palette.colours,
                         MIN (longest->count, art->palette.count) * sizeof (BlColour))
                     != 0))
        return NULL;
      if (longest == NULL || art->palette.count > longest->count)
        longest = &art->palette;
    }
  return longest;
}

static BlArt *
new_sheet (const char *name, int width, int height, const BlPalette *palette)
{
  BlArt *art = bl_art_new (width, height, palette == NULL);

  bl_set_string (&art->name, name);
  if (palette != NULL)
    art->palette = *palette;
  return art;
}

BlArt *
bl_tiled_pack_collection (const BlTiledConverter *converter, BlTiledTileset *tiled, GError **error)
{
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) bl_art_free);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  if (!load_pieces (converter, tiled, pieces, pictures, error))
    return NULL;

  BlRect bounds = place_pieces (pieces);

  if (bounds.height > BL_MAX_PICTURE_SIDE)
    {
      refuse_collection (tiled, error);
      return NULL;
    }

  BlArt *sheet = new_sheet (tiled->path, bounds.width, bounds.height, find_common_palette (pieces));

  for (guint i = 0; i < pieces->len; i++)
    {
      Piece piece = g_array_index (pieces, Piece, i);

      for (int y = 0; y < piece.box.height; y++)
        for (int x = 0; x < piece.box.width; x++)
          copy_pixel (sheet, piece.tile->box.x + x, piece.tile->box.y + y, piece.art, piece.box.x + x,
                      piece.box.y + y);
    }
  return sheet;
}

/* After how many cells a repeating picture is in step with them again, up to `most`. */
static int
find_period (int picture_side, int cell_side, int most)
{
  int cells = 1;

  while (cells < most && cells * cell_side % picture_side != 0)
    cells++;
  return cells;
}

/* Fills the sheet with the picture, whose top left corner is at `corner` on it. */
static void
draw_backdrop (BlArt *sheet, const BlArt *art, const BlTiledLayer *tiled, BlPoint corner)
{
  BlRect whole = { 0, 0, art->image->width, art->image->height };

  for (int y = 0; y < sheet->image->height; y++)
    for (int x = 0; x < sheet->image->width; x++)
      {
        int from_x = tiled->repeats_x ? bl_floor_mod (x - corner.x, whole.width) : x - corner.x;
        int from_y = tiled->repeats_y ? bl_floor_mod (y - corner.y, whole.height) : y - corner.y;

        if (bl_rect_contains (whole, from_x, from_y))
          copy_pixel (sheet, x, y, art, from_x, from_y);
      }
}

gboolean
bl_tiled_cut_backdrop (BlTiledConverter *converter, BlTiledLayer *tiled, BlPoint offset, GError **error)
{
  const BlTiledMap *map = converter->map;
  g_autoptr (BlArt) art = bl_tiled_load_art (converter, &tiled->image, map->path, (BlPoint){ 1, 1 }, error);

  if (art == NULL)
    return FALSE;

  BlRect pixels = { tiled->repeats_x ? 0 : offset.x, tiled->repeats_y ? 0 : offset.y,
                    tiled->repeats_x ? map->width * map->tile_width : art->image->width,
                    tiled->repeats_y ? map->height * map->tile_height : art->image->height };
  BlRect reach = bl_rect_to_cells (pixels, map->tile_width, map->tile_height);
  BlRect cells = bl_rect_intersect (reach, (BlRect){ 0, 0, map->width, map->height });
  BlTiledBackdrop backdrop = {
    converter->project->tilesets->len + 1,
    cells,
    tiled->repeats_x ? find_period (art->image->width, map->tile_width, cells.width) : cells.width,
    tiled->repeats_y ? find_period (art->image->height, map->tile_height, cells.height) : cells.height,
  };
  BlRect box = { 0, 0, backdrop.columns * map->tile_width, backdrop.rows * map->tile_height };

  if (cells.width != reach.width || cells.height != reach.height)
    tiled->part.losses |= BL_LOST_OVERHANG;
  if (bl_rect_is_empty (cells))
    return TRUE;
  if (backdrop.number > BL_MAX_TILESETS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: there are more than %d tilesets and image layers"),
                    map->path, BL_MAX_TILESETS);
  if (MAX (box.width, box.height) > BL_MAX_PICTURE_SIDE || backdrop.columns * backdrop.rows > BL_MAX_TILES)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("%s: image layer “%s” needs more than %d tiles, or %d pixels a side"), map->path,
                    tiled->part.name, BL_MAX_TILES, BL_MAX_PICTURE_SIDE);

  BlArt *sheet = new_sheet (art->name, box.width, box.height, art->colours == NULL ? &art->palette : NULL);

  draw_backdrop (sheet, art, tiled,
                 (BlPoint){ offset.x - cells.x * map->tile_width, offset.y - cells.y * map->tile_height });
  g_hash_table_insert (converter->backdrops, tiled, g_memdup2 (&backdrop, sizeof backdrop));
  return bl_tileset_cut (
      bl_tiled_add_sheet (converter, tiled->part.name, sheet, map->tile_width, map->tile_height), error);
}

static gboolean
is_mostly_translucent (const BlArt *art, BlRect box)
{
  gint64 lead = 0; /* of the translucent pixels over the opaque ones */

  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize i = (gsize) y * art->image->width + box.x, end = i + box.width; i < end; i++)
      {
        if (art->alphas[i] >= FAINTEST_ALPHA && art->alphas[i] <= G_MAXUINT8 - FAINTEST_ALPHA)
          lead++;
        else if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
          lead--;
      }
  return lead > 0;
}

void
bl_tiled_find_translucent_tiles (const BlTiledConverter *converter)
{
  for (guint i = 0; i < converter->art->len; i++)
    {
      const BlArt *art = converter->art->pdata[i];
      const BlTileset *tileset = bl_project_get_tileset (converter->project, i);

      for (guint id = 0; art->alphas != NULL && id < tileset->tiles->len; id++)
        if (is_mostly_translucent (art, bl_tileset_get_tile (tileset, id)->box))
          g_hash_table_add (converter->translucent_tiles, bl_tiled_tile_key (i + 1, id));
    }
}

gboolean
bl_tiled_is_translucent (const BlTiledConverter *converter, BlCell cell)
{
  const BlTile *tile = bl_project_cell_tile (converter->project, cell);
  guint id =
      tile == NULL || tile->frames == NULL ? cell.tile : g_array_index (tile->frames, BlTileFrame, 0).tile;

  return g_hash_table_contains (converter->translucent_tiles, bl_tiled_tile_key (cell.tileset, id));
}
