/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flattens the layers of each frame of an Aseprite file, a row at a time, as Aseprite's editor shows them.
 * Pixels here are 0xAARRGGBB, and not multiplied by their alpha, so that a faint one keeps its exact colour.
 */
#include "core/formats/pictures/aseprite-file.h"
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>

#define ALPHA_SHIFT 24
#define SOLID 0xff000000u

typedef struct
{
  const BlAseFile *file;
  BlArt *art;
  const GArray *cels; /* of the frame, from back to front */
  guint next_cel;
  int y;
  guint32 *cel_row;
  guint8 *indices;     /* of an indexed file: the foremost that a cel has put on each pixel of the row */
  GHashTable *entries; /* from a colour to its index in the art's palette */
  gboolean has_partial_alpha;
} Painter;

static const BlAseLayer *
get_layer (const BlAseFile *file, guint index)
{
  return &g_array_index (file->layers, BlAseLayer, index);
}

static guint
scale (guint value, guint factor)
{
  return (value * factor + BL_OPAQUE / 2) / BL_OPAQUE;
}

/* Goes `part` of `whole` of the way from one colour to another, rounding as Aseprite does. */
static BlColour
mix (BlColour from, BlColour to, guint part, guint whole)
{
  BlColour mixed = 0;

  for (int shift = 0; shift < ALPHA_SHIFT; shift += 8)
    {
      int start = (int) (from >> shift & 0xff);

      mixed |= (BlColour) (start + ((int) (to >> shift & 0xff) - start) * (int) part / (int) whole) << shift;
    }
  return mixed;
}

static cairo_surface_t *
new_opaque_surface (const guint32 *row, int width)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, 1);
  guint32 *pixels = bl_cairo_row (surface, 0);

  for (int x = 0; x < width; x++)
    pixels[x] = row[x] | SOLID;
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* Recolours `over` by the mode, as far as there is something under it. */
static void
apply_mode (const guint32 *under, guint32 *over, int width, BlBlendMode mode)
{
  cairo_surface_t *blended = new_opaque_surface (under, width);
  cairo_surface_t *source = new_opaque_surface (over, width);
  const guint32 *colours = bl_cairo_row (blended, 0);

  bl_blend (blended, source, 0, 0, mode, 1);
  for (int x = 0; x < width; x++)
    over[x] = (over[x] & SOLID) | mix (over[x], colours[x], under[x] >> ALPHA_SHIFT, BL_OPAQUE);
  cairo_surface_destroy (source);
  cairo_surface_destroy (blended);
}

static void
composite (guint32 *under, guint32 *over, int width, BlBlendMode mode, guint opacity)
{
  if (mode != BL_BLEND_NORMAL)
    apply_mode (under, over, width, mode);
  for (int x = 0; x < width; x++)
    {
      guint alpha = scale (over[x] >> ALPHA_SHIFT, opacity);
      guint total = alpha + scale (under[x] >> ALPHA_SHIFT, BL_OPAQUE - alpha);

      if (alpha == BL_OPAQUE)
        under[x] = over[x];
      else if (alpha > 0)
        under[x] = total << ALPHA_SHIFT | mix (under[x], over[x], alpha, total);
    }
}

/* Returns NULL where the tilemap's cell is empty. */
static const guint8 *
find_tile_pixel (const BlAseFile *file, const BlAseCel *cel, const BlAseTileset *tileset, int x, int y)
{
  const guint32 *cells = g_bytes_get_data (cel->data, NULL);
  guint32 cell = GUINT32_FROM_LE (cells[(gsize) (y / tileset->height) * cel->box.width + x / tileset->width]);
  gsize id = cell & cel->id_mask;
  int across = cell & cel->x_flip_mask ? tileset->width - 1 - x % tileset->width : x % tileset->width;
  int down = cell & cel->y_flip_mask ? tileset->height - 1 - y % tileset->height : y % tileset->height;
  int column = cell & cel->diagonal_flip_mask ? down : across;
  int row = cell & cel->diagonal_flip_mask ? across : down;

  if (id >= tileset->count || column >= tileset->width || row >= tileset->height)
    return NULL;
  return (const guint8 *) g_bytes_get_data (tileset->pixels, NULL)
         + ((id * tileset->height + row) * tileset->width + column) * file->mode;
}

