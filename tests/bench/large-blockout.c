/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/large-blockout.h"

#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/auto-tiling.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/blockout/materials.h"
#include "core/edit/tools/stamp.h"
#include "core/model/level/prefab.h"

#define ROCK 0
#define PREFAB 1
#define PREFAB_SIDE 4
#define PATH_TERRAIN 2
#define GRASS_TERRAIN 1

static void
add_rules (BlProject *project, guint blockout, GPtrArray *rules)
{
  bl_project_add_auto_layer (project, 0, blockout, 0, NULL);
  bl_auto_tiler_take_rules (bl_project_edit_auto_tiler (project, project->auto_tilers->len - 1), rules, ROCK,
                            TRUE, NULL);
  g_ptr_array_unref (rules);
}

static GPtrArray *
make_details (BlProject *project, const BlLevel *level)
{
  g_autoptr (BlGrid) sheet = bl_stamp_from_tileset (project, 0);
  g_autoptr (BlGrid) stamp = bl_stamp_pick (sheet, (BlRect){ 0, 0, PREFAB_SIDE, PREFAB_SIDE });
  GPtrArray *rules =
      bl_auto_rules_from_example (project, stamp, BL_EXAMPLE_ON_TOP, (BlAssistantOptions){ ROCK });
  BlAutoRule *boulders = bl_shared_copy (rules->pdata[0]);
  BlPrefab *prefab = bl_prefab_new (PREFAB, "Boulder");
  BlLevel *variation = bl_level_new ("", PREFAB_SIDE, PREFAB_SIDE, level->cell_width, level->cell_height);

  bl_shared_set (&bl_level_insert_layer (variation, -1, bl_layer_new_tiles ("", 1, 1))->grid, stamp);
  g_ptr_array_add (prefab->variations, variation);
  g_ptr_array_add (project->prefabs, prefab);
  boulders->prefab = PREFAB;
  g_ptr_array_insert (rules, 0, boulders);
  return rules;
}

guint
bl_large_project_add_blockout (BlProject **slot)
{
  g_autoptr (BlProject) before = bl_shared_ref (*slot);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  BlProject *project = bl_shared_edit (slot);
  guint id = bl_project_start_blockout (project, 0, NULL);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (level, bl_level_find_layer (level, id)));
  BlCell rock = { ROCK, bl_project_get_tileset (project, project->tilesets->len - 1)->id };

  for (int i = 0; i < level->width * level->height; i++)
    if (g_rand_boolean (dice))
      bl_grid_set (grid, i % level->width, i / level->width, rock);
  add_rules (
      project, id,
      bl_auto_rules_from_terrain (project, 0, PATH_TERRAIN, GRASS_TERRAIN, (BlAssistantOptions){ ROCK }));
  add_rules (project, id, make_details (project, level));
  bl_project_update_auto_layers (slot, before);
  return id;
}
