/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/rule-sample.h"

#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/auto-tiling.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/tools/stamp.h"

#define SIDE 14

/* clang-format off */
static const char shape[SIDE][SIDE + 1] = {
  "..............",
  ".####...####..",
  ".####.........",
  ".#######....#.",
  ".#######..#.#.",
  ".##..###....#.",
  ".##..###....#.",
  ".#######......",
  ".#######..###.",
  "...###....###.",
  "..........###.",
  "####.....#####",
  "##############",
  "##############",
};
/* clang-format on */

BlProject *
bl_auto_rules_make_sample (const BlProject *project, guint tileset, guint material, const GPtrArray *rules,
                           gboolean shows_material)
{
  const BlTileset *materials = bl_project_get_tileset (project, tileset);
  g_autoptr (BlGrid) cells = bl_grid_new (SIDE, SIDE);

  for (int i = 0; i < SIDE * SIDE; i++)
    if (shape[i / SIDE][i % SIDE] == '#')
      bl_grid_set (cells, i % SIDE, i / SIDE, (BlCell){ material, materials->id });

  g_autoptr (BlProject) plain =
      bl_stamp_to_project (cells, project, materials->tile_width, materials->tile_height, (BlPoint){ 0 });
  BlProject *sample = bl_shared_copy (plain);

  g_ptr_array_set_size (sample->auto_tilers, 0);
  bl_project_add_auto_layer (sample, 0, bl_level_get_layer (bl_project_get_level (sample, 0), 0)->id, 0,
                             NULL);
  bl_auto_tiler_take_rules (bl_project_edit_auto_tiler (sample, 0), rules, material, TRUE, NULL);
  bl_level_edit_layer (bl_project_edit_level (sample, 0), 0)->is_marker = !shows_material;
  bl_project_update_auto_layers (&sample, plain);
  return sample;
}
