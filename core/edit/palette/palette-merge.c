/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/palette-merge.h"

#include <glib/gi18n.h>
#include <libimagequant.h>

#define NO_ENTRY (-1)
#define KEY_SHIFT 24
#define COLOUR_BITS 0xffffff
#define NEAR_GUN 0x22 /* near colours differ by at most two Amiga steps in each of R, G and B */
#define LEAST_ENTRIES_FOR_EXTREMES 4
#define SHOWN_WEIGHT 16 /* how much more a pixel that a level shows counts in a reduction */

/* A request is a colour that some art needs an entry for. */
typedef struct
{
  BlColour colour;
  guint32 weight;
  gint16 entry;
  guint8 is_shown;
  guint8 is_on_shown_art; /* perhaps in a tile that is not painted yet */
  guint8 is_duplicate;    /* its art has the same colour at a lower index, and the two should stay apart */
} Request;

typedef struct
{
  BlPalette *palette;
  gboolean
      taken[BL_MAX_COLOURS]; /* an entry that came with some art's palette is free until a pixel uses it */
  GArray *requests;
  int shown_count;             /* how many requests are for colours that a level shows */
  GHashTable *request_numbers; /* from a key to an index in `requests` plus one */
} Merge;

/* A hash key holds a colour and, in the bits above it, how many earlier used entries of the same art had that
 * colour. */
typedef struct
{
  const BlArt *art;
  gboolean keeps_indices;
  gboolean is_used[BL_MAX_COLOURS];
  guint32 keys[BL_MAX_COLOURS];
} Source;

gboolean
bl_colours_are_near (BlColour a, BlColour b)
{
  return ABS (BL_RED (a) - BL_RED (b)) <= NEAR_GUN && ABS (BL_GREEN (a) - BL_GREEN (b)) <= NEAR_GUN
         && ABS (BL_BLUE (a) - BL_BLUE (b)) <= NEAR_GUN;
}

static Request *
find_request (Merge *merge, guint32 key)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (merge->request_numbers, GUINT_TO_POINTER (key)));

  if (number == 0)
    {
      Request request = { .colour = key & COLOUR_BITS,
                          .entry = NO_ENTRY,
                          .is_duplicate = key >> KEY_SHIFT != 0 };

      number = g_array_append_val (merge->requests, request)->len;
      g_hash_table_insert (merge->request_numbers, GUINT_TO_POINTER (key), GUINT_TO_POINTER (number));
    }
  return &g_array_index (merge->requests, Request, number - 1);
}

static guint32
key_at (const Source *source, gsize i)
{
  const BlArt *art = source->art;

  return art->colours != NULL ? art->colours[i] : source->keys[art->image->pixels[i] & BL_PIXEL_INDEX];
}

static gboolean
palettes_agree (const BlPalette *palette, const Source *source)
{
  for (int i = 0; i < palette->count; i++)
    if (source->is_used[i]
        && (palette->colours[i] != source->art->palette.colours[i] || palette->flags[i] & BL_ENTRY_RESERVED))
      return FALSE;
  return TRUE;
}

static int
count_free_entries (const Merge *merge)
{
  int free_entries = 0;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    free_entries += !merge->taken[i];
  return free_entries;
}

/* Whether the shown colours that have been counted still fit if the art takes the entries of its indices. */
static gboolean
leaves_enough_entries (const Merge *merge, const Source *source)
{
  int free_entries = count_free_entries (merge);

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (source->is_used[i] && !merge->taken[i])
      free_entries--;
  return free_entries >= merge->shown_count;
}

static void
study_indexed (Merge *merge, Source *source)
{
  const BlArt *art = source->art;
  BlPalette *palette = merge->palette;

  for (gsize i = 0; i < (gsize) art->image->width * art->image->height; i++)
    if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
      source->is_used[art->image->pixels[i] & BL_PIXEL_INDEX] = TRUE;
  source->keeps_indices =
      palettes_agree (palette, source) && (art->shown->len > 0 || leaves_enough_entries (merge, source));
  for (int i = 0; i < art->palette.count; i++)
    {
      source->keys[i] = art->palette.colours[i];
      for (int before = 0; before < i; before++)
        if (source->is_used[before] && art->palette.colours[before] == art->palette.colours[i])
          source->keys[i] += 1u << KEY_SHIFT;
      if (source->keeps_indices && i == palette->count)
        palette->colours[palette->count++] = art->palette.colours[i];
      if (source->keeps_indices)
        merge->taken[i] |= source->is_used[i];
      else if (source->is_used[i])
        find_request (merge, source->keys[i]); /* so that entries are added in the art's own order */
    }
}

