/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/source-colours.h"

#include "core/edit/palette/palette-edits.h"
#include "core/model/art/sheet-edits.h"

#define NO_ENTRY (-1)

/* A swatch stands for all the art's pixels of one index or, in true colour, of one colour. */
typedef struct
{
  BlSourceColour first;
  guint pixels;
  int beneath; /* the old sheet's entry under most of these pixels, if one has a majority */
  guint lead;
  guint pixels_over_it;
  int entry; /* the palette entry that these pixels get */
} Swatch;

typedef struct
{
  const BlArt *art;
  GArray *swatches;
  GHashTable *numbers; /* from an index or a colour to its place in `swatches` plus one */
  guint last_key;
  guint last_number;
} Swatches;

static Swatches
new_swatches (const BlArt *art)
{
  return (Swatches){ art, g_array_new (FALSE, FALSE, sizeof (Swatch)), g_hash_table_new (NULL, NULL) };
}

static void
clear_swatches (Swatches *swatches)
{
  g_array_unref (swatches->swatches);
  g_hash_table_unref (swatches->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Swatches, clear_swatches)

/* Returns NULL for a transparent pixel. */
static Swatch *
find_swatch (Swatches *swatches, int x, int y)
{
  const BlArt *art = swatches->art;
  gsize i = (gsize) y * art->image->width + x;
  guint key = art->colours != NULL ? art->colours[i] : art->image->pixels[i];

  if (art->image->pixels[i] & BL_PIXEL_TRANSPARENT)
    return NULL;
  if (swatches->last_number == 0 || key != swatches->last_key)
    swatches->last_number =
        GPOINTER_TO_UINT (g_hash_table_lookup (swatches->numbers, GUINT_TO_POINTER (key)));
  swatches->last_key = key;
  if (swatches->last_number == 0)
    {
      Swatch swatch = { { bl_art_colour_at (art, i), x, y }, .beneath = NO_ENTRY, .entry = NO_ENTRY };

      swatches->last_number = g_array_append_val (swatches->swatches, swatch)->len;
      g_hash_table_insert (swatches->numbers, GUINT_TO_POINTER (key),
                           GUINT_TO_POINTER (swatches->last_number));
    }
  return &g_array_index (swatches->swatches, Swatch, swatches->last_number - 1);
}

GArray *
bl_source_colours_new (const BlArt *art)
{
  g_auto (Swatches) swatches = new_swatches (art);
  GArray *colours = g_array_new (FALSE, FALSE, sizeof (BlSourceColour));

  for (int y = 0; y < art->image->height && swatches.swatches->len < BL_MAX_SOURCE_COLOURS; y++)
    for (int x = 0; x < art->image->width; x++)
      find_swatch (&swatches, x, y);
  for (guint i = 0; i < MIN (swatches.swatches->len, BL_MAX_SOURCE_COLOURS); i++)
    g_array_append_val (colours, g_array_index (swatches.swatches, Swatch, i).first);
  return colours;
}

static int
entry_at (const BlImage *sheet, int x, int y)
{
  if (x >= sheet->width || y >= sheet->height || bl_image_row (sheet, y)[x] & BL_PIXEL_TRANSPARENT)
    return NO_ENTRY;
  return bl_image_row (sheet, y)[x];
}

/* Finds the old entry under most of each swatch's pixels. Boyer and Moore's majority vote needs no table of
 * every swatch against every entry. */
static void
look_beneath (Swatches *swatches, const BlImage *sheet)
{
  for (int y = 0; y < swatches->art->image->height; y++)
    for (int x = 0; x < swatches->art->image->width; x++)
      {
        Swatch *swatch = find_swatch (swatches, x, y);

        if (swatch == NULL)
          continue;
        swatch->pixels++;
        if (swatch->lead == 0)
          swatch->beneath = entry_at (sheet, x, y);
        swatch->lead += swatch->beneath == entry_at (sheet, x, y) ? 1 : -1;
      }
}

/* If one colour has become several entries, a swatch keeps the one that it had, which may be in a cycle. */
static void
follow_list (Swatches *swatches, const BlTileset *tileset)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) pairs = g_hash_table_new (NULL, NULL);

  for (guint i = tileset->source_colours->len; i-- > 0;)
    {
      BlSourceColour known = g_array_index (tileset->source_colours, BlSourceColour, i);
      int entry = entry_at (bl_tileset_get_unpainted (tileset), known.x, known.y);

      if (entry == NO_ENTRY)
        continue;
      g_hash_table_insert (entries, GUINT_TO_POINTER (known.colour), GINT_TO_POINTER (entry + 1));
      g_hash_table_add (pairs, GUINT_TO_POINTER (known.colour * BL_MAX_COLOURS + entry));
    }
  for (guint i = 0; i < swatches->swatches->len; i++)
    {
      Swatch *swatch = &g_array_index (swatches->swatches, Swatch, i);
      BlColour colour = swatch->first.colour;

      if (swatch->beneath != NO_ENTRY
          && g_hash_table_contains (pairs, GUINT_TO_POINTER (colour * BL_MAX_COLOURS + swatch->beneath)))
        swatch->entry = swatch->beneath;
      else
        swatch->entry = GPOINTER_TO_INT (g_hash_table_lookup (entries, GUINT_TO_POINTER (colour))) - 1;
    }
}

