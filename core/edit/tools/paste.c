/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/paste.h"

#include "core/base/error.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/tools/area-edits.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

gboolean
bl_tileset_has_boxes_of (const BlTileset *own, const BlTileset *other)
{
  if (own->tiles->len < other->tiles->len)
    return FALSE;
  for (guint id = 0; id < other->tiles->len; id++)
    if (memcmp (&bl_tileset_get_tile (own, id)->box, &bl_tileset_get_tile (other, id)->box, sizeof (BlRect))
        != 0)
      return FALSE;
  return TRUE;
}

/* Whether the colour could have got that entry when it joined the palette. A full palette gives it the
 * nearest. */
static gboolean
stands_for (const BlPalette *palette, int entry, BlColour colour)
{
  return palette->count < BL_MAX_COLOURS ? palette->colours[entry] == colour
                                         : bl_palette_is_nearest (palette, entry, colour);
}

static gboolean
is_same_picture (const BlArtTransfer *transfer, const BlImage *own, const BlImage *other)
{
  int seen[BL_MAX_COLOURS] = { 0 };

  if (own->width != other->width || own->height != other->height)
    return FALSE;
  for (gsize i = 0; i < (gsize) own->width * own->height; i++)
    {
      int *entry = &seen[other->pixels[i] & BL_PIXEL_INDEX];

      if ((own->pixels[i] ^ other->pixels[i]) & BL_PIXEL_TRANSPARENT)
        return FALSE;
      if (own->pixels[i] & BL_PIXEL_TRANSPARENT)
        continue;
      if (*entry != 0 && *entry != own->pixels[i] + 1)
        return FALSE;
      *entry = own->pixels[i] + 1;
    }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (seen[i] != 0
        && !stands_for (&transfer->project->palette, seen[i] - 1, transfer->source->palette.colours[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_same_art (const BlArtTransfer *transfer, const BlTileset *own, const BlTileset *other)
{
  if (own->sheet == other->sheet)
    return TRUE;
  if (own->source != NULL && g_strcmp0 (own->source, other->source) == 0)
    return own->sheet->width >= other->sheet->width && own->sheet->height >= other->sheet->height;
  return g_str_equal (own->name, other->name) && is_same_picture (transfer, own->sheet, other->sheet);
}

/* Returns the id of the project's tileset with the same art, or 0. Of several, the one with the same id wins,
 * and then the lowest. */
static guint
find_tileset (const BlArtTransfer *transfer, const BlTileset *other, gboolean needs_tiles)
{
  guint found = 0;

  for (guint id = 1; id <= BL_MAX_TILESETS; id++)
    {
      const BlTileset *own = bl_project_find_tileset (transfer->project, id);

      if (own != NULL && (found == 0 || id == other->id) && is_same_art (transfer, own, other)
          && (!needs_tiles || bl_tileset_has_boxes_of (own, other)))
        found = id;
    }
  return found;
}

static BlArt *
make_art (const BlImage *image, const BlPalette *palette, const char *name)
{
  BlArt *art = bl_art_new (image->width, image->height, FALSE);

  bl_image_copy_box (art->image, 0, 0, image, bl_image_bounds (image));
  art->palette = *palette;
  bl_set_string (&art->name, name);
  return art;
}

static guint
add_tileset (BlProject *project, const BlTileset *other, const BlPalette *palette, BlTask *task)
{
  BlTileset *tileset = bl_shared_copy (other);
  g_autoptr (BlArt) art = make_art (other->sheet, palette, other->name);
  g_autoptr (BlArt) unpainted =
      other->edits == NULL ? NULL : make_art (other->edits->unpainted, palette, other->name);

  bl_palette_merge (&project->palette, (BlArt *[]){ art, unpainted }, unpainted == NULL ? 1 : 2, task);
  bl_shared_set (&tileset->sheet, art->image);
  if (unpainted != NULL)
    bl_shared_set (&bl_tileset_edit_edits (tileset)->unpainted, unpainted->image);
  return bl_project_append_tileset (project, tileset);
}

gboolean
bl_project_has_capacity_for_tileset (const BlProject *project, const BlTileset *tileset, GError **error)
{
  return project->tilesets->len < BL_MAX_TILESETS
         || bl_fail (error, BL_ERROR_LIMIT, _ ("There is no room for tileset “%s”: a project can have %d"),
                     tileset->name, BL_MAX_TILESETS);
}

guint
bl_transfer_as_new_tileset (BlArtTransfer *transfer, guint id, GError **error)
{
  const BlTileset *tileset = bl_project_find_tileset (transfer->source, id);

  if (!bl_project_has_capacity_for_tileset (transfer->project, tileset, error))
    return 0;
  return add_tileset (transfer->project, tileset, &transfer->source->palette, transfer->task);
}

static guint
transfer_art (BlArtTransfer *transfer, guint id, gboolean needs_tiles, GError **error)
{
  guint8 *found = &transfer->ids[id];

  if (*found == 0)
    *found = find_tileset (transfer, bl_project_find_tileset (transfer->source, id), needs_tiles);
  if (*found == 0)
    *found = bl_transfer_as_new_tileset (transfer, id, error);
  return *found;
}

guint
bl_transfer_tileset (BlArtTransfer *transfer, guint id, GError **error)
{
  return transfer_art (transfer, id, TRUE, error);
}

guint
bl_transfer_sheet (BlArtTransfer *transfer, guint id, GError **error)
{
  return transfer_art (transfer, id, FALSE, error);
}

static BlCell
translate_cell (BlCell cell, BlPoint at, gconstpointer ids)
{
  cell.tileset = ((const guint8 *) ids)[cell.tileset];
  return cell;
}

static void
note_tileset (int column, int row, BlCell before, BlCell after, gpointer is_used)
{
  ((gboolean *) is_used)[after.tileset] = TRUE;
}

BlGrid *
bl_project_transfer_stamp (BlProject *project, const BlProject *source, const BlGrid *stamp, BlTask *task,
                           GError **error)
{
  gboolean is_used[BL_MAX_TILESETS + 1] = { 0 };
  BlArtTransfer transfer = { project, source, task };
  g_autoptr (BlGrid) empty = bl_grid_new (stamp->width, stamp->height);

  bl_grid_foreach_change (empty, stamp, note_tileset, is_used);
  for (guint id = 1; id <= BL_MAX_TILESETS; id++)
    if (is_used[id] && bl_project_find_tileset (source, id) != NULL
        && bl_transfer_tileset (&transfer, id, error) == 0)
      return NULL;

  BlGrid *transferred = bl_shared_copy (stamp);
  g_autoptr (BlSelection) painted = bl_selection_new_painted (stamp);

  bl_area_edit (transferred, painted, translate_cell, transfer.ids);
  return transferred;
}
