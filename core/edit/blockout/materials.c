/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/materials.h"

#include "core/base/error.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/unique-name.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>

#define NAME_PROPERTY "name"
#define INVISIBLE_PROPERTY "invisible"
#define SHEET_COLUMNS 16
#define NO_ENTRY (-1)

int
bl_project_add_blockout_tileset (BlProject *project, const char *name, int cell_width, int cell_height,
                                 GError **error)
{
  if (bl_project_next_tileset_id (project) == 0)
    {
      bl_fail (error, BL_ERROR_LIMIT, _ ("the project already has %d tilesets"), BL_MAX_TILESETS);
      return -1;
    }

  g_autofree char *unique = bl_make_unique_tileset_name (project, name);
  g_autoptr (BlImage) sheet = bl_image_new (cell_width, cell_height);
  BlTileset *tileset = bl_tileset_new (unique, sheet, cell_width, cell_height);

  tileset->is_blockout = TRUE;
  return bl_project_tileset_index (project, bl_project_append_tileset (project, tileset));
}

int
bl_project_find_blockout_tileset (const BlProject *project, int cell_width, int cell_height)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      if (tileset->is_blockout && tileset->tile_width == cell_width && tileset->tile_height == cell_height)
        return (int) i;
    }
  return -1;
}

static int
find_entry (const BlTileset *tileset, guint id)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, id);

  if (tile == NULL || bl_rect_is_empty (tile->box))
    return NO_ENTRY;
  return bl_image_row (tileset->sheet, tile->box.y)[tile->box.x] & BL_PIXEL_INDEX;
}

gboolean
bl_project_get_material (const BlProject *project, guint index, guint id, BlMaterial *material)
{
  const BlTileset *tileset = bl_project_get_tileset (project, index);
  int entry = find_entry (tileset, id);

  if (entry == NO_ENTRY)
    return FALSE;

  const BlTile *tile = bl_tileset_get_tile (tileset, id);
  const BlProperty *name = bl_properties_find (tile->properties, NAME_PROPERTY);

  *material = (BlMaterial){ name == NULL ? "" : name->value, project->palette.colours[entry], tile->flags,
                            bl_properties_has_value (tile->properties, INVISIBLE_PROPERTY, "true") };
  return TRUE;
}

static void
fill_box (BlTileset *tileset, BlRect box, BlPixel pixel)
{
  BlImage *sheet = bl_shared_edit (&tileset->sheet);

  for (int y = box.y; y < box.y + box.height; y++)
    bl_pixels_fill (bl_image_row (sheet, y) + box.x, box.width, pixel);
}

/* Entries that cycle, or are reserved, come last, and those of other materials before them. */
static int
find_nearest_entry (const BlPalette *palette, const BlTileset *tileset, guint id, BlColour colour)
{
  int farthest = bl_colour_distance (0, 0xffffff) + 1;
  int costs[BL_MAX_COLOURS] = { 0 };
  int nearest = 0;

  for (guint other = 0; other < tileset->tiles->len; other++)
    if (other != id && find_entry (tileset, other) != NO_ENTRY)
      costs[find_entry (tileset, other)] = farthest;
  for (int i = 0; i < palette->count; i++)
    {
      if (palette->flags[i] & BL_ENTRY_RESERVED || bl_palette_find_cycle (palette, i) >= 0)
        costs[i] = 2 * farthest;
      costs[i] += bl_colour_distance (palette->colours[i], colour);
      if (costs[i] < costs[nearest])
        nearest = i;
    }
  return nearest;
}

/* The material's pixels must be transparent, so that its `old` entry is spare unless other art has it. */
static int
provide_entry (BlProject *project, guint index, guint id, BlColour colour, int old)
{
  BlPalette *palette = &project->palette;
  gboolean is_spare[BL_MAX_COLOURS];

  for (int i = 0; i < palette->count; i++)
    if (palette->colours[i] == colour && !(palette->flags[i] & BL_ENTRY_RESERVED)
        && bl_palette_find_cycle (palette, i) < 0)
      return i;
  if (old != NO_ENTRY && old < palette->count)
    {
      bl_project_find_spare_colours (project, -1, is_spare);
      if (is_spare[old])
        {
          palette->colours[old] = colour;
          return old;
        }
    }

  int added = bl_palette_add_colour (palette, colour);

  return added >= 0 ? added
                    : find_nearest_entry (palette, bl_project_get_tileset (project, index), id, colour);
}

