/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/source-colours.h"

#include "core/edit/palette/palette-edits.h"

#define NO_ENTRY (-1)

/* The pixels of the art that have one index or, in true colour, one colour. */
typedef struct
{
  BlSourceColour first;
  guint pixels;
  int beneath; /* the entry that the old sheet has under most of them, if any has most */
  guint lead;
  guint pixels_over_it;
  int entry; /* that they get */
} Ink;

typedef struct
{
  const BlArt *art;
  GArray *inks;
  GHashTable *numbers; /* from an index or a colour to its place in `inks` plus one */
  guint last_key;
  guint last_number;
} Inks;

static Inks
new_inks (const BlArt *art)
{
  return (Inks){ art, g_array_new (FALSE, FALSE, sizeof (Ink)), g_hash_table_new (NULL, NULL) };
}

static void
clear_inks (Inks *inks)
{
  g_array_unref (inks->inks);
  g_hash_table_unref (inks->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inks, clear_inks)

/* NULL for a transparent pixel. */
static Ink *
find_ink (Inks *inks, int x, int y)
{
  const BlArt *art = inks->art;
  gsize i = (gsize) y * art->image->width + x;
  guint key = art->colours != NULL ? art->colours[i] : art->image->pixels[i];

  if (art->image->pixels[i] & BL_PIXEL_TRANSPARENT)
    return NULL;
  if (inks->last_number == 0 || key != inks->last_key)
    inks->last_number = GPOINTER_TO_UINT (g_hash_table_lookup (inks->numbers, GUINT_TO_POINTER (key)));
  inks->last_key = key;
  if (inks->last_number == 0)
    {
      Ink ink = { { bl_art_colour_at (art, i), x, y }, .beneath = NO_ENTRY, .entry = NO_ENTRY };

      inks->last_number = g_array_append_val (inks->inks, ink)->len;
      g_hash_table_insert (inks->numbers, GUINT_TO_POINTER (key), GUINT_TO_POINTER (inks->last_number));
    }
  return &g_array_index (inks->inks, Ink, inks->last_number - 1);
}

GArray *
bl_source_colours_new (const BlArt *art)
{
  g_auto (Inks) inks = new_inks (art);
  GArray *colours = g_array_new (FALSE, FALSE, sizeof (BlSourceColour));

  for (int y = 0; y < art->image->height && inks.inks->len < BL_MAX_SOURCE_COLOURS; y++)
    for (int x = 0; x < art->image->width; x++)
      find_ink (&inks, x, y);
  for (guint i = 0; i < MIN (inks.inks->len, BL_MAX_SOURCE_COLOURS); i++)
    g_array_append_val (colours, g_array_index (inks.inks, Ink, i).first);
  return colours;
}

static int
entry_at (const BlImage *sheet, int x, int y)
{
  if (x >= sheet->width || y >= sheet->height || bl_image_row (sheet, y)[x] & BL_PIXEL_TRANSPARENT)
    return NO_ENTRY;
  return bl_image_row (sheet, y)[x];
}

/* Boyer and Moore's majority vote, which needs no table of every ink against every entry. */
static void
look_beneath (Inks *inks, const BlImage *sheet)
{
  for (int y = 0; y < inks->art->image->height; y++)
    for (int x = 0; x < inks->art->image->width; x++)
      {
        Ink *ink = find_ink (inks, x, y);

        if (ink == NULL)
          continue;
        ink->pixels++;
        if (ink->lead == 0)
          ink->beneath = entry_at (sheet, x, y);
        ink->lead += ink->beneath == entry_at (sheet, x, y) ? 1 : -1;
      }
}

/* Of several entries that one colour has become, an ink keeps the one that it had, which may be in a cycle.
 */
static void
follow_list (Inks *inks, const BlTileset *tileset)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) pairs = g_hash_table_new (NULL, NULL);

  for (guint i = tileset->source_colours->len; i-- > 0;)
    {
      BlSourceColour known = g_array_index (tileset->source_colours, BlSourceColour, i);
      int entry = entry_at (tileset->sheet, known.x, known.y);

      if (entry == NO_ENTRY)
        continue;
      g_hash_table_insert (entries, GUINT_TO_POINTER (known.colour), GINT_TO_POINTER (entry + 1));
      g_hash_table_add (pairs, GUINT_TO_POINTER (known.colour * BL_MAX_COLOURS + entry));
    }
  for (guint i = 0; i < inks->inks->len; i++)
    {
      Ink *ink = &g_array_index (inks->inks, Ink, i);
      BlColour colour = ink->first.colour;

      if (ink->beneath != NO_ENTRY
          && g_hash_table_contains (pairs, GUINT_TO_POINTER (colour * BL_MAX_COLOURS + ink->beneath)))
        ink->entry = ink->beneath;
      else
        ink->entry = GPOINTER_TO_INT (g_hash_table_lookup (entries, GUINT_TO_POINTER (colour))) - 1;
    }
}

