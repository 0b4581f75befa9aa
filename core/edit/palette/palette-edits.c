/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/palette-edits.h"

#include "core/base/error.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>
#include <math.h>

#define HUE_GROUPS 8
#define GREY_SPREAD 24 /* red, green and blue that differ by less make a grey */
#define PROTECTED (BL_ENTRY_LOCKED | BL_ENTRY_RESERVED)

/* A range is entries that stay side by side: one alone, or a cycle. */
typedef struct
{
  int first;
  int length;
  gboolean is_pinned;
  int rank;
} Range;

void
bl_image_count_colours (const BlImage *image, guint64 *counts)
{
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (!(image->pixels[i] & BL_PIXEL_TRANSPARENT))
      counts[image->pixels[i] & BL_PIXEL_INDEX]++;
}

gboolean
bl_palette_is_nearest (const BlPalette *palette, int entry, BlColour colour)
{
  for (int i = 0; i < palette->count; i++)
    if (bl_colour_distance (colour, palette->colours[i])
            < bl_colour_distance (colour, palette->colours[entry])
        && !(palette->flags[i] & BL_ENTRY_RESERVED))
      return FALSE;
  return TRUE;
}

int
bl_palette_find_cycle (const BlPalette *palette, int entry)
{
  for (int i = 0; i < palette->cycle_count; i++)
    if (entry >= palette->cycles[i].first && entry <= palette->cycles[i].last)
      return i;
  return -1;
}

static gboolean
has_gradient (const BlProject *project, int entry)
{
  for (guint i = 0; i < project->levels->len; i++)
    for (int gradient = 0; gradient < bl_project_get_level (project, i)->gradient_count; gradient++)
      if (bl_project_get_level (project, i)->gradients[gradient].entry == entry)
        return TRUE;
  return FALSE;
}

void
bl_project_find_spare_colours (const BlProject *project, int tileset, gboolean *is_spare)
{
  const BlPalette *palette = &project->palette;
  guint64 counts[BL_MAX_COLOURS] = { 0 };

  for (int i = 0; i < (int) project->tilesets->len; i++)
    {
      const BlTileset *each = bl_project_get_tileset (project, i);

      if (i != tileset)
        bl_image_count_colours (each->sheet, counts);
      if (i != tileset && each->edits != NULL)
        bl_image_count_colours (each->edits->unpainted, counts);
    }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    is_spare[i] = counts[i] == 0 && palette->flags[i] == 0 && bl_palette_find_cycle (palette, i) < 0
                  && !has_gradient (project, i);
}

static void
renumber_pixels (BlImage *image, const int *places)
{
  for (BlPixel *pixel = image->pixels, *end = bl_image_row (image, image->height); pixel < end; pixel++)
    *pixel = (*pixel & ~BL_PIXEL_INDEX) | places[*pixel & BL_PIXEL_INDEX];
}

static void
renumber_art (BlProject *project, const int *places)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      BlTileset *tileset = bl_project_edit_tileset (project, i);

      renumber_pixels (bl_shared_edit (&tileset->sheet), places);
      if (tileset->edits != NULL)
        renumber_pixels (bl_shared_edit (&bl_tileset_edit_edits (tileset)->unpainted), places);
    }
}

static void
renumber_gradients (BlProject *project, const int *places)
{
  for (guint i = 0; i < project->levels->len; i++)
    for (int gradient = 0; gradient < bl_project_get_level (project, i)->gradient_count; gradient++)
      {
        int *entry = &bl_project_edit_level (project, i)->gradients[gradient].entry;

        if (*entry != BL_GRADIENT_BACKDROP)
          *entry = places[*entry];
      }
}

/* `order` lists the `count` entries that stay. For each of the others, `places` comes with the old number of
 * its replacement. It is left with every entry's new number. */
static void
rearrange (BlProject *project, const int *order, int count, int *places)
{
  const BlPalette before = project->palette;
  BlPalette *palette = &project->palette;
  int kept[BL_MAX_COLOURS];

  *palette = (BlPalette){ .count = count };
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    kept[i] = i < before.count ? -1 : i;
  for (int i = 0; i < count; i++)
    {
      palette->colours[i] = before.colours[order[i]];
      palette->flags[i] = before.flags[order[i]];
      kept[order[i]] = i;
    }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    places[i] = kept[i] >= 0 ? kept[i] : MAX (kept[places[i]], 0);
  for (int i = 0; i < before.cycle_count; i++)
    {
      BlCycle cycle = before.cycles[i];

      while (cycle.first < cycle.last && kept[cycle.first] < 0)
        cycle.first++;
      while (cycle.first < cycle.last && kept[cycle.last] < 0)
        cycle.last--;
      if (cycle.first < cycle.last)
        palette->cycles[palette->cycle_count++] =
            (BlCycle){ kept[cycle.first], kept[cycle.last], cycle.milliseconds, cycle.reversed };
    }
  renumber_art (project, places);
  renumber_gradients (project, places);
}

