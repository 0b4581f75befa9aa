/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives the sheets of all maps their colours at once, so that the first map cannot use up the palette. */
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-match.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/palette/source-colours.h"
#include "core/formats/game-import/parts.h"
#include "core/formats/pictures/picture-reader.h"

#include <glib/gi18n.h>

#define NO_ENTRY (-1)

/* This is one try at fitting the sheets. The lists are in the order of the tilesets. */
typedef struct
{
  BlPalette palette;
  gboolean is_spare[BL_MAX_COLOURS];
  GPtrArray *art;
  GPtrArray *cycling; /* for each art, a BlImage of its pixels in cycles, with their new entries; or NULL */
  BlArt *by_id[BL_MAX_TILESETS + 1];
} Fit;

static void
clear_fit (Fit *fit)
{
  g_clear_pointer (&fit->art, g_ptr_array_unref);
  g_clear_pointer (&fit->cycling, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fit, clear_fit)

static int
find_equal_cycle (const BlPalette *palette, const BlPalette *own, BlCycle cycle)
{
  for (const BlCycle *other = palette->cycles; other < palette->cycles + palette->cycle_count; other++)
    if (other->last - other->first == cycle.last - cycle.first && other->milliseconds == cycle.milliseconds
        && other->reversed == cycle.reversed
        && memcmp (palette->colours + other->first, own->colours + cycle.first,
                   (cycle.last - cycle.first + 1) * sizeof (BlColour))
               == 0)
      return other->first;
  return NO_ENTRY;
}

static int
find_free_run (const Fit *fit, int from, int length)
{
  for (int entry = from, run = 0; entry < BL_MAX_COLOURS; entry++)
    {
      run = entry >= fit->palette.count || fit->is_spare[entry] ? run + 1 : 0;
      if (run == length)
        return entry - length + 1;
    }
  return NO_ENTRY;
}

/* Returns the first entry of the cycle in the project, which gets it if need be, or NO_ENTRY. */
static int
provide_cycle (Fit *fit, const BlPalette *own, BlCycle cycle)
{
  BlPalette *palette = &fit->palette;
  int length = cycle.last - cycle.first + 1;
  int first = find_equal_cycle (palette, own, cycle);

  if (first != NO_ENTRY || palette->cycle_count == BL_MAX_CYCLES)
    return first;
  first = find_free_run (fit, palette->count, length);
  first = first != NO_ENTRY ? first : find_free_run (fit, 0, length);
  if (first == NO_ENTRY)
    return NO_ENTRY;
  for (int i = 0; i < length; i++)
    {
      palette->colours[first + i] = own->colours[cycle.first + i];
      fit->is_spare[first + i] = FALSE;
    }
  palette->count = MAX (palette->count, first + length);
  palette->cycles[palette->cycle_count++] =
      (BlCycle){ first, first + length - 1, cycle.milliseconds, cycle.reversed };
  return first;
}

static BlImage *
place_cycles (Fit *fit, const BlTileset *tileset, const BlPalette *own, BlTask *task)
{
  const BlImage *sheet = tileset->sheet;
  BlImage *cycling = bl_image_new (sheet->width, sheet->height);
  guint64 counts[BL_MAX_COLOURS] = { 0 };
  BlPixel places[BL_MAX_COLOURS];

  bl_image_count_colours (sheet, counts);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      int cycle = counts[i] == 0 ? -1 : bl_palette_find_cycle (own, i);
      int first = cycle < 0 ? NO_ENTRY : provide_cycle (fit, own, own->cycles[cycle]);

      places[i] = first == NO_ENTRY ? BL_PIXEL_TRANSPARENT : first + i - own->cycles[cycle].first;
      if (cycle >= 0 && first == NO_ENTRY)
        bl_task_warn (task, _ ("tileset “%s”: the palette has no room for one of its colour cycles"),
                      tileset->name);
    }
  for (gsize i = 0; i < (gsize) sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      cycling->pixels[i] = places[sheet->pixels[i]];
  return cycling;
}

/* Without its indices, the art claims no entries for tiles that nothing shows. A map with a full palette may
 * have reduced the picture's colours for its own tiles, so they are taken from the file. */
static void
take_true_colours (BlArt *art, const BlTileset *tileset)
{
  g_autoptr (BlArt) file = tileset->source == NULL || art->palette.count < BL_MAX_COLOURS
                               ? NULL
                               : bl_picture_load (tileset->source, NULL, NULL);
  gboolean has_file = file != NULL && g_strcmp0 (file->source_digest, tileset->source_digest) == 0
                      && file->image->width == art->image->width && file->image->height == art->image->height;
  gsize count = (gsize) art->image->width * art->image->height;
  BlColour *colours = g_new (BlColour, count);

  for (gsize i = 0; i < count; i++)
    colours[i] = bl_art_colour_at (has_file ? file : art, i);
  art->colours = colours;
}

static void
list_art (Fit *fit, const BlProject *project, const BlNewSheets *sheets, gboolean keeps_indices, BlTask *task)
{
  fit->art = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_art_free);
  fit->cycling = bl_shared_list_new ();
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      const BlPalette *own = sheets->palettes[tileset->id];

      if (own == NULL)
        continue;

      BlArt *art = fit->by_id[tileset->id] = bl_art_new (1, 1, FALSE);
      BlImage *cycling = own->cycle_count == 0 ? NULL : place_cycles (fit, tileset, own, task);

      bl_shared_set (&art->image, tileset->sheet);
      bl_set_string (&art->name, tileset->name);
      art->palette = *own;
      if (!keeps_indices)
        take_true_colours (art, tileset);
      if (cycling != NULL)
        bl_art_leave_out (art, cycling);
      g_ptr_array_add (fit->art, art);
      g_ptr_array_add (fit->cycling, cycling);
    }
}

