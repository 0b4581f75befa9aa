/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moves the cells whose roles make them actors or markers to layers of their own. */
#include "core/edit/mapping/mapper.h"

#include <glib/gi18n.h>

static gboolean
make_actor (BlMapper *mapper, const BlLayer *layer, BlPoint place, BlCell cell, BlRoles roles)
{
  BlLayer *actors = bl_mapper_provide_layer (mapper, _ ("Actors"), BL_LAYER_OBJECTS, layer);
  BlRect box = bl_project_cell_tile (mapper->project, cell)->box;

  if (actors == NULL)
    return FALSE;

  BlObject *object = bl_object_new (++mapper->last_object_id, BL_SHAPE_RECTANGLE);

  object->tile = (BlCell){ .tileset = cell.tileset, .tile = cell.tile, .flips = cell.flips };
  object->width = box.width;
  object->height = box.height;
  object->x = place.x * mapper->level->cell_width + cell.offset_x + layer->offset_x - actors->offset_x;
  object->y = (place.y + 1) * mapper->level->cell_height - box.height + cell.offset_y + layer->offset_y
              - actors->offset_y;
  object->visible = (roles & BL_HERO_ROLES) || !(roles & BL_ROLE_MARKER);
  g_ptr_array_add (actors->objects, object);
  if (roles & BL_STOCK_ROLES)
    bl_object_inherit_from_tile (object, bl_project_cell_tile (mapper->project, cell));
  bl_mapper_give_type (mapper, object, roles);
  return TRUE;
}

/* A marker among the scenery moves to a hidden layer, with its flags. */
static gboolean
hide_cell (const BlMapper *mapper, const BlLayer *layer, BlPoint place, BlCell cell)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: markers"), layer->name);
  BlLayer *markers = bl_mapper_provide_layer (mapper, name, BL_LAYER_TILES, layer);

  if (markers == NULL)
    return FALSE;
  cell.flags |= cell.ignores_defaults ? 0 : layer->flags;
  bl_grid_set (bl_layer_edit_grid (markers), place.x, place.y, cell);
  return TRUE;
}

void
bl_mapper_map_cells (BlMapper *mapper, BlLayer *layer, BlRoles layer_roles)
{
  BlRoles moving = BL_HERO_ROLES | BL_ACTOR_ROLES | (layer->is_marker ? 0 : BL_ROLE_MARKER);

  layer->flags |= layer_roles & BL_FLAG_ROLES;
  if (((layer_roles | mapper->all_tile_roles) & moving) == 0)
    return;
  for (int row = 0; row < mapper->level->height; row++)
    for (int column = 0; column < mapper->level->width; column++)
      {
        BlCell cell = bl_grid_get (layer->grid, column, row);
        BlRoles roles = layer_roles | bl_mapper_get_tile_roles (mapper, cell);
        gboolean has_moved = FALSE;

        if (bl_project_cell_tile (mapper->project, cell) == NULL)
          continue;
        if ((roles & BL_HERO_ROLES && !mapper->has_hero) || roles & BL_ACTOR_ROLES)
          has_moved = make_actor (mapper, layer, (BlPoint){ column, row }, cell, roles);
        else if (roles & BL_ROLE_MARKER && !layer->is_marker)
          has_moved = hide_cell (mapper, layer, (BlPoint){ column, row }, cell);
        if (has_moved)
          bl_grid_set (bl_layer_edit_grid (layer), column, row, (BlCell){ 0 });
      }
}