static GArray *
list_ranges (const BlPalette *palette)
{
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (Range));

  for (int entry = 0; entry < palette->count;)
    {
      Range range = { .first = entry };

      for (int last = entry; entry <= last && entry < palette->count; entry++, range.length++)
        {
          range.is_pinned |= (palette->flags[entry] & BL_ENTRY_RESERVED) != 0;
          for (int i = 0; i < palette->cycle_count; i++)
            if (palette->cycles[i].first == entry)
              last = MAX (last, palette->cycles[i].last);
        }
      g_array_append_val (ranges, range);
    }
  return ranges;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const Range *) a)->rank - ((const Range *) b)->rank;
}

/* Returns the index of the range that is pinned at `place`, or else of the first that fits before the next
 * pinned one, or -1. */
static int
choose_range (const GArray *ranges, int place, int count)
{
  int end = count;

  for (guint i = 0; i < ranges->len; i++)
    if (g_array_index (ranges, Range, i).is_pinned)
      end = MIN (end, g_array_index (ranges, Range, i).first);
  for (guint i = 0; i < ranges->len; i++)
    {
      const Range *range = &g_array_index (ranges, Range, i);

      if (range->is_pinned ? range->first == place : place + range->length <= end)
        return (int) i;
    }
  return -1;
}

static gboolean
lay_out (BlProject *project, GArray *ranges, int *places, GError **error)
{
  int order[BL_MAX_COLOURS] = { 0 };
  int count = project->palette.count;

  g_array_sort (ranges, compare_ranks);
  for (int place = 0; place < count;)
    {
      int chosen = choose_range (ranges, place, count);

      if (chosen < 0)
        return bl_fail (error, BL_ERROR_SETTING, _ ("A reserved entry is in the way of a cycle"));
      for (int i = 0; i < g_array_index (ranges, Range, chosen).length; i++)
        order[place++] = g_array_index (ranges, Range, chosen).first + i;
      g_array_remove_index (ranges, chosen);
    }
  rearrange (project, order, count, places);
  return TRUE;
}

int
bl_project_move_colour (BlProject *project, int from, int to, GError **error)
{
  g_autoptr (GArray) ranges = list_ranges (&project->palette);
  int places[BL_MAX_COLOURS] = { 0 };

  /* Ranks are twice the entries' numbers, so that the moved one can go between two. */
  for (guint i = 0; i < ranges->len; i++)
    {
      Range *range = &g_array_index (ranges, Range, i);
      gboolean is_moved = from >= range->first && from < range->first + range->length;

      range->is_pinned &= !is_moved;
      range->rank = 2 * (to < from ? range->first + range->length - 1 : range->first);
      if (is_moved)
        range->rank = 2 * to + (to < from ? -1 : 1);
    }
  return lay_out (project, ranges, places, error) ? places[from] : -1;
}

static int
rank_colour (BlColour colour)
{
  int red = BL_RED (colour);
  int green = BL_GREEN (colour);
  int blue = BL_BLUE (colour);
  int spread = MAX (red, MAX (green, blue)) - MIN (red, MIN (green, blue));
  double turns = atan2 (sqrt (3) * (green - blue), 2 * red - green - blue) / (2 * G_PI);
  int group = spread < GREY_SPREAD ? 0 : 1 + (int) lround ((turns + 1) * HUE_GROUPS) % HUE_GROUPS;

  return group * (bl_colour_distance (0, 0xffffff) + 1) + bl_colour_distance (0, colour);
}

gboolean
bl_project_sort_colours (BlProject *project, GError **error)
{
  g_autoptr (GArray) ranges = list_ranges (&project->palette);
  int places[BL_MAX_COLOURS] = { 0 };

  for (guint i = 0; i < ranges->len; i++)
    {
      Range *range = &g_array_index (ranges, Range, i);

      range->is_pinned |= i == 0;
      range->rank = rank_colour (project->palette.colours[range->first]);
    }
  return lay_out (project, ranges, places, error);
}

int
bl_palette_add_colour (BlPalette *palette, BlColour colour)
{
  if (palette->count == BL_MAX_COLOURS)
    return -1;
  palette->colours[palette->count] = colour;
  return palette->count++;
}