static const BlAseTileset *
find_tileset (const BlAseFile *file, const BlAseCel *cel)
{
  const BlAseLayer *layer = get_layer (file, cel->layer);

  for (guint i = 0; cel->is_tilemap && layer->is_tilemap && i < file->tilesets->len; i++)
    if (g_array_index (file->tilesets, BlAseTileset, i).id == layer->tileset_id)
      return &g_array_index (file->tilesets, BlAseTileset, i);
  return NULL;
}

/* For an indexed pixel that shows, also sets `shown_index`. */
static guint32
read_pixel (const BlAseFile *file, const BlAseLayer *layer, const guint8 *pixel, guint8 *shown_index)
{
  if (file->mode == BL_ASE_GREY)
    return (guint32) pixel[1] << ALPHA_SHIFT | BL_COLOUR (1, 1, 1) * pixel[0];
  if (file->mode == BL_ASE_RGBA)
    return (guint32) pixel[3] << ALPHA_SHIFT | BL_COLOUR (pixel[0], pixel[1], pixel[2]);

  /* Aseprite draws nothing for an index past the end of the palette. */
  guint index = *pixel < file->palette_size ? *pixel : file->transparent;

  if ((index == file->transparent && !layer->is_background) || file->alphas[index] == 0)
    return 0;
  *shown_index = index;
  return (guint32) file->alphas[index] << ALPHA_SHIFT | file->palette.colours[index];
}

static void
draw_cel (Painter *painter, const BlAseCel *cel, guint32 *row)
{
  const BlAseFile *file = painter->file;
  const BlAseLayer *layer = get_layer (file, cel->layer);
  const BlAseTileset *tileset = find_tileset (file, cel);
  const guint8 *pixels = g_bytes_get_data (cel->data, NULL);
  int y = painter->y - cel->box.y;
  BlRect box = cel->box;

  if (tileset != NULL)
    {
      box.width *= tileset->width;
      box.height *= tileset->height;
    }
  box = bl_rect_intersect (box, (BlRect){ 0, painter->y, file->width, 1 });
  if (bl_rect_is_empty (box))
    return;
  for (int x = box.x; x < box.x + box.width; x++)
    {
      const guint8 *pixel = tileset != NULL
                                ? find_tile_pixel (file, cel, tileset, x - cel->box.x, y)
                                : pixels + ((gsize) y * cel->box.width + x - cel->box.x) * file->mode;

      painter->cel_row[x] = pixel == NULL ? 0 : read_pixel (file, layer, pixel, &painter->indices[x]);
    }
  composite (row + box.x, painter->cel_row + box.x, box.width, layer->mode,
             scale (cel->opacity, layer->opacity));
}

/* Returns the layer itself, or the group around it, that lies directly in `group`; or NULL if it is outside
 * that. */
static const BlAseLayer *
find_member (const BlAseFile *file, const BlAseLayer *layer, int group)
{
  while (layer->group != group && layer->group != BL_ASE_NO_GROUP)
    layer = get_layer (file, layer->group);
  return layer->group == group ? layer : NULL;
}

/* Draws the next cels, for as long as they are in the group. */
static void
draw_group (Painter *painter, int group, guint32 *row)
{
  const BlAseFile *file = painter->file;

  while (painter->next_cel < painter->cels->len)
    {
      const BlAseCel *cel = &g_array_index (painter->cels, BlAseCel, painter->next_cel);
      const BlAseLayer *member = find_member (file, get_layer (file, cel->layer), group);

      if (member == NULL)
        return;
      if (member == get_layer (file, cel->layer))
        {
          draw_cel (painter, cel, row);
          painter->next_cel++;
          continue;
        }

      g_autofree guint32 *inner = g_new0 (guint32, file->width);

      draw_group (painter, (int) (member - get_layer (file, 0)), inner);
      composite (row, inner, file->width, member->mode, member->opacity);
    }
}

/* A z-index moves a cel among the layers of its own group, but never behind the background. */
static int
compare_cels (gconstpointer first, gconstpointer second, gpointer file)
{
  const BlAseCel *cels[] = { first, second };
  const BlAseLayer *layers[] = { get_layer (file, cels[0]->layer), get_layer (file, cels[1]->layer) };
  int z[] = { cels[0]->z_index, cels[1]->z_index };

  if (layers[0]->is_background != layers[1]->is_background)
    return layers[0]->is_background ? -1 : 1;
  while (layers[0]->group != layers[1]->group)
    {
      /* A group comes before all that it holds, so the later one cannot be around the other. */
      int inner = layers[1]->group > layers[0]->group;

      layers[inner] = get_layer (file, layers[inner]->group);
      z[inner] = 0;
    }

  int order = (layers[0]->place + z[0]) - (layers[1]->place + z[1]);

  return order != 0 ? order : z[0] - z[1];
}

