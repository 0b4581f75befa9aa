/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/reload-colours.h"

#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-match.h"
#include "core/edit/palette/palette-merge.h"
#include "core/model/art/sheet-edits.h"

#define NO_ENTRY (-1)

/* Maps each entry that the palette merge gave the new picture to the entry that it finally gets. */
typedef struct
{
  const BlPalette *before;
  const BlPalette *merged;
  gboolean is_spare[BL_MAX_COLOURS];
  guint64 old_pixels[BL_MAX_COLOURS];
  guint64 new_pixels[BL_MAX_COLOURS];
  int old_entries[BL_MAX_COLOURS]; /* the entry that most of its pixels had in the old sheet */
  int targets[BL_MAX_COLOURS];
  gboolean is_claimed[BL_MAX_COLOURS];
} Remap;

static void
find_old_entries (Remap *remap, const BlImage *old_sheet, const BlImage *sheet)
{
  g_autofree guint32 *votes = g_new0 (guint32, (gsize) BL_MAX_COLOURS * BL_MAX_COLOURS);

  for (int y = 0; y < MIN (old_sheet->height, sheet->height); y++)
    for (int x = 0; x < MIN (old_sheet->width, sheet->width); x++)
      {
        BlPixel was = bl_image_row (old_sheet, y)[x];
        BlPixel is = bl_image_row (sheet, y)[x];

        if ((was | is) <= BL_PIXEL_INDEX)
          votes[is * BL_MAX_COLOURS + was]++;
      }
  for (int entry = 0; entry < BL_MAX_COLOURS; entry++)
    {
      guint32 most = 0;

      remap->targets[entry] = remap->old_entries[entry] = NO_ENTRY;
      for (int old = 0; old < remap->before->count; old++)
        if (votes[entry * BL_MAX_COLOURS + old] > most)
          {
            most = votes[entry * BL_MAX_COLOURS + old];
            remap->old_entries[entry] = old;
          }
    }
}

static void
assign (Remap *remap, int entry, int target)
{
  if (remap->new_pixels[entry] == 0 || remap->targets[entry] != NO_ENTRY || remap->is_claimed[target])
    return;
  remap->targets[entry] = target;
  remap->is_claimed[target] = TRUE;
}

static gboolean
had_colour (const Remap *remap, int target, int entry)
{
  return target != NO_ENTRY && target < remap->before->count
         && remap->before->colours[target] == remap->merged->colours[entry];
}

static gboolean
is_released (const Remap *remap, int target)
{
  return target != NO_ENTRY && remap->is_spare[target] && remap->old_pixels[target] > 0;
}

/* Where the palette has a colour twice, pixels keep the entry that they had, because it may be in a cycle. */
static void
assign_old_colours (Remap *remap)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (remap, remap->old_entries[i], i))
      assign (remap, i, remap->old_entries[i]);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (remap, i, i))
      assign (remap, i, i);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int target = 0; had_colour (remap, i, i) && target < remap->before->count; target++)
      if (had_colour (remap, target, i) && !(remap->before->flags[target] & BL_ENTRY_RESERVED))
        assign (remap, i, target);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (remap, i, i) && remap->targets[i] == NO_ENTRY)
      remap->targets[i] = i;
}

static void
assign_new_colours (Remap *remap)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (is_released (remap, remap->old_entries[i]))
      assign (remap, i, remap->old_entries[i]);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int target = 0; target < remap->before->count; target++)
      if (is_released (remap, target))
        assign (remap, i, target);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int target = remap->before->count; target < BL_MAX_COLOURS; target++)
      assign (remap, i, target);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int target = 0; target < BL_MAX_COLOURS; target++)
      if (remap->is_spare[target])
        assign (remap, i, target);
}

static void
count_painted_pixels (const BlTileset *tileset, guint64 *counts)
{
  for (int y = 0; tileset->edits != NULL && y < tileset->sheet->height; y++)
    for (int x = 0; x < tileset->sheet->width; x++)
      if (bl_tileset_pixel_is_painted (tileset, x, y)
          && bl_image_row (tileset->sheet, y)[x] <= BL_PIXEL_INDEX)
        counts[bl_image_row (tileset->sheet, y)[x]]++;
}

void
bl_reload_merge_colours (const BlProject *project, guint index, BlArt *art, const BlImage *recalled,
                         BlPalette *palette, BlTask *task)
{
  const BlTileset *tileset = bl_project_get_tileset (project, index);

  *palette = project->palette;
  if (tileset->matches_palette && bl_palette_match (palette, art))
    return;

  guint64 kept_pixels[BL_MAX_COLOURS] = { 0 };
  const BlImage *old_sheet = bl_tileset_get_unpainted (tileset);
  BlPalette merged = project->palette;
  g_autofree Remap *remap = g_new0 (Remap, 1);

  remap->before = &project->palette;
  remap->merged = &merged;
  bl_project_find_spare_colours (project, (int) index, remap->is_spare);
  bl_image_count_colours (recalled, kept_pixels);
  count_painted_pixels (tileset, kept_pixels);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    remap->is_spare[i] &= kept_pixels[i] == 0;
  bl_palette_merge_over (&merged, remap->is_spare, &art, 1, task);

  BlImage *sheet = bl_shared_edit (&art->image);

  bl_image_count_colours (old_sheet, remap->old_pixels);
  bl_image_count_colours (sheet, remap->new_pixels);
  find_old_entries (remap, old_sheet, sheet);
  assign_old_colours (remap);
  assign_new_colours (remap);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (remap->new_pixels[i] > 0)
      {
        palette->colours[remap->targets[i]] = merged.colours[i];
        palette->count = MAX (palette->count, remap->targets[i] + 1);
      }
  for (gsize i = 0; i < (gsize) sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      sheet->pixels[i] = remap->targets[sheet->pixels[i]];
}