int
bl_palette_find_nearest (const BlPalette *palette, BlColour colour, int preferred, int excluded)
{
  int nearest = -1;
  int least = G_MAXINT;

  for (int i = 0; i < palette->count; i++)
    {
      int distance = 2 * bl_colour_distance (colour, palette->colours[i]) - (i == preferred);

      if (distance < least && i != excluded && !(palette->flags[i] & BL_ENTRY_RESERVED))
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

static int
find_last_reserved (const BlPalette *palette)
{
  int entry = palette->count - 1;

  while (entry >= 0 && !(palette->flags[entry] & BL_ENTRY_RESERVED))
    entry--;
  return entry;
}

gboolean
bl_project_remove_colour (BlProject *project, int entry, GError **error)
{
  const BlPalette *palette = &project->palette;
  int order[BL_MAX_COLOURS] = { 0 };
  int places[BL_MAX_COLOURS] = { 0 };

  places[entry] = bl_palette_find_nearest (palette, palette->colours[entry], -1, entry);
  if (palette->flags[entry] & PROTECTED)
    return bl_fail (error, BL_ERROR_SETTING, _ ("Entry %d is locked or reserved"), entry);
  if (entry < find_last_reserved (palette))
    return bl_fail (error, BL_ERROR_SETTING, _ ("Reserved entry %d would get another number"),
                    find_last_reserved (palette));
  if (has_gradient (project, entry))
    return bl_fail (error, BL_ERROR_SETTING, _ ("A gradient uses entry %d"), entry);
  if (places[entry] < 0)
    return bl_fail (error, BL_ERROR_SETTING, _ ("No other colour is left for the art"));
  for (int i = 0; i < palette->count - 1; i++)
    order[i] = i + (i >= entry);
  rearrange (project, order, palette->count - 1, places);
  return TRUE;
}

int
bl_project_remove_unused_colours (BlProject *project)
{
  int before = project->palette.count;
  int last_reserved = find_last_reserved (&project->palette);
  gboolean is_spare[BL_MAX_COLOURS];
  int order[BL_MAX_COLOURS] = { 0 };
  int places[BL_MAX_COLOURS] = { 0 };
  int count = 0;

  bl_project_find_spare_colours (project, -1, is_spare);
  for (int i = 0; i < before; i++)
    if (!is_spare[i] || i < last_reserved)
      order[count++] = i;
  if (count < before)
    rearrange (project, order, count, places);
  return before - count;
}

void
bl_palette_round (BlPalette *palette, const BlHardware *hardware)
{
  for (int i = 0; i < palette->count; i++)
    if (!(palette->flags[i] & BL_ENTRY_LOCKED))
      palette->colours[i] = bl_hardware_round_colour (hardware, palette->colours[i]);
}

static void
match_art (BlProject *project, const BlPalette *before)
{
  int places[BL_MAX_COLOURS];

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      int nearest = bl_palette_find_nearest (&project->palette, before->colours[i], i, -1);

      places[i] = before->flags[i] & BL_ENTRY_RESERVED ? i : MAX (nearest, 0);
    }
  renumber_art (project, places);
  renumber_gradients (project, places);
}

void
bl_project_take_palette (BlProject *project, const BlPalette *other, gboolean matches_art)
{
  const BlPalette before = project->palette;
  BlPalette *palette = &project->palette;

  palette->count = MAX (before.count, other->count);
  while (matches_art && palette->count > other->count && palette->flags[palette->count - 1] == 0)
    palette->colours[--palette->count] = 0;
  for (int i = 0; i < other->count; i++)
    if (!(palette->flags[i] & PROTECTED))
      palette->colours[i] = other->colours[i];
  if (other->cycle_count > 0)
    {
      palette->cycle_count = other->cycle_count;
      memcpy (palette->cycles, other->cycles, sizeof palette->cycles);
    }
  for (int i = palette->cycle_count - 1; i >= 0; i--)
    if (palette->cycles[i].last >= palette->count)
      bl_palette_remove_cycle (palette, i);
  if (matches_art)
    match_art (project, &before);
}

gboolean
bl_palette_set_cycle (BlPalette *palette, int index, BlCycle cycle, GError **error)
{
  if (index == BL_MAX_CYCLES)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A palette can have %d cycles"), BL_MAX_CYCLES);
  if (cycle.first < 0 || cycle.last <= cycle.first || cycle.last >= palette->count)
    return bl_fail (error, BL_ERROR_SETTING, _ ("A cycle needs at least two entries of the palette"));
  for (int i = 0; i < palette->cycle_count; i++)
    if (i != index && cycle.first <= palette->cycles[i].last && cycle.last >= palette->cycles[i].first)
      return bl_fail (error, BL_ERROR_SETTING, _ ("That overlaps the cycle of entries %d to %d"),
                      palette->cycles[i].first, palette->cycles[i].last);
  palette->cycles[index] = cycle;
  palette->cycle_count = MAX (palette->cycle_count, index + 1);
  return TRUE;
}

void
bl_palette_remove_cycle (BlPalette *palette, int index)
{
  palette->cycle_count--;
  for (int i = index; i < palette->cycle_count; i++)
    palette->cycles[i] = palette->cycles[i + 1];
  palette->cycles[palette->cycle_count] = (BlCycle){ 0 };
}