/* The entries of cycles are reserved meanwhile, or other art with one of their colours would cycle too. */
static void
merge (Fit *fit, BlTask *task)
{
  BlPalette before = fit->palette;

  for (int i = 0; i < before.count; i++)
    if (bl_palette_find_cycle (&before, i) >= 0)
      fit->palette.flags[i] |= BL_ENTRY_RESERVED;
  bl_palette_merge_over (&fit->palette, fit->is_spare, (BlArt **) fit->art->pdata, fit->art->len, task);
  memcpy (fit->palette.flags, before.flags, sizeof before.flags);
  for (guint i = 0; i < fit->art->len; i++)
    if (fit->cycling->pdata[i] != NULL)
      bl_art_put_back (fit->art->pdata[i], fit->cycling->pdata[i]);
}

typedef struct
{
  const BlProject *project;
  const Fit *fit;
  GHashTable *seen;
} Survey;

static void
show_box (const Fit *fit, guint tileset, BlRect box)
{
  if (fit->by_id[tileset] != NULL)
    g_array_append_val (fit->by_id[tileset]->shown, box);
}

static void
show_cell (int column, int row, BlCell before, BlCell cell, gpointer data)
{
  const Survey *survey = data;
  const BlTileset *tileset = bl_project_cell_tileset (survey->project, cell);
  const BlTile *tile = bl_project_cell_tile (survey->project, cell);

  if (tile == NULL || !g_hash_table_add (survey->seen, bl_cell_tile_key (cell)))
    return;
  if (tile->frames == NULL)
    show_box (survey->fit, cell.tileset, tile->box);
  for (guint i = 0; tile->frames != NULL && i < tile->frames->len; i++)
    show_box (survey->fit, cell.tileset,
              bl_tileset_get_tile (tileset, g_array_index (tile->frames, BlTileFrame, i).tile)->box);
}

static void
show_layer (Survey *survey, const BlLayer *layer)
{
  g_autoptr (BlGrid) empty =
      layer->grid == NULL ? NULL : bl_grid_new (layer->grid->width, layer->grid->height);

  if (empty != NULL && !layer->is_marker)
    bl_grid_foreach_change (empty, layer->grid, show_cell, survey);
  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    if (bl_layer_get_object (layer, i)->visible && !layer->is_marker)
      show_cell (0, 0, (BlCell){ 0 }, bl_layer_get_object (layer, i)->tile, survey);
}

static void
note_shown (const Fit *fit, const BlProject *project)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Survey survey = { project, fit, seen };

  for (guint i = 0; i < project->levels->len; i++)
    for (guint j = 0; j < bl_project_get_level (project, i)->layers->len; j++)
      show_layer (&survey, bl_level_get_layer (bl_project_get_level (project, i), j));
  for (guint i = 0; i < project->sprites->len; i++)
    for (guint j = 0; j < bl_project_get_sprite (project, i)->animations->len; j++)
      {
        const GArray *frames = bl_sprite_get_animation (bl_project_get_sprite (project, i), j)->frames;

        for (guint k = 0; k < frames->len; k++)
          show_box (fit, g_array_index (frames, BlFrame, k).tileset, g_array_index (frames, BlFrame, k).box);
      }
}

static void
begin (Fit *fit, const BlProject *project, const BlNewSheets *sheets, const BlPalette *first)
{
  *fit = (Fit){ first != NULL ? *first : project->palette };
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    fit->is_spare[i] = first != NULL ? bl_palette_find_cycle (first, i) < 0 : sheets->is_spare[i];
}

/* Returns whether all colours fit, those of unseen tiles too. Art keeps its indices where it can. */
static gboolean
fit_exactly (Fit *fit, const BlProject *project, const BlNewSheets *sheets, const BlPalette *first)
{
  g_autoptr (BlTask) trial = bl_task_new (NULL);

  begin (fit, project, sheets, first);
  list_art (fit, project, sheets, TRUE, trial);
  merge (fit, trial);
  return *bl_task_get_warnings (trial) == NULL;
}

/* Returns FALSE, and changes nothing, if the palette has no entry to match. */
static gboolean
match_sheets (BlProject *project, const BlNewSheets *sheets)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlPalette *own = sheets->palettes[bl_project_get_tileset (project, i)->id];

      if (own == NULL)
        continue;

      g_autoptr (BlArt) art = bl_art_new (1, 1, FALSE);

      bl_shared_set (&art->image, bl_project_get_tileset (project, i)->sheet);
      art->palette = *own;
      if (!bl_palette_match (&project->palette, art))
        return FALSE;

      BlTileset *tileset = bl_project_edit_tileset (project, i);

      bl_shared_set (&tileset->sheet, art->image);
      tileset->matches_palette = TRUE;
    }
  return TRUE;
}

void
bl_project_fit_sheets (BlProject *project, const BlNewSheets *sheets, const BlPalette *first, BlTask *task)
{
  g_auto (Fit) fit = { 0 };

  if (sheets->matches_palette && match_sheets (project, sheets))
    return;
  if (sheets->is_reduced || !fit_exactly (&fit, project, sheets, first))
    {
      clear_fit (&fit);
      begin (&fit, project, sheets, NULL);
      list_art (&fit, project, sheets, FALSE, task);
      note_shown (&fit, project);
      merge (&fit, task);
    }
  project->palette = fit.palette;
  for (guint i = 0; i < project->tilesets->len; i++)
    if (fit.by_id[bl_project_get_tileset (project, i)->id] != NULL)
      bl_shared_set (&bl_project_edit_tileset (project, i)->sheet,
                     fit.by_id[bl_project_get_tileset (project, i)->id]->image);
}
