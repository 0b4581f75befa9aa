/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the sheet of a tileset of materials. */
#include "core/edit/blockout/materials.h"
#include "core/formats/tiled/convert/convert.h"

/* The materials are made in a project of their own, since the real one has no palette yet. */
BlArt *
bl_tiled_draw_materials (BlTiledTileset *tiled, GError **error)
{
  g_autoptr (BlProject) project = bl_project_new ();

  bl_project_add_blockout_tileset (project, tiled->part.name, tiled->tile_width, tiled->tile_height, NULL);
  for (guint id = 0; id < tiled->tiles->len; id++)
    {
      BlTiledTile *tile = tiled->tiles->pdata[id];

      if (bl_project_add_material (project, 0, (BlMaterial){ tile->part.name, tile->colour }, error) < 0)
        {
          g_prefix_error (error, "%s: %s: ", tiled->path, tiled->part.name);
          return NULL;
        }

      const BlTile *material = bl_tileset_get_tile (bl_project_get_tileset (project, 0), id);
      const BlProperty *name = bl_properties_get (material->properties, 0);

      tile->box = material->box;
      bl_properties_set (&tile->part.properties, name->name, name->type, name->value);
    }

  const BlArt drawn = { .image = bl_project_get_tileset (project, 0)->sheet, .palette = project->palette };
  BlArt *sheet = bl_tiled_new_sheet (tiled->part.name, drawn.image->width, drawn.image->height, NULL);

  for (int y = 0; y < drawn.image->height; y++)
    for (int x = 0; x < drawn.image->width; x++)
      bl_tiled_copy_pixel (sheet, x, y, &drawn, x, y);
  return sheet;
}
