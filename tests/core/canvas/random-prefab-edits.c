/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-prefab-edits.h"

#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece-links.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "core/edit/types/stock-types.h"
#include "tests/support/suite.h"

typedef enum
{
  EDIT_MOVE,
  EDIT_FLIP,
  EDIT_ERASE,
  EDIT_PASTE,
  EDIT_SAVE,
  EDIT_VARY,
  EDIT_REMOVE,
  EDIT_ADD_LEVEL,
  EDIT_PAINT, /* and all the numbers up to the next */
  EDITS = EDIT_PAINT + 3,
} Edit;

static int
roll (GRand *dice, int count)
{
  return g_rand_int_range (dice, 0, count);
}

static BlObject *
add_object (GRand *dice, BlLevel *level, BlLayer *layer, BlRect cells, const char *type)
{
  int column = cells.x + roll (dice, cells.width);
  int row = cells.y + roll (dice, cells.height);
  BlObject *object = bl_level_add_shape (level, layer, BL_SHAPE_RECTANGLE,
                                         (BlRect){ column * level->cell_width, row * level->cell_height,
                                                   level->cell_width, level->cell_height });

  bl_set_string (&object->type, type);
  object->tile = (BlCell){ .tileset = 1, .tile = roll (dice, 4) };
  return object;
}

/* Puts a switch and a door among the cells. The switch has that door as its target, or none. */
static void
add_switch_and_door (GRand *dice, BlProject *project, BlLevel *level, BlRect cells)
{
  BlLayer *layer = bl_level_edit_object_layer (level, 0);

  if (layer == NULL)
    return;
  if (bl_project_type_index (project, "door") < 0)
    ck_assert (bl_project_add_stock_type (project, "door", NULL)
               && bl_project_add_stock_type (project, "switch", NULL));

  guint door = add_object (dice, level, layer, cells, "door")->id;

  bl_level_link_object (level, add_object (dice, level, layer, cells, "switch")->id, "target",
                        roll (dice, 2) * door);
}

static void
assert_links_lead_to_objects (const BlLevel *level)
{
  g_autoptr (BlIds) ids = bl_level_list_object_ids (level);
  guint count = 0;

  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++, count++)
    {
      const BlProperties *properties = bl_object_iterator_get (level, at)->properties;

      for (guint i = 0; i < bl_properties_count (properties); i++)
        if (bl_properties_get_reference (properties, i) != 0
            && !bl_ids_has (ids, bl_properties_get_reference (properties, i)))
          ck_abort_msg ("object %u links to nothing", bl_object_iterator_get (level, at)->id);
    }
  ck_assert_uint_eq (g_hash_table_size (ids), count);
}

void
bl_random_prefab_edit (GRand *dice, BlProject *project)
{
  BlLevel *level = bl_project_edit_level (project, 0);
  int column = roll (dice, level->width - 8);
  int row = roll (dice, level->height - 8);
  int width = 1 + roll (dice, 8);
  g_autoptr (BlSelection) cells = bl_selection_new_rect ((BlRect){ column, row, width, 9 - width });

  if (roll (dice, 3) == 0)
    add_switch_and_door (dice, project, level, cells->bounds);

  BlLevelArea area = bl_level_area_on_all_layers (
      level, cells, bl_level_get_layer (level, roll (dice, (int) level->layers->len))->id);
  g_autoptr (BlLevel) piece = bl_piece_copy (project, level, area);
  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, area);
  g_autofree char *name = bl_project_suggest_prefab_name (project);
  const BlPrefab *prefab = project->prefabs->len == 0
                               ? NULL
                               : bl_project_get_prefab (project, roll (dice, (int) project->prefabs->len));
  BlPoint corner = { row - 3, column + 6 };
  Edit edit = roll (dice, EDITS);

  if (piece == NULL)
    return;
  if (edit == EDIT_MOVE)
    bl_level_area_move (project, level, area, (BlPoint){ width - 4, row % 7 - 3 });
  else if (edit == EDIT_FLIP)
    bl_level_area_flip (project, level, area, ids, roll (dice, 2) ? BL_FLIP_HORIZONTAL : BL_FLIP_VERTICAL);
  else if (edit == EDIT_ERASE)
    bl_level_area_erase (project, level, area);
  else if (edit == EDIT_PASTE)
    bl_project_paint_piece (project, 0, piece, corner, NULL);
  else if (edit == EDIT_SAVE || prefab == NULL)
    bl_project_add_prefab (project, name, piece, NULL);
  else if (edit == EDIT_VARY)
    bl_project_add_variation (project, prefab->id, piece, NULL);
  else if (edit == EDIT_REMOVE && prefab->variations->len > 1)
    bl_project_remove_variation (project, prefab->id, 0);
  else if (edit == EDIT_REMOVE)
    bl_project_remove_prefab (project, prefab->id);
  else if (edit == EDIT_ADD_LEVEL)
    bl_project_add_level_like (project, 0, 0, name, width, width, NULL);
  else
    bl_project_paint_piece (project, 0, bl_prefab_pick_variation (prefab, g_rand_double (dice)), corner,
                            NULL);
  assert_links_lead_to_objects (level);
}
