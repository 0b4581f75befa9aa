/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/repaint.h"

#include "core/edit/palette/palette-merge.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/formats/pictures/pcx-writer.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/pictures/readers.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

#define PNG_BIT_DEPTH_AT 24
#define IFF_TYPE_AT 8

/* A pixel as the file holds it. */
typedef struct
{
  gboolean is_known;
  BlPixel pixel;
  BlColour colour;
} Value;

typedef struct
{
  const BlTileset *tileset;
  const BlPalette *palette;
  BlArt *art;                             /* as large as the sheet */
  Value values[BL_PIXEL_TRANSPARENT + 1]; /* for each entry of the project's palette, and for transparency */
  GHashTable *taken;                      /* the indices or true colours that stand for an entry already */
} Repaint;

typedef GBytes *(*WriteFunc) (const BlArt *art);

static GBytes *
write_indexed_png (const BlArt *art)
{
  return bl_png_from_image (art->image, &art->palette);
}

static GBytes *
write_true_colour_png (const BlArt *art)
{
  return bl_png_from_colours_and_alphas (art->colours, art->image, art->alphas);
}

static GBytes *
write_ilbm (const BlArt *art)
{
  return bl_ilbm_from_image (art->image, &art->palette, 0);
}

static GBytes *
write_pcx (const BlArt *art)
{
  return bl_pcx_from_image (art->image, &art->palette);
}

/* `art` was read from the file, so the header is whole. Returns NULL if no writer keeps all that it has. */
static WriteFunc
choose_writer (GBytes *file, const BlArt *art)
{
  const char *bytes = g_bytes_get_data (file, NULL);

  if (art->sprite != NULL || (bl_png_recognise (file) && bytes[PNG_BIT_DEPTH_AT] > 8))
    return NULL;
  if (art->colours != NULL)
    return bl_png_recognise (file) ? write_true_colour_png : NULL;
  if (bl_png_recognise (file))
    return art->alphas == NULL ? write_indexed_png : NULL;
  if (bl_iff_recognise (file))
    return memcmp (bytes + IFF_TYPE_AT, "ILBM", strlen ("ILBM")) == 0 ? write_ilbm : NULL;
  return bl_pcx_recognise (file) ? write_pcx : NULL;
}

static gpointer
get_key (const Repaint *repaint, Value value)
{
  if (repaint->art->colours == NULL)
    return GUINT_TO_POINTER (value.pixel & BL_PIXEL_INDEX);
  return GUINT_TO_POINTER (value.pixel & BL_PIXEL_TRANSPARENT ? G_MAXUINT32 : value.colour);
}

static gboolean
is_nearer (BlColour one, BlColour other, BlColour goal)
{
  return one != other && other != goal
         && (one == goal || bl_colour_distance (one, goal) < bl_colour_distance (other, goal));
}

/* An entry stands for the value that the file has where the unpainted sheet has that entry, so a colour that
 * was changed in the project's palette goes back as the picture's own. Of several that were
 * merged into it, it is the nearest. */
static void
learn_values (Repaint *repaint, const BlArt *file)
{
  const BlImage *unpainted = bl_tileset_get_unpainted (repaint->tileset);

  for (int y = 0; y < file->image->height; y++)
    for (int x = 0; x < file->image->width; x++)
      {
        gsize i = (gsize) y * file->image->width + x;
        BlPixel entry = bl_image_get_visible (unpainted, x, y);
        Value value = { TRUE, file->image->pixels[i], bl_art_colour_at (file, i) };

        g_hash_table_add (repaint->taken, get_key (repaint, value));
        if (!repaint->values[entry].is_known
            || (entry != BL_PIXEL_TRANSPARENT
                && is_nearer (value.colour, repaint->values[entry].colour, repaint->palette->colours[entry])))
          repaint->values[entry] = value;
      }
}

static Value
make_clear_value (const Repaint *repaint)
{
  BlTransparency key = repaint->tileset->transparency;

  if (key.kind == BL_TRANSPARENT_INDEX)
    return (Value){ TRUE, key.index, key.colour };
  return (Value){ TRUE, BL_PIXEL_TRANSPARENT };
}

static gboolean
take (Repaint *repaint, Value value)
{
  return g_hash_table_add (repaint->taken, get_key (repaint, value));
}

/* Counts through the lowest bits of the three guns first, so that the colour changes least. */
static BlColour
nudge (BlColour colour, guint step)
{
  for (int bit = 0; step >> bit != 0; bit++)
    colour ^= (step >> bit & 1) << (bit % 3 * 8 + bit / 3);
  return colour;
}

/* A value that stands for another entry would become that entry at the next reload, so this finds a new one.
 * Returns an unknown value if the file has no room. */
