/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-prefab-edits.h"

#include "core/edit/layers/level-edits.h"
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"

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

void
bl_random_prefab_edit (GRand *dice, BlProject *project)
{
  BlLevel *level = bl_project_edit_level (project, 0);
  int column = roll (dice, level->width - 8);
  int row = roll (dice, level->height - 8);
  int width = 1 + roll (dice, 8);
  g_autoptr (BlSelection) cells = bl_selection_new_rect ((BlRect){ column, row, width, 9 - width });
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
}