static void
count_pixels (Merge *merge, const Source *source, BlRect box, gboolean is_shown)
{
  const BlImage *image = source->art->image;
  Request *request = NULL;
  guint32 last_key = 0;

  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize i = (gsize) y * image->width + box.x, end = i + box.width; i < end; i++)
      {
        if (image->pixels[i] & BL_PIXEL_TRANSPARENT)
          continue;
        if (request == NULL || key_at (source, i) != last_key)
          request = find_request (merge, last_key = key_at (source, i));
        request->weight = MIN (request->weight + (is_shown ? SHOWN_WEIGHT : 1), G_MAXINT);
        merge->shown_count += is_shown && !request->is_shown;
        request->is_shown |= is_shown;
        request->is_on_shown_art |= source->art->shown->len > 0;
      }
}

static gboolean
is_usable (const Merge *merge, int entry)
{
  return !(merge->palette->flags[entry] & BL_ENTRY_RESERVED);
}

static int
find_entry (const Merge *merge, BlColour colour, const gboolean *excluded)
{
  for (int i = 0; i < merge->palette->count; i++)
    if (merge->palette->colours[i] == colour && is_usable (merge, i) && (excluded == NULL || !excluded[i]))
      return i;
  return NO_ENTRY;
}

/* Adds the colour at the end or, in a full palette, over the last entry that nothing uses. */
static int
add_entry (Merge *merge, BlColour colour)
{
  int entry = MIN (merge->palette->count, BL_MAX_COLOURS - 1);

  while (entry >= 0 && merge->taken[entry])
    entry--;
  if (entry < 0)
    return NO_ENTRY;
  merge->palette->count = MAX (merge->palette->count, entry + 1);
  merge->palette->colours[entry] = colour;
  merge->taken[entry] = TRUE;
  return entry;
}

/* Gives the shown colours, or the others, exact entries if all of them fit. */
static gboolean
place_exactly (Merge *merge, gboolean is_shown)
{
  int missing = 0;

  for (guint i = 0; i < merge->requests->len; i++)
    {
      Request *request = &g_array_index (merge->requests, Request, i);

      if (request->is_shown != is_shown || request->is_duplicate)
        continue;
      request->entry = find_entry (merge, request->colour, NULL);
      if (request->entry != NO_ENTRY)
        merge->taken[request->entry] = TRUE;
      else if (++missing > BL_MAX_COLOURS)
        break;
    }
  if (missing > count_free_entries (merge))
    return FALSE;
  for (guint i = 0; i < merge->requests->len; i++)
    {
      Request *request = &g_array_index (merge->requests, Request, i);

      if (request->is_shown == is_shown && !request->is_duplicate && request->entry == NO_ENTRY)
        request->entry = add_entry (merge, request->colour);
    }
  return TRUE;
}

static void
place_duplicates (Merge *merge)
{
  gboolean claimed[BL_MAX_COLOURS] = { 0 };

  for (guint i = 0; i < merge->requests->len; i++)
    if (g_array_index (merge->requests, Request, i).entry != NO_ENTRY)
      claimed[g_array_index (merge->requests, Request, i).entry] = TRUE;
  for (guint i = 0; i < merge->requests->len; i++)
    {
      Request *request = &g_array_index (merge->requests, Request, i);

      if (!request->is_duplicate)
        continue;
      request->entry = find_entry (merge, request->colour, claimed);
      if (request->entry == NO_ENTRY)
        request->entry = add_entry (merge, request->colour);
      if (request->entry != NO_ENTRY)
        claimed[request->entry] = merge->taken[request->entry] = TRUE;
    }
}

static liq_color
to_liq (BlColour colour)
{
  return (liq_color){ BL_RED (colour), BL_GREEN (colour), BL_BLUE (colour), G_MAXUINT8 };
}

/* Gives the colour that is nearest to black, or to white, an entry, unless one in use is near it. */
static void
add_extreme (Merge *merge, BlColour end, gboolean is_shown)
{
  Request *extreme = NULL;

  for (guint i = 0; i < merge->requests->len; i++)
    {
      Request *request = &g_array_index (merge->requests, Request, i);

      if (request->is_shown == is_shown
          && (extreme == NULL
              || bl_colour_distance (request->colour, end) < bl_colour_distance (extreme->colour, end)))
        extreme = request;
    }
  if (extreme == NULL || extreme->entry != NO_ENTRY)
    return;
  for (int i = 0; i < merge->palette->count; i++)
    if (merge->taken[i] && is_usable (merge, i)
        && bl_colours_are_near (merge->palette->colours[i], extreme->colour))
      return;
  extreme->entry = add_entry (merge, extreme->colour);
}

/* Fills the free entries with the colours that best stand for those without one. While shown colours lack an
 * entry, art that is not shown has no say. */