static Value
make_value (Repaint *repaint, BlColour colour)
{
  BlPalette *palette = &repaint->art->palette;

  if (repaint->art->colours != NULL)
    {
      for (guint step = 0; step <= BL_COLOUR (255, 255, 255); step++)
        if (take (repaint, (Value){ TRUE, 0, nudge (colour, step) }))
          return (Value){ TRUE, 0, nudge (colour, step) };
      return (Value){ FALSE };
    }
  for (int i = 0; i < palette->count; i++)
    if (palette->colours[i] == colour && take (repaint, (Value){ TRUE, i }))
      return (Value){ TRUE, i, colour };

  /* Past the palette's end if possible, but many files have 256 entries however few they use. */
  for (int tried = 0; tried < BL_MAX_COLOURS; tried++)
    {
      int i = palette->count + tried < BL_MAX_COLOURS ? palette->count + tried : BL_MAX_COLOURS - 1 - tried;

      if (take (repaint, (Value){ TRUE, i }))
        {
          palette->colours[i] = colour;
          palette->count = MAX (palette->count, i + 1);
          return (Value){ TRUE, i, colour };
        }
    }
  return (Value){ FALSE };
}

static BlArt *
enlarge (const BlArt *file, const BlImage *sheet)
{
  BlArt *art = bl_art_new (sheet->width, sheet->height, file->colours != NULL);
  int width = file->image->width;

  art->palette = file->palette;
  bl_image_copy_box (art->image, 0, 0, file->image, bl_image_bounds (file->image));
  for (gsize i = 0; file->colours != NULL && i < (gsize) width * file->image->height; i++)
    {
      gsize place = i / width * sheet->width + i % width;

      art->colours[place] = file->colours[i];
      bl_art_keep_alpha (art, place, file->alphas == NULL ? 0 : file->alphas[i]);
    }
  return art;
}

static gboolean
put_paint (Repaint *repaint, BlRect old_bounds)
{
  BlArt *art = repaint->art;

  for (int y = 0; y < art->image->height; y++)
    for (int x = 0; x < art->image->width; x++)
      {
        gsize i = (gsize) y * art->image->width + x;
        BlPixel entry = bl_image_get_visible (repaint->tileset->sheet, x, y);
        Value *value = &repaint->values[entry];

        if (bl_rect_contains (old_bounds, x, y) && !bl_tileset_pixel_is_painted (repaint->tileset, x, y))
          continue;
        if (!value->is_known)
          *value = entry == BL_PIXEL_TRANSPARENT ? make_clear_value (repaint)
                                                 : make_value (repaint, repaint->palette->colours[entry]);
        if (!value->is_known)
          return FALSE;
        art->image->pixels[i] = value->pixel;
        if (art->colours != NULL)
          art->colours[i] = value->colour;
        if (art->alphas != NULL)
          art->alphas[i] = 0;
      }
  return TRUE;
}

/* A file may have no way to say that a pixel is transparent, or the ink may be its transparent colour. */
static gboolean
has_sheets_transparency (GBytes *file, const BlTileset *tileset)
{
  g_autoptr (BlArt) art = bl_picture_parse (file, "", NULL, NULL);

  if (art == NULL || art->image->width != tileset->sheet->width
      || art->image->height != tileset->sheet->height)
    return FALSE;
  bl_art_apply_transparency (art, tileset->transparency);
  for (gsize i = 0; i < (gsize) art->image->width * art->image->height; i++)
    if ((art->image->pixels[i] ^ tileset->sheet->pixels[i]) & BL_PIXEL_TRANSPARENT)
      return FALSE;
  return TRUE;
}

static GBytes *
refuse (const char *name, const char *reason, GError **error)
{
  bl_fail (error, BL_ERROR_UNSUPPORTED, "%s: %s", name, reason);
  return NULL;
}

GBytes *
bl_picture_repaint (GBytes *file, const char *name, const BlTileset *tileset, const BlPalette *palette,
                    GError **error)
{
  g_autoptr (BlArt) old = bl_picture_parse (file, name, NULL, error);

  if (old == NULL)
    return NULL;

  WriteFunc write = choose_writer (file, old);

  if (write == NULL)
    return refuse (name, _ ("Blitloom cannot write this kind of picture without losing some of it"), error);
  if (old->image->width > tileset->sheet->width || old->image->height > tileset->sheet->height)
    return refuse (name, _ ("the picture is larger than the tileset’s sheet"), error);

  g_autoptr (BlArt) art = enlarge (old, tileset->sheet);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  Repaint repaint = { tileset, palette, art, .taken = taken };

  learn_values (&repaint, old);
  if (tileset->transparency.kind == BL_TRANSPARENT_INDEX)
    take (&repaint, make_clear_value (&repaint));
  if (!put_paint (&repaint, bl_image_bounds (old->image)))
    return refuse (name, _ ("its palette has no room for the colours that were painted"), error);

  g_autoptr (GBytes) repainted = write (art);

  if (!has_sheets_transparency (repainted, tileset))
    return refuse (name, _ ("it could not keep which pixels are transparent"), error);
  return g_steal_pointer (&repainted);
}
