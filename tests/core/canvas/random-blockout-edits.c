/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-blockout-edits.h"

#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/blockout/materials.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/stamp.h"
#include "core/model/level/prefab.h"

#define MOST_RULES 40

typedef struct
{
  GRand *dice;
  BlProject *project;
  guint materials; /* the tileset's index */
} Editor;

static int
roll (const Editor *editor, int count)
{
  return g_rand_int_range (editor->dice, 0, count);
}

static BlCell
roll_art (const Editor *editor)
{
  const BlTileset *art = bl_project_get_tileset (editor->project, 0);

  return (BlCell){ roll (editor, (int) art->tiles->len), art->id, roll (editor, 8) };
}

/* The first is never removed. */
static guint
roll_material (const Editor *editor)
{
  guint id = roll (editor, 3);

  return bl_project_get_material (editor->project, editor->materials, id, &(BlMaterial){ 0 }) ? id : 0;
}

static BlGrid *
roll_stamp (const Editor *editor, int width, int height)
{
  BlGrid *stamp = bl_grid_new (width, height);

  for (int i = 0; i < width * height; i++)
    bl_grid_set (stamp, i % width, i / width, roll (editor, 5) == 0 ? (BlCell){ 0 } : roll_art (editor));
  return stamp;
}

static BlSelection *
roll_area (const Editor *editor, const BlLevel *level, int side)
{
  return bl_selection_new_rect ((BlRect){ roll (editor, level->width) - 1, roll (editor, level->height) - 1,
                                          1 + roll (editor, side), 1 + roll (editor, side) });
}

static void
roll_variation (const Editor *editor, BlPrefab *prefab)
{
  const BlLevel *level = bl_project_get_level (editor->project, 0);
  BlLevel *variation =
      bl_level_new ("", 1 + roll (editor, 4), 1 + roll (editor, 3), level->cell_width, level->cell_height);
  g_autoptr (BlGrid) cells = roll_stamp (editor, variation->width, variation->height);

  bl_shared_set (&bl_level_insert_layer (variation, -1, bl_layer_new_tiles ("Piece", 1, 1))->grid, cells);
  g_ptr_array_set_size (prefab->variations, MIN (prefab->variations->len, 1));
  g_ptr_array_add (prefab->variations, variation);
}

static BlPrefab *
roll_prefab (const Editor *editor)
{
  GPtrArray *prefabs = editor->project->prefabs;

  if (prefabs->len == 0)
    {
      g_ptr_array_add (prefabs, bl_prefab_new (1, "Boulder"));
      roll_variation (editor, prefabs->pdata[0]);
    }
  return bl_project_edit_prefab (editor->project, roll (editor, (int) prefabs->len));
}

static void
roll_rule (const Editor *editor, BlAutoRule *rule)
{
  g_autoptr (BlGrid) stamp = roll_stamp (editor, 1 + roll (editor, 3), 1);

  for (int i = roll (editor, 4); i >= 0; i--)
    {
      BlMatch *match = &rule->pattern[roll (editor, BL_PATTERN_PLACES)];

      match->kind = roll (editor, BL_MATCH_EMPTY + 1);
      match->material = bl_match_names_material (*match) ? roll_material (editor) : 0;
    }
  rule->is_enabled = roll (editor, 8) != 0;
  rule->outside = roll (editor, 2) ? BL_OUTSIDE_NEAREST + roll (editor, 2) : (int) roll_material (editor);
  rule->flips = roll (editor, 4);
  rule->chance = roll (editor, 3) ? roll (editor, 40) : BL_ALWAYS;
  rule->offset = (BlPoint){ roll (editor, 5) - 2, roll (editor, 5) - 2 };
  rule->scatter = (BlPoint){ roll (editor, 2) * roll (editor, 30), roll (editor, 3) };
  bl_auto_rule_add_stamp (rule, editor->project, stamp);
  if (roll (editor, 4) == 0)
    rule->prefab = roll_prefab (editor)->id;
}

