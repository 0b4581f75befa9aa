/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arena.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/stock-types.h"

#define COLUMNS 20
#define ROWS 12
#define FLOORS 4
#define SIDE 16
#define BUTTON 9

BlProject *
bl_test_arena_project (void)
{
  static const char *const tiles[] = { "name=red", "name=blue",
                                       "rules=when touching any if b < 0 do add 1 to b" };
  BlProject *project = bl_scene_of_crowd (4, 0);

  g_ptr_array_set_size (project->levels, 0);
  project->lives = BL_MAX_LIVES;
  for (guint i = BL_BEHAVIOUR_COUNT; i < bl_stock_types ()->len; i++)
    {
      BlActorType *type = bl_shared_copy (bl_stock_types ()->pdata[i]);

      type->sprite = 1;
      g_ptr_array_add (project->types, type);
    }
  for (int i = 0; i < 3; i++)
    bl_test_set_properties (
        &bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), BUTTON - 2 + i)->properties, tiles[i]);
  return project;
}

void
bl_test_set_properties (BlProperties **properties, const char *list)
{
  g_auto (GStrv) items = g_strsplit (list == NULL ? "" : list, ";", -1);

  for (GStrv item = items; *item != NULL; item++)
    {
      g_auto (GStrv) halves = g_strsplit (*item, "=", 2);

      bl_properties_set (properties, halves[0], BL_PROPERTY_STRING, halves[1]);
    }
}

BlObject *
bl_test_add_actor (BlLevel *level, const char *type, const char *properties, BlRect box)
{
  BlObject *object = bl_test_add_object (level, type == NULL ? "" : type, type != NULL, box);

  bl_test_set_properties (&object->properties, properties);
  return object;
}

static BlCell
choose_ground (BlArenaGround ground, int column, int row)
{
  BlCell cell = { (column + row) % 7, 1 };

  if (row == ROWS - 1 || (ground != BL_ARENA_OPEN && row % 3 == 2))
    return (BlCell){ ground == BL_ARENA_BUTTONS ? BUTTON : cell.tile, 1, .flags = BL_FLAG_SOLID };
  if (ground == BL_ARENA_HILLS && row % 3 == 1)
    cell.flags = column % 2 ? BL_FLAG_SLOPE_DOWN : BL_FLAG_SLOPE_UP;
  return cell;
}

void
bl_test_add_arena (BlProject *project, const BlArenaShape *shape)
{
  int columns = MAX (shape->columns, COLUMNS);
  BlLevel *level = bl_level_new (shape->name, columns, ROWS, SIDE, SIDE);
  BlGrid *ground = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", columns, ROWS))->grid;
  BlGrid *wall = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Wall", columns, ROWS))->grid;
  BlGrid *dots = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Dots", columns, ROWS))->grid;

  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < columns; column++)
      {
        bl_grid_set (ground, column, row, choose_ground (shape->ground, column, row));
        if (shape->ground == BL_ARENA_OPEN && row < 5)
          bl_grid_set (wall, column, row, (BlCell){ 10, 1 });
        else if (shape->ground == BL_ARENA_OPEN && (column + 2 * row) % 5 == 0)
          bl_grid_set (dots, column, row, (BlCell){ 11, 1 });
      }
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_set_properties (&level->properties, shape->properties);
  if (shape->hero != BL_SCENE_NO_HERO)
    bl_test_add_actor (level, "hero",
                       shape->hero == BL_SCENE_PLATFORMER ? "platformer=true;health=99" : "health=99",
                       (BlRect){ 150, 64, SIDE, SIDE });
  for (const BlArenaCast *cast = shape->casts; cast != shape->casts + G_N_ELEMENTS (shape->casts); cast++)
    for (int i = 0; i < cast->count; i++)
      {
        BlRect box = { 8 + i * (columns - 2) * SIDE / cast->count + 20 * (cast != shape->casts),
                       i % FLOORS * 3 * SIDE + (shape->ground == BL_ARENA_HILLS ? 0 : SIDE), SIDE, SIDE };

        bl_test_add_actor (level, cast->type, cast->properties, box)->tile.flips = i / FLOORS % 2;
      }
  g_ptr_array_add (project->levels, level);
}