static void
paint_material (BlProject *project, guint index, guint id, BlColour colour, int old)
{
  BlTileset *tileset = bl_project_edit_tileset (project, index);
  BlRect box = bl_tileset_get_tile (tileset, id)->box;

  fill_box (tileset, box, BL_PIXEL_TRANSPARENT);
  fill_box (tileset, box, provide_entry (project, index, id, colour, old));
}

static void
describe_material (BlTileset *tileset, guint id, BlMaterial material)
{
  BlTile *tile = bl_tileset_edit_tile (tileset, id);
  g_autofree char *name = g_strdup (material.name); /* it may be the property's own value */

  tile->flags = material.flags;
  bl_properties_set (&tile->properties, NAME_PROPERTY, BL_PROPERTY_STRING, name);
  if (material.is_invisible)
    bl_properties_set (&tile->properties, INVISIBLE_PROPERTY, BL_PROPERTY_BOOL, "true");
  else
    bl_properties_remove (&tile->properties, INVISIBLE_PROPERTY);
}

static void
grow_sheet (BlTileset *tileset, BlRect box)
{
  BlRect bounds = bl_rect_union (bl_image_bounds (tileset->sheet), box);
  g_autoptr (BlImage) sheet = bl_image_new (bounds.width, bounds.height);

  bl_image_copy_box (sheet, 0, 0, tileset->sheet, bl_image_bounds (tileset->sheet));
  bl_shared_set (&tileset->sheet, sheet);
}

int
bl_project_add_material (BlProject *project, guint index, BlMaterial material, GError **error)
{
  const BlTileset *before = bl_project_get_tileset (project, index);
  int id = 0;

  while (find_entry (before, id) != NO_ENTRY)
    id++;

  BlRect box = { id % SHEET_COLUMNS * before->tile_width, id / SHEET_COLUMNS * before->tile_height,
                 before->tile_width, before->tile_height };

  if (id >= BL_MAX_MATERIALS || MAX (box.x + box.width, box.y + box.height) > BL_MAX_PICTURE_SIDE)
    {
      bl_fail (error, BL_ERROR_LIMIT, _ ("A blockout can have %d materials"), id);
      return -1;
    }

  BlTileset *tileset = bl_project_edit_tileset (project, index);

  grow_sheet (tileset, box);
  if (id == (int) tileset->tiles->len)
    bl_tileset_add_tile (tileset, box);
  bl_tileset_edit_tile (tileset, id)->box = box;
  describe_material (tileset, id, material);
  paint_material (project, index, id, material.colour, NO_ENTRY);
  return id;
}

void
bl_project_set_material (BlProject *project, guint index, guint id, BlMaterial material)
{
  int old = find_entry (bl_project_get_tileset (project, index), id);

  g_return_if_fail (old != NO_ENTRY);
  describe_material (bl_project_edit_tileset (project, index), id, material);
  if (project->palette.colours[old] != material.colour)
    paint_material (project, index, id, material.colour, old);
}

static BlCell
erase_material (BlCell cell, BlPoint at, gconstpointer key)
{
  return bl_cell_tile_key (cell) == key ? (BlCell){ 0 } : cell;
}

static void
erase_in_level (BlLevel *level, gconstpointer key)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->kind == BL_LAYER_TILES)
      {
        g_autoptr (BlGrid) grid = bl_shared_copy (bl_level_get_layer (level, i)->grid);
        g_autoptr (BlSelection) painted = bl_selection_new_painted (grid);

        if (bl_area_edit (grid, painted, erase_material, key))
          bl_shared_set (&bl_level_edit_layer (level, i)->grid, grid);
      }
}

void
bl_project_remove_material (BlProject *project, guint index, guint id)
{
  BlTileset *tileset = bl_project_edit_tileset (project, index);
  BlTile *tile = bl_tileset_edit_tile (tileset, id);

  for (guint i = 0; i < bl_project_count_maps (project); i++)
    erase_in_level (bl_project_edit_map (project, i), bl_tile_key (tileset->id, id));
  fill_box (tileset, tile->box, BL_PIXEL_TRANSPARENT);
  tile->box = (BlRect){ 0 };
  tile->flags = 0;
  g_clear_pointer (&tile->properties, bl_shared_unref);
}