static void
edit_rules (const Editor *editor, BlAutoTiler *tiler)
{
  int count = (int) tiler->rules->len;
  int kind = count == 0 ? 0 : count > MOST_RULES ? 1 : roll (editor, 6);
  g_autoptr (BlGrid) stamp = roll_stamp (editor, 5, 3);
  BlAssistantOptions options = { roll_material (editor), roll (editor, 2) };
  g_autoptr (GPtrArray) made = bl_auto_rules_from_example (editor->project, stamp, roll (editor, 2), options);

  if (kind == 1)
    g_ptr_array_remove_index (tiler->rules, roll (editor, count));
  else if (kind == 2)
    bl_auto_tiler_take_rules (tiler, made, options.material, TRUE, NULL);
  else if (kind == 3)
    roll_rule (editor, bl_auto_tiler_edit_rule (tiler, roll (editor, count)));
  else
    roll_rule (editor,
               bl_auto_tiler_insert_rule (tiler, roll (editor, MIN (count, 4) + 1), bl_auto_rule_new ()));
}

static void
edit_materials (const Editor *editor)
{
  BlMaterial material = { "Mud", editor->project->palette.colours[roll (editor, 4)], roll (editor, 4),
                          roll (editor, 2) };
  guint id = roll_material (editor);

  if (!bl_project_get_material (editor->project, editor->materials, 2, &(BlMaterial){ 0 }))
    bl_project_add_material (editor->project, editor->materials, material, NULL);
  else if (id == 2)
    bl_project_remove_material (editor->project, editor->materials, id);
  else
    bl_project_set_material (editor->project, editor->materials, id, material);
}

static void
edit_auto_layer (const Editor *editor, const BlLevel *level, BlLayer *layer)
{
  BlProject *project = editor->project;
  g_autoptr (BlSelection) area = roll_area (editor, level, 12);
  int kind = roll (editor, 12);

  if (kind == 0)
    bl_layer_edit_auto_layer (layer)->seed = roll (editor, BL_MAX_AUTO_SEED);
  else if (kind == 1)
    roll_variation (editor, roll_prefab (editor));
  else if (kind == 2)
    bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), roll_art (editor).tile)->probability =
        roll (editor, 4);
  else if (kind < 6)
    bl_layer_give_back_cells (layer, kind == 3 ? NULL : area);
  else
    edit_rules (editor, bl_project_edit_auto_tiler (
                            project, bl_project_auto_tiler_index (project, layer->auto_layer->tiler)));
}

void
bl_random_blockout_edit (GRand *dice, BlProject *project)
{
  BlLevel *level = bl_project_edit_level (project, 0);
  const BlLayer *blockout = bl_level_find_blockout (project, level, NULL);
  guint id = blockout != NULL ? blockout->id : bl_project_start_blockout (project, 0, NULL);

  if (id == 0)
    return;

  BlLayer *layer = bl_level_edit_layer (level, bl_level_find_layer (level, id));
  Editor editor = { dice, project, bl_layer_find_materials (project, level, layer) };
  g_autoptr (GPtrArray) made = bl_level_list_auto_layers (level, id);
  g_autoptr (BlSelection) area = roll_area (&editor, level, roll (&editor, 2) ? 2 : 14);
  BlCell material = { roll_material (&editor), bl_project_get_tileset (project, editor.materials)->id };
  int kind = roll (&editor, 30);

  if (made->len == 0 || (kind == 0 && made->len == 1))
    bl_project_add_auto_layer (project, 0, id, 0, NULL);
  else if (kind == 1)
    edit_materials (&editor);
  else if (kind < 14)
    {
      const BlLayer *chosen = made->pdata[roll (&editor, (int) made->len)];

      edit_auto_layer (&editor, level, bl_level_edit_layer (level, bl_level_find_layer (level, chosen->id)));
    }
  else
    bl_area_set (bl_layer_edit_grid (layer), area, kind < 20 ? (BlCell){ 0 } : material);
}