static void
add_reduced_colours (Merge *merge, gboolean is_for_shown)
{
  liq_attr *settings = liq_attr_create ();
  liq_histogram *histogram = liq_histogram_create (settings);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (liq_histogram_entry));
  liq_result *result = NULL;

  for (guint i = 0; i < merge->requests->len; i++)
    {
      const Request *request = &g_array_index (merge->requests, Request, i);
      liq_histogram_entry entry = { to_liq (request->colour), request->weight };

      if (request->entry == NO_ENTRY && (request->is_on_shown_art || !is_for_shown))
        g_array_append_val (wanted, entry);
    }
  liq_set_max_colors (settings, MAX (count_free_entries (merge), 2));
  if (liq_histogram_add_colors (histogram, settings, (liq_histogram_entry *) (gpointer) wanted->data,
                                (int) wanted->len, 0)
          == LIQ_OK
      && liq_histogram_quantize (histogram, settings, &result) == LIQ_OK)
    {
      const liq_palette *reduced = liq_get_palette (result);

      for (guint i = 0; i < reduced->count; i++)
        add_entry (merge, BL_COLOUR (reduced->entries[i].r, reduced->entries[i].g, reduced->entries[i].b));
      liq_result_destroy (result);
    }
  liq_histogram_destroy (histogram);
  liq_attr_destroy (settings);
}

/* Gives the request the nearest entry, and returns whether that changed its colour. */
static gboolean
take_nearest (const Merge *merge, Request *request)
{
  int least = G_MAXINT;

  request->entry = 0;
  for (int i = 0; i < merge->palette->count; i++)
    {
      int distance = bl_colour_distance (request->colour, merge->palette->colours[i]);

      if (distance < least && is_usable (merge, i))
        {
          least = distance;
          request->entry = i;
        }
    }
  return least != 0;
}

static void
place_requests (Merge *merge, const char *names, BlTask *task)
{
  guint changed = 0;
  guint changed_shown = 0;
  gboolean shown_fit = place_exactly (merge, TRUE);

  if (shown_fit && place_exactly (merge, FALSE))
    place_duplicates (merge);
  else if (count_free_entries (merge) > 0)
    {
      if (count_free_entries (merge) >= LEAST_ENTRIES_FOR_EXTREMES)
        {
          add_extreme (merge, 0x000000, !shown_fit);
          add_extreme (merge, 0xffffff, !shown_fit);
        }
      add_reduced_colours (merge, !shown_fit);
    }
  for (guint i = 0; i < merge->requests->len; i++)
    {
      Request *request = &g_array_index (merge->requests, Request, i);

      if (request->entry == NO_ENTRY && take_nearest (merge, request))
        {
          changed++;
          changed_shown += request->is_shown;
        }
    }
  if (changed > 0)
    bl_task_warn (task,
                  _ ("%s: the art needs more than the palette’s %d colours and was reduced; colours changed: "
                     "%u, in tiles that are in use: %u"),
                  names, BL_MAX_COLOURS, changed, changed_shown);
}

static void
rewrite_pixels (Merge *merge, const Source *source, BlArt *art)
{
  BlImage *image = bl_shared_edit (&art->image);
  const Request *request = NULL;
  guint32 last_key = 0;

  for (gsize i = 0; !source->keeps_indices && i < (gsize) image->width * image->height; i++)
    if (image->pixels[i] & BL_PIXEL_TRANSPARENT)
      image->pixels[i] = BL_PIXEL_TRANSPARENT;
    else
      {
        if (request == NULL || key_at (source, i) != last_key)
          request = find_request (merge, last_key = key_at (source, i));
        image->pixels[i] = request->entry;
      }
  g_clear_pointer (&art->colours, g_free);
  art->palette = *merge->palette;
}

void
bl_palette_merge (BlPalette *palette, BlArt *const *art, guint count, BlTask *task)
{
  bl_palette_merge_over (palette, NULL, art, count, task);
}

void
bl_palette_merge_over (BlPalette *palette, const gboolean *is_spare, BlArt *const *art, guint count,
                       BlTask *task)
{
  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (Request));
  g_autoptr (GHashTable) request_numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree Source *sources = g_new0 (Source, count);
  Merge merge = { .palette = palette, .requests = requests, .request_numbers = request_numbers };

  for (int i = 0; i < palette->count; i++)
    merge.taken[i] = is_spare == NULL || !is_spare[i];
  /* Art that a level shows has the first claim to its own indices. */
  for (int is_shown = TRUE; is_shown >= FALSE; is_shown--)
    for (guint i = 0; i < count; i++)
      {
        BlRect whole = { 0, 0, art[i]->image->width, art[i]->image->height };

        if ((art[i]->shown->len > 0) != is_shown)
          continue;
        sources[i].art = art[i];
        if (art[i]->colours == NULL)
          study_indexed (&merge, &sources[i]);
        if (sources[i].keeps_indices)
          continue;
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", art[i]->name);
        count_pixels (&merge, &sources[i], whole, FALSE);
        for (guint box = 0; box < art[i]->shown->len; box++)
          count_pixels (&merge, &sources[i],
                        bl_rect_intersect (g_array_index (art[i]->shown, BlRect, box), whole), TRUE);
      }
  place_requests (&merge, names->str, task);
  for (guint i = 0; i < count; i++)
    rewrite_pixels (&merge, &sources[i], art[i]);
}