/* Returns whether any pixel differs from the old sheet in a way that the swatches' entries do not explain. */
static gboolean
is_repainted (Swatches *swatches, const BlPalette *palette, const BlImage *sheet)
{
  const BlImage *image = swatches->art->image;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const Swatch *swatch = find_swatch (swatches, x, y);
        int old = entry_at (sheet, x, y);

        if (swatch == NULL || old == NO_ENTRY
                ? (swatch == NULL) != (old == NO_ENTRY)
                : swatch->entry != old && swatch->first.colour != palette->colours[old])
          return TRUE;
      }
  return image->width != sheet->width || image->height != sheet->height;
}

/* Guesses the entries for a tileset that has no list. A swatch that covers all of an entry of another colour
 * has been edited in the palette, and one that covers part of its nearest entry has been removed. But the
 * file has changed, so if that explains every difference, the smallest such part is new paint, or else the
 * artist has changed the colours. */
static void
guess (Swatches *swatches, const BlPalette *palette, const BlImage *sheet)
{
  guint64 old_pixels[BL_MAX_COLOURS] = { 0 };
  Swatch *smallest_part = NULL;

  bl_image_count_colours (sheet, old_pixels);
  for (int y = 0; y < swatches->art->image->height; y++)
    for (int x = 0; x < swatches->art->image->width; x++)
      {
        Swatch *swatch = find_swatch (swatches, x, y);

        if (swatch != NULL)
          swatch->pixels_over_it += swatch->beneath == entry_at (sheet, x, y);
      }
  for (guint i = 0; i < swatches->swatches->len; i++)
    {
      Swatch *swatch = &g_array_index (swatches->swatches, Swatch, i);

      if (swatch->beneath == NO_ENTRY || swatch->pixels_over_it * 2 < swatch->pixels
          || palette->colours[swatch->beneath] == swatch->first.colour)
        continue;

      gboolean is_part = (guint64) swatch->pixels_over_it * 2 <= old_pixels[swatch->beneath];

      if (is_part && !bl_palette_is_nearest (palette, swatch->beneath, swatch->first.colour))
        continue;
      swatch->entry = swatch->beneath;
      if (is_part && (smallest_part == NULL || swatch->pixels < smallest_part->pixels))
        smallest_part = swatch;
    }
  if (is_repainted (swatches, palette, sheet))
    return;
  for (guint i = 0; i < swatches->swatches->len; i++)
    if (smallest_part == NULL || smallest_part == &g_array_index (swatches->swatches, Swatch, i))
      g_array_index (swatches->swatches, Swatch, i).entry = NO_ENTRY;
}

BlImage *
bl_source_colours_recall (const BlProject *project, const BlTileset *tileset, const BlArt *art,
                          gboolean is_same_file)
{
  g_auto (Swatches) swatches = new_swatches (art);
  BlImage *recalled = bl_image_new (art->image->width, art->image->height);

  look_beneath (&swatches, bl_tileset_get_unpainted (tileset));
  if (tileset->source_colours != NULL)
    follow_list (&swatches, tileset);
  else if (is_same_file)
    guess (&swatches, &project->palette, bl_tileset_get_unpainted (tileset));
  for (int y = 0; y < recalled->height; y++)
    for (int x = 0; x < recalled->width; x++)
      {
        const Swatch *swatch = find_swatch (&swatches, x, y);

        if (swatch != NULL && swatch->entry != NO_ENTRY)
          bl_image_row (recalled, y)[x] = swatch->entry;
      }
  return recalled;
}

static void
overlay (BlArt *art, const BlImage *recalled, BlPixel extra_bits)
{
  BlImage *image = bl_shared_edit (&art->image);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (!(recalled->pixels[i] & BL_PIXEL_TRANSPARENT))
      image->pixels[i] = recalled->pixels[i] | extra_bits;
}

void
bl_art_leave_out (BlArt *art, const BlImage *recalled)
{
  overlay (art, recalled, BL_PIXEL_TRANSPARENT);
}

void
bl_art_put_back (BlArt *art, const BlImage *recalled)
{
  overlay (art, recalled, 0);
}