/* A colour that blending has made is added to the palette. Returns -1 if that is full. */
static int
find_entry (Painter *painter, BlColour colour)
{
  BlPalette *palette = &painter->art->palette;
  gpointer known;
  int entry = 0;

  if (g_hash_table_lookup_extended (painter->entries, GUINT_TO_POINTER (colour), NULL, &known))
    return GPOINTER_TO_INT (known);
  while (entry < palette->count
         && (palette->colours[entry] != colour || entry == (int) painter->file->transparent))
    entry++;
  if (entry == BL_MAX_COLOURS)
    return -1;
  palette->colours[entry] = colour;
  palette->count = MAX (palette->count, entry + 1);
  g_hash_table_insert (painter->entries, GUINT_TO_POINTER (colour), GINT_TO_POINTER (entry));
  return entry;
}

static gboolean
store_row (Painter *painter, const guint32 *row, gsize start)
{
  const BlAseFile *file = painter->file;
  BlArt *art = painter->art;

  for (int x = 0; x < file->width; x++)
    {
      BlPixel clear = bl_picture_transparency (row[x] >> ALPHA_SHIFT, &painter->has_partial_alpha);
      BlColour colour = row[x] & ~SOLID;
      int entry = 0;

      if (art->colours != NULL)
        art->colours[start + x] = colour;
      else if (clear)
        entry = (int) file->transparent;
      else
        entry = file->palette.colours[painter->indices[x]] == colour ? painter->indices[x]
                                                                     : find_entry (painter, colour);
      if (entry < 0)
        return FALSE;
      art->image->pixels[start + x] = clear | entry;
    }
  return TRUE;
}

/* Returns FALSE if the art is indexed and its palette has no room for the blended colours. */
static gboolean
draw_frames (const BlAseFile *file, BlArt *art, gboolean *has_partial_alpha)
{
  g_autofree guint32 *row = g_new (guint32, file->width);
  g_autofree guint32 *cel_row = g_new (guint32, file->width);
  g_autofree guint8 *indices = g_new0 (guint8, file->width);
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  Painter painter = { file, art, .cel_row = cel_row, .indices = indices, .entries = entries };

  if (art->colours == NULL)
    {
      art->palette = file->palette;
      bl_pixels_fill (art->image->pixels, (gsize) art->image->width * art->image->height,
                      file->transparent | BL_PIXEL_TRANSPARENT);
    }
  for (guint frame = 0; frame < file->frames->len; frame++)
    {
      BlRect box = bl_picture_frame_box (art, frame);

      painter.cels = g_array_index (file->frames, BlAseFrame, frame).cels;
      for (painter.y = 0; painter.y < file->height; painter.y++)
        {
          memset (row, 0, file->width * sizeof *row);
          painter.next_cel = 0;
          draw_group (&painter, BL_ASE_NO_GROUP, row);
          if (!store_row (&painter, row, (gsize) (box.y + painter.y) * art->image->width + box.x))
            return FALSE;
        }
    }
  *has_partial_alpha = painter.has_partial_alpha;
  return TRUE;
}

static gboolean
prepare_cels (BlAseFile *file, GError **error)
{
  for (guint frame = 0; frame < file->frames->len; frame++)
    {
      GArray *cels = g_array_index (file->frames, BlAseFrame, frame).cels;

      g_array_sort_with_data (cels, compare_cels, file);
      for (guint i = 0; i < cels->len; i++)
        {
          const BlAseCel *cel = &g_array_index (cels, BlAseCel, i);

          if (cel->is_tilemap && find_tileset (file, cel) == NULL)
            return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("the tiles of layer “%s” are not in the file"),
                            get_layer (file, cel->layer)->name);
        }
    }
  return TRUE;
}

BlArt *
bl_ase_file_flatten (BlAseFile *file, gboolean *has_partial_alpha, GError **error)
{
  if (!prepare_cels (file, error))
    return NULL;
  for (gboolean is_true_colour = file->mode != BL_ASE_INDEXED;; is_true_colour = TRUE)
    {
      BlArt *art =
          bl_picture_new_frames (file->width, file->height, file->frames->len, is_true_colour, error);

      if (art == NULL || draw_frames (file, art, has_partial_alpha))
        return art;
      bl_art_free (art);
    }
}