/* Returns whether any pixel differs from the old sheet in a way that the inks' entries do not explain. */
static gboolean
is_repainted (Inks *inks, const BlPalette *palette, const BlImage *sheet)
{
  const BlImage *image = inks->art->image;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const Ink *ink = find_ink (inks, x, y);
        int old = entry_at (sheet, x, y);

        if (ink == NULL || old == NO_ENTRY ? (ink == NULL) != (old == NO_ENTRY)
                                           : ink->entry != old && ink->first.colour != palette->colours[old])
          return TRUE;
      }
  return image->width != sheet->width || image->height != sheet->height;
}

/* An ink that lies over all of an entry of another colour has been edited in the palette, and one that lies
 * over part of the entry nearest to it has been removed. But the file has changed, so if that explains every
 * difference, the smallest such part is new paint, or else the artist has changed the colours. */
static void
guess (Inks *inks, const BlPalette *palette, const BlImage *sheet)
{
  guint64 old_pixels[BL_MAX_COLOURS] = { 0 };
  Ink *smallest_part = NULL;

  bl_image_count_colours (sheet, old_pixels);
  for (int y = 0; y < inks->art->image->height; y++)
    for (int x = 0; x < inks->art->image->width; x++)
      {
        Ink *ink = find_ink (inks, x, y);

        if (ink != NULL)
          ink->pixels_over_it += ink->beneath == entry_at (sheet, x, y);
      }
  for (guint i = 0; i < inks->inks->len; i++)
    {
      Ink *ink = &g_array_index (inks->inks, Ink, i);

      if (ink->beneath == NO_ENTRY || ink->pixels_over_it * 2 < ink->pixels
          || palette->colours[ink->beneath] == ink->first.colour)
        continue;

      gboolean is_part = (guint64) ink->pixels_over_it * 2 <= old_pixels[ink->beneath];

      if (is_part && !bl_palette_is_nearest (palette, ink->beneath, ink->first.colour))
        continue;
      ink->entry = ink->beneath;
      if (is_part && (smallest_part == NULL || ink->pixels < smallest_part->pixels))
        smallest_part = ink;
    }
  if (is_repainted (inks, palette, sheet))
    return;
  for (guint i = 0; i < inks->inks->len; i++)
    if (smallest_part == NULL || smallest_part == &g_array_index (inks->inks, Ink, i))
      g_array_index (inks->inks, Ink, i).entry = NO_ENTRY;
}

BlImage *
bl_source_colours_recall (const BlProject *project, const BlTileset *tileset, const BlArt *art,
                          gboolean is_same_file)
{
  g_auto (Inks) inks = new_inks (art);
  BlImage *recalled = bl_image_new (art->image->width, art->image->height);

  look_beneath (&inks, tileset->sheet);
  if (tileset->source_colours != NULL)
    follow_list (&inks, tileset);
  else if (is_same_file)
    guess (&inks, &project->palette, tileset->sheet);
  for (int y = 0; y < recalled->height; y++)
    for (int x = 0; x < recalled->width; x++)
      {
        const Ink *ink = find_ink (&inks, x, y);

        if (ink != NULL && ink->entry != NO_ENTRY)
          bl_image_row (recalled, y)[x] = ink->entry;
      }
  return recalled;
}

static void
overlay (BlArt *art, const BlImage *recalled, BlPixel marks)
{
  BlImage *image = bl_shared_edit (&art->image);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (!(recalled->pixels[i] & BL_PIXEL_TRANSPARENT))
      image->pixels[i] = recalled->pixels[i] | marks;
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
