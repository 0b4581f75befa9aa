/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Areas on several layers, pieces and prefabs. Their links are played in engine/game/test-prefab-links.c. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/document.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "core/edit/sound/sound-edits.h"
#include "core/edit/tools/replace-tile.h"
#include "core/edit/tools/stamp.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/stock-types.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/project/project-file.h"
#include "core/model/level/tile-placement.h"
#include "core/model/level/tile-use.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

enum
{
  GROUND,
  FRONT,
  THINGS,
};

static const BlCell wall = { .tileset = 1, .tile = 1, .flags = BL_FLAG_SOLID };
static const BlCell vine = { .tileset = 1, .tile = 2, .offset_x = 12, .offset_y = -3 };
static const BlCell mirrored_vine = {
  .tileset = 1, .tile = 2, .flips = BL_FLIP_HORIZONTAL, .offset_x = -12, .offset_y = -3
};
static const BlRect hut = { 1, 1, 3, 2 };

static BlLevel *
add_level (BlProject *project, const char *name, int cell_side, const char *layers)
{
  BlLevel *level = bl_level_new (name, 12, 8, cell_side, cell_side);
  g_auto (GStrv) names = g_strsplit (layers, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    bl_level_insert_layer (level, -1,
                           g_str_equal (names[i], "Things") ? bl_layer_new_objects (names[i])
                                                            : bl_layer_new_tiles (names[i], 12, 8));
  g_ptr_array_add (project->levels, level);
  return level;
}

/* The hut has a wall, a vine and door 1. Switch 2 is outside it, and opens that door. Region 3 is all round
 * it. */
static BlProject *
make_project (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 1, 1, .colours = 8 });

  g_ptr_array_set_size (project->levels, 0);
  bl_project_add_stock_type (project, "door", NULL);
  bl_project_add_stock_type (project, "switch", NULL);

  BlLevel *level = add_level (project, "Home", 16, "Ground Front Things");

  bl_grid_set (bl_level_edit_layer (level, GROUND)->grid, 1, 2, wall);
  bl_grid_set (bl_level_edit_layer (level, FRONT)->grid, 1, 1, vine);
  bl_test_add_object (level, "door", 0, (BlRect){ 48, 32, 16, 16 });
  bl_properties_set (&bl_test_add_object (level, "switch", 0, (BlRect){ 160, 32, 16, 16 })->properties,
                     "target", BL_PROPERTY_OBJECT, "1");
  bl_test_add_object (level, "", 0, (BlRect){ 0, 0, 80, 64 });
  return project;
}

static BlLevelArea
on_all_layers (const BlLevel *level, const BlSelection *cells)
{
  return bl_level_area_on_all_layers (level, cells, bl_level_get_layer (level, 0)->id);
}

static BlLevel *
copy_hut (const BlProject *project)
{
  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);

  return bl_piece_copy (project, bl_project_get_level (project, 0),
                        on_all_layers (bl_project_get_level (project, 0), cells));
}

static const BlObject *
get_object (const BlLevel *level, guint layer, guint index)
{
  return bl_layer_get_object (bl_level_get_layer (level, layer), index);
}

#define assert_cell(level, layer, column, row, cell)                                                         \
  ck_assert_uint_eq (bl_cell_bits (bl_grid_get (bl_level_get_layer (level, layer)->grid, column, row)),      \
                     bl_cell_bits (cell))

static void
assert_layers (const BlLevel *level, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < level->layers->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", bl_level_get_layer (level, i)->name);
  ck_assert_str_eq (names->str, expected);
}

static BlProject *
save_and_load (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  ck_assert (bl_project_save (project, "saved.blitloom", NULL));

  BlProject *loaded = bl_project_load ("saved.blitloom", NULL, &error);

  bl_assert_no_error (error);
  return loaded;
}

START_TEST (an_area_moves_flips_and_goes_as_one)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);
  g_autoptr (BlSelection) moved = bl_selection_new_rect ((BlRect){ 5, 4, 3, 2 });

  bl_level_area_move (project, level, on_all_layers (level, cells), (BlPoint){ 4, 3 });
  assert_cell (level, GROUND, 1, 2, (BlCell){ 0 });
  assert_cell (level, GROUND, 5, 5, wall);
  assert_cell (level, FRONT, 5, 4, vine);
  ck_assert (get_object (level, THINGS, 0)->x == 112 && get_object (level, THINGS, 0)->y == 80);
  ck_assert (get_object (level, THINGS, 1)->x == 160 && get_object (level, THINGS, 2)->x == 0);

  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, on_all_layers (level, moved));

  bl_level_area_flip (project, level, on_all_layers (level, moved), ids, BL_FLIP_HORIZONTAL);
  assert_cell (level, FRONT, 5, 4, (BlCell){ 0 });
  assert_cell (level, FRONT, 7, 4, mirrored_vine);
  ck_assert (get_object (level, THINGS, 0)->x == 80
             && get_object (level, THINGS, 0)->tile.flips == BL_FLIP_HORIZONTAL);
  ck_assert (bl_properties_has_value (get_object (level, THINGS, 1)->properties, "target", "1"));

  ck_assert (bl_level_area_erase (project, level, on_all_layers (level, moved)));
  assert_cell (level, FRONT, 7, 4, (BlCell){ 0 });
  ck_assert_uint_eq (bl_level_get_layer (level, THINGS)->objects->len, 2);
  ck_assert (!bl_level_area_erase (project, level, on_all_layers (level, moved)));
  ck_assert_ptr_null (bl_piece_copy (project, level, on_all_layers (level, moved)));
}
END_TEST

START_TEST (a_flipped_piece_of_large_tiles_is_the_mirror_image)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = add_level (project, "Fine", 4, "Ground");
  BlFlip flip = _i == 0 ? BL_FLIP_HORIZONTAL : BL_FLIP_VERTICAL;
  g_autoptr (BlSelection) all = bl_selection_new_rect ((BlRect){ 0, 0, 12, 8 });

  bl_grid_set (bl_level_edit_layer (level, 0)->grid, 2, 4,
               (BlCell){ .tileset = 1, .offset_x = -5, .offset_y = 3 });

  g_autoptr (BlLevel) piece = bl_piece_copy (project, level, on_all_layers (level, all));
  g_autoptr (BlLevel) flipped = bl_piece_flip (project, piece, flip);
  g_autoptr (BlImage) before = bl_level_draw (project, level, bl_level_bounds (level));
  g_autoptr (BlImage) after = bl_level_draw (project, flipped, bl_level_bounds (level));

  ck_assert (!(bl_image_row (before, 10)[10] & BL_PIXEL_TRANSPARENT));
  for (int y = 0; y < 32; y++)
    for (int x = 0; x < 48; x++)
      if (bl_image_row (before, y)[x] != bl_image_row (after, _i == 0 ? y : 31 - y)[_i == 0 ? 47 - x : x])
        ck_abort_msg ("pixel %d, %d is not mirrored", x, y);
}
END_TEST

/* The tile is cut to 16 by 10 pixels, and the cells are 4 by 4. */
START_TEST (a_stamp_of_large_tiles_flips_and_turns_as_its_picture_does)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlGrid) stamp = bl_grid_new (12, 12);

  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 0)->box.height = 10;
  bl_grid_set (stamp, 3, 5, (BlCell){ .tileset = 1, .offset_x = -2, .offset_y = 1 });

  g_autoptr (BlProject) plain = bl_stamp_to_project (stamp, project, 4, 4, (BlPoint){ 0 });
  const BlLevel *level = bl_project_get_level (plain, 0);
  g_autoptr (BlGrid) changed =
      _i < 2 ? bl_stamp_flip (project, level, stamp, _i == 0 ? BL_FLIP_HORIZONTAL : BL_FLIP_VERTICAL)
             : bl_stamp_rotate (project, level, stamp, _i == 2);
  g_autoptr (BlProject) turned = bl_stamp_to_project (changed, project, 4, 4, (BlPoint){ 0 });
  g_autoptr (BlImage) before = bl_level_draw (plain, level, bl_level_bounds (level));
  g_autoptr (BlImage) after =
      bl_level_draw (turned, bl_project_get_level (turned, 0), bl_level_bounds (level));

  ck_assert (!(bl_image_row (before, 20)[20] & BL_PIXEL_TRANSPARENT));
  for (int y = 0; y < 48; y++)
    for (int x = 0; x < 48; x++)
      {
        const BlPoint places[] = { { 47 - x, y }, { x, 47 - y }, { 47 - y, x }, { y, 47 - x } };

        if (bl_image_row (before, y)[x] != bl_image_row (after, places[_i].y)[places[_i].x])
          ck_abort_msg ("pixel %d, %d is out of place", x, y);
      }
}
END_TEST

START_TEST (a_tile_too_large_for_an_offset_comes_back_after_two_flips)
{
  g_autoptr (BlProject) project = make_project ();
  const BlLevel *level = bl_project_get_level (project, 0);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  tileset->tile_width = bl_tileset_edit_tile (tileset, wall.tile)->box.width = 256;

  BlCell flipped = bl_cell_flip_about_middle (project, level, wall, BL_FLIP_HORIZONTAL);

  ck_assert (bl_cell_equal (bl_cell_flip_about_middle (project, level, flipped, BL_FLIP_HORIZONTAL), wall));
}
END_TEST

START_TEST (a_hidden_collision_layer_moves_along_unless_it_is_locked)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);

  bl_layer_make_hidden_marker (bl_level_edit_layer (level, GROUND));
  bl_level_edit_layer (level, GROUND)->locked = _i;
  bl_level_area_move (project, level, on_all_layers (level, cells), (BlPoint){ 4, 3 });
  assert_cell (level, FRONT, 5, 4, vine);
  assert_cell (level, GROUND, 1, 2, _i ? wall : (BlCell){ 0 });
  assert_cell (level, GROUND, 5, 5, _i ? (BlCell){ 0 } : wall);
}
END_TEST

START_TEST (hidden_locked_and_distant_layers_stay_out)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *front = bl_level_edit_layer (level, FRONT);

  front->visible = _i != 0;
  front->locked = _i == 1;
  if (_i == 2)
    {
      bl_level_isolate_layer (level, front->id, NULL);
      g_array_index (level->playfields, BlPlayfield, 1).parallax_x = 2;
    }

  g_autoptr (BlLevel) piece = copy_hut (project);

  assert_layers (piece, "Ground Things");
}
END_TEST

START_TEST (layers_are_found_by_name_or_added_in_order)
{
  static const char *const cases[][2] = {
    { "Front Things Ground", "Front Things Ground" },
    { "Sky Front Top", "Sky Ground Front Things Top" },
    { "Sky", "Sky Ground Front Things" },
  };
  g_autoptr (BlProject) project = make_project ();

  bl_level_edit_layer (bl_project_edit_level (project, 0), GROUND)->flags = BL_FLAG_HAZARD;

  g_autoptr (BlLevel) piece = copy_hut (project);
  BlLevel *level = add_level (project, "Away", 16, cases[_i][0]);

  ck_assert (bl_project_paint_piece (project, 1, piece, (BlPoint){ 6, 0 }, NULL));
  assert_layers (level, cases[_i][1]);

  int ground = bl_level_find_tile_layer_named (level, "Ground");

  assert_cell (level, ground, 6, 1, wall);
  assert_cell (level, bl_level_find_tile_layer_named (level, "Front"), 6, 0, vine);
  ck_assert_uint_eq (bl_level_get_layer (level, ground)->flags, _i == 0 ? 0 : BL_FLAG_HAZARD);
}
END_TEST

START_TEST (a_piece_whose_layers_are_all_new_is_aimed_by_the_playfield_that_it_will_join)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlLevel) piece = copy_hut (project);
  BlLevel *level = add_level (project, "Away", 16, "Sky Road");

  g_array_prepend_vals (level->playfields, &(BlPlayfield){ 0.5, 0.5 }, 1);
  bl_level_edit_layer (level, 1)->playfield = 1;
  ck_assert_str_eq (bl_piece_find_anchor (piece, level)->name, "Road");
  ck_assert (bl_project_paint_piece (project, 1, piece, (BlPoint){ 6, 0 }, NULL));
  ck_assert_uint_eq (bl_level_get_layer (level, bl_level_find_tile_layer_named (level, "Ground"))->playfield,
                     1);
}
END_TEST

START_TEST (cells_of_the_second_layer_of_a_name_go_to_the_second)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = add_level (project, "Twins", 16, "Tiles Sky Tiles Tiles");
  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);

  bl_grid_set (bl_level_edit_layer (level, 2)->grid, 1, 1, wall);

  g_autoptr (BlLevel) piece = bl_piece_copy (project, level, on_all_layers (level, cells));

  assert_layers (piece, "Tiles Tiles");
  ck_assert (bl_project_paint_piece (project, 1, piece, (BlPoint){ 6, 4 }, NULL));
  assert_cell (level, 0, 6, 4, (BlCell){ 0 });
  assert_cell (level, 2, 6, 4, wall);
}
END_TEST

START_TEST (painting_leaves_out_what_does_not_belong)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_test_add_object (level, "hero", 0, (BlRect){ 16, 16, 16, 16 });

  g_autoptr (BlLevel) piece = copy_hut (project);

  bl_level_edit_layer (level, FRONT)->locked = TRUE;
  bl_grid_set (bl_level_edit_layer (level, GROUND)->grid, 10, 5, vine);
  ck_assert (bl_project_paint_piece (project, 0, piece, (BlPoint){ 10, 5 }, NULL));
  assert_cell (level, GROUND, 10, 6, wall);
  assert_cell (level, GROUND, 10, 5, vine);
  assert_cell (level, FRONT, 10, 5, (BlCell){ 0 });
  /* The door is past the edge, and the level has its hero. */
  ck_assert_uint_eq (bl_level_get_layer (level, THINGS)->objects->len, 4);

  level = add_level (project, "Full", 16, "Ground");
  while (level->layers->len < BL_MAX_LAYERS)
    bl_level_insert_layer (level, -1, bl_layer_new_objects ("More"));

  g_autoptr (GError) error = NULL;

  ck_assert (!bl_project_paint_piece (project, 1, piece, (BlPoint){ 0 }, &error));
  bl_assert_contains (error->message, "64 layers");
}
END_TEST

START_TEST (with_other_cells_a_cell_stays_a_cell_and_a_foot_at_its_cell)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *large = add_level (project, "Large", 32, "Ground Front Things");
  BlLevel *small = add_level (project, "Small", 8, "Ground Front Things");
  g_autoptr (BlLevel) piece = copy_hut (project);
  BlCell far = { .tileset = 1, .offset_x = 30 };

  ck_assert (bl_project_paint_piece (project, 1, piece, (BlPoint){ 1, 1 }, NULL));
  assert_cell (large, GROUND, 1, 2, wall);

  BlPoint foot = bl_object_foot (bl_level_get_layer (large, THINGS), get_object (large, THINGS, 0));

  ck_assert (foot.x == 3 * 32 + 16 && foot.y == 3 * 32);
  bl_grid_set (bl_level_edit_layer (large, GROUND)->grid, 2, 2, far);

  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);
  g_autoptr (BlLevel) wide = bl_piece_copy (project, large, on_all_layers (large, cells));

  ck_assert (bl_project_paint_piece (project, 2, wide, (BlPoint){ 1, 1 }, NULL));
  far.offset_x = 15;
  assert_cell (small, GROUND, 2, 2, far);
}
END_TEST

START_TEST (a_clip_brings_its_art_and_types_to_another_project)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlLevel) piece = copy_hut (project);
  g_autoptr (BlProject) written = bl_piece_to_clip (project, piece, (BlPoint){ 1, 7 });
  g_autoptr (BlProject) clip = save_and_load (written);
  g_autoptr (BlProject) other = bl_random_project (2, (BlRandomProject){ 12, 8, .colours = 8 });
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlLevel) own =
      bl_project_transfer_piece (other, clip, bl_project_get_level (clip, 0), task, NULL);
  BlPoint corner;

  ck_assert (bl_clip_get_piece_corner (clip, &corner) && corner.x == 1 && corner.y == 7);
  ck_assert (!bl_clip_get_piece_corner (project, &corner));
  ck_assert (bl_project_paint_piece (other, 0, own, (BlPoint){ 0 }, NULL));

  const BlLevel *level = bl_project_get_level (other, 0);
  BlCell cell =
      bl_grid_get (bl_level_get_layer (level, bl_level_find_tile_layer_named (level, "Front"))->grid, 0, 0);
  const BlImage *sheet = bl_project_cell_tileset (other, cell)->sheet;
  const BlImage *original = bl_project_get_tileset (project, 0)->sheet;

  ck_assert (cell.tileset != 1 && cell.tile == vine.tile && cell.offset_x == vine.offset_x);
  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT)
        && other->palette.colours[sheet->pixels[i]] != project->palette.colours[original->pixels[i]])
      ck_abort_msg ("pixel %d has another colour", i);
  ck_assert (bl_object_is_actor (other, get_object (level, level->layers->len - 1, 0)));
}
END_TEST

START_TEST (prefabs_are_named_varied_and_saved)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlLevel) piece = copy_hut (project);
  g_autoptr (BlLevel) flipped = bl_piece_flip (project, piece, BL_FLIP_HORIZONTAL);
  guint id = bl_project_add_prefab (project, "Hut", piece, NULL);
  guint second = bl_project_add_prefab (project, "Shed", piece, NULL);

  ck_assert (!bl_project_add_prefab (project, "Hut", piece, NULL)
             && !bl_project_add_prefab (project, "", piece, NULL));
  ck_assert (!bl_project_rename_prefab (project, second, "Hut", NULL));
  ck_assert (bl_project_rename_prefab (project, id, "<Hut & co>", NULL));
  while (bl_project_add_variation (project, second, piece, NULL))
    ;
  ck_assert_uint_eq (bl_project_find_prefab (project, second)->variations->len, BL_MAX_VARIATIONS);
  bl_project_remove_prefab (project, second);
  ck_assert (bl_project_add_variation (project, id, flipped, NULL));

  g_autoptr (BlProject) loaded = save_and_load (project);
  const BlPrefab *prefab = bl_project_find_prefab (loaded, id);

  ck_assert (loaded->prefabs->len == 1 && loaded->levels->len == 1);
  ck_assert_str_eq (prefab->name, "<Hut & co>");
  assert_cell (bl_prefab_pick_variation (prefab, 0.49), FRONT, 0, 0, vine);
  assert_cell (bl_prefab_pick_variation (prefab, 0.5), FRONT, 2, 0, mirrored_vine);
  bl_project_remove_variation (loaded, id, 0);
  bl_project_remove_variation (loaded, id, 0);
  assert_cell (bl_prefab_pick_variation (bl_project_find_prefab (loaded, id), 0), FRONT, 2, 0, mirrored_vine);
}
END_TEST

START_TEST (a_damaged_prefab_is_refused)
{
  static const char *const cases[][2] = {
    { "<prefab id=\"1\" name=\"Hut\"/>", "has no variation" },
    { "<prefab id=\"1\">%s</prefab><prefab id=\"1\"/>", "two prefabs have the id 1" },
  };
  const char *level =
      "<level width=\"1\" height=\"1\" cell-width=\"8\" cell-height=\"8\"><playfield/></level>";
  g_autoptr (GString) text = g_string_new (cases[_i][0]);
  g_autoptr (GError) error = NULL;

  g_string_append (g_string_prepend (text, "<blitloom version=\"2\">"), "%s</blitloom>");
  g_string_replace (text, "%s", level, 0);
  bl_test_write_text ("damaged.blitloom", text->str);
  ck_assert_ptr_null (bl_project_load ("damaged.blitloom", NULL, &error));
  bl_assert_contains (error->message, cases[_i][1]);
}
END_TEST

static const BlLevel *
get_variation (const BlProject *project)
{
  return bl_prefab_get_variation (bl_project_get_prefab (project, 0), 0);
}

static const char *
get_rules (const BlProject *project)
{
  return bl_properties_find (get_object (get_variation (project), THINGS, 0)->properties, "rules")->value;
}

START_TEST (prefabs_follow_what_is_renamed_replaced_or_removed)
{
  g_autoptr (BlProject) project = make_project ();
  BlObject *door = bl_level_edit_object (bl_project_edit_level (project, 0), 1);

  door->sprite = bl_project_add_tile_sprite (project, "Plank", wall);
  bl_set_string (&door->name, "Gate");
  bl_properties_set (&door->properties, "rules", BL_PROPERTY_STRING,
                     "when touched by switch do play bang, hide layer Front, remove Gate, go to Home");

  g_autoptr (BlLevel) piece = copy_hut (project);

  bl_project_add_prefab (project, "Hut", piece, NULL);

  g_autofree guint *uses = bl_tileset_count_uses (project, 0);
  g_autoptr (GPtrArray) players = bl_project_list_sound_uses (project, BL_SOUND_EFFECT, "bang");

  ck_assert_uint_eq (uses[wall.tile], 2);
  ck_assert_str_eq (players->pdata[players->len - 1], "prefab “Hut”");
  bl_project_rename_type (project, "switch", "lever", NULL);
  bl_project_rename_type (project, "door", "portal", NULL);
  bl_project_rename_sound_in_rules (project, BL_SOUND_EFFECT, "bang", "thud");
  bl_project_rename_layer (project, 0, FRONT + 1, "Vines");
  bl_project_rename_object (project, 0, 1, "Exit");
  bl_project_rename_level (project, 0, "Start", NULL);
  ck_assert_str_eq (get_rules (project),
                    "when touched by lever do play thud, hide layer Vines, remove Gate, go to Start");
  assert_layers (get_variation (project), "Ground Vines Things");
  ck_assert_str_eq (get_object (get_variation (project), THINGS, 0)->type, "portal");

  bl_project_remove_type (project, "portal");
  bl_assert_contains (get_rules (project), "when signal open");
  bl_project_remove_sprite (project, project->sprites->len - 1);
  ck_assert_uint_eq (get_object (get_variation (project), THINGS, 0)->sprite, 0);
  bl_project_replace_tile (project, -1, 0, vine, wall);
  ck_assert_uint_eq (bl_grid_get (bl_level_get_layer (get_variation (project), FRONT)->grid, 0, 0).tile,
                     wall.tile);
  bl_project_remove_tileset (project, 0);
  assert_cell (get_variation (project), GROUND, 0, 1, (BlCell){ 0 });
  assert_cell (piece, GROUND, 0, 1, wall);
}
END_TEST

START_TEST (a_new_level_can_start_with_the_layers_of_another)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *model = bl_project_edit_level (project, 0);

  bl_level_isolate_layer (model, GROUND + 1, NULL);
  g_array_index (model->playfields, BlPlayfield, 0).parallax_x = 0.5;
  bl_level_edit_layer (model, FRONT)->flags = BL_FLAG_CLOSE;
  bl_properties_set (&model->properties, "remembers", BL_PROPERTY_BOOL, "true");
  bl_properties_set (&model->properties, "rules", BL_PROPERTY_STRING, "when it starts do remove Gate");
  add_level (project, "Second", 8, "Only");
  ck_assert (!bl_project_add_level_like (project, 1, 0, "Home", 40, 9, NULL));
  ck_assert (bl_project_add_level_like (project, 1, 0, "Third", 40, 9, NULL));

  g_autoptr (BlProject) loaded = save_and_load (project);
  const BlLevel *level = bl_project_get_level (loaded, 2);

  assert_layers (level, "Ground Front Things");
  ck_assert (level->width == 40 && level->cell_width == 16
             && bl_level_get_playfield (level, 0)->parallax_x == 0.5);
  ck_assert (bl_level_get_layer (level, FRONT)->flags == BL_FLAG_CLOSE
             && bl_level_get_layer (level, FRONT)->playfield == 1);
  ck_assert (bl_properties_count (level->properties) == 1
             && bl_properties_has_value (level->properties, "remembers", "true"));
  assert_cell (level, GROUND, 1, 2, (BlCell){ 0 });
  ck_assert_uint_eq (bl_level_get_layer (level, THINGS)->objects->len, 0);
  assert_cell (bl_project_get_level (loaded, 0), GROUND, 1, 2, wall);
}
END_TEST

/* Its one rule puts a tile on each cell of the blockout that has none above it. */
static BlDocument *
make_auto_tiled (BlCell grass, guint *blockout, guint *art)
{
  g_autoptr (BlProject) project = make_project ();
  BlDocument *document = bl_document_new (project);
  BlProject *edited = bl_document_begin (document, "Dress");
  guint blockout_id = bl_project_start_blockout (edited, 0, NULL);
  guint art_id = bl_project_add_auto_layer (edited, 0, blockout_id, 0, NULL);
  BlLevel *level = bl_project_edit_level (edited, 0);
  BlAutoTiler *tiler = bl_project_edit_auto_tiler (edited, 0);
  BlAutoRule *rule = bl_auto_tiler_insert_rule (tiler, -1, bl_auto_rule_new ());

  *blockout = bl_level_find_layer (level, blockout_id);
  *art = bl_level_find_layer (level, art_id);
  rule->pattern[bl_pattern_place (0, 0)].kind = BL_MATCH_FILLED;
  rule->pattern[bl_pattern_place (0, -1)].kind = BL_MATCH_EMPTY;
  g_array_append_val (rule->tiles, grass);
  bl_level_edit_layer (level, *blockout)->visible = FALSE;
  for (int i = 0; i < 3; i++)
    bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, *blockout)), (int[]){ 1, 2, 6 }[i],
                 (int[]){ 2, 2, 4 }[i], (BlCell){ .tileset = tiler->tileset });
  bl_document_commit (document);
  return document;
}

START_TEST (rules_dress_a_copied_blockout_afresh_and_handwork_comes_along)
{
  const BlCell grass = { .tileset = 1, .tile = 5 };
  guint blockout;
  guint art;
  g_autoptr (BlDocument) document = make_auto_tiled (grass, &blockout, &art);
  g_autoptr (BlSelection) cells = bl_selection_new_rect (hut);

  /* The handwork is a tile that the rule has too. */
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (
                   bl_project_edit_level (bl_document_begin (document, "Paint"), 0), art)),
               3, 1, grass);
  bl_document_commit (document);

  g_autoptr (BlLevel) piece = copy_hut (bl_document_get_project (document));
  BlProject *project = bl_document_begin (document, "Edit");
  BlLevel *level = bl_project_edit_level (project, 0);

  if (_i == 0)
    bl_level_area_move (project, level, on_all_layers (level, cells), (BlPoint){ 5, 3 });
  else if (_i == 1)
    ck_assert (bl_project_paint_piece (project, 0, piece, (BlPoint){ 6, 4 }, NULL));
  else
    ck_assert (bl_project_add_level_like (project, 0, 0, "Like", 12, 8, NULL)
               && bl_project_paint_piece (project, 1, piece, (BlPoint){ 6, 4 }, NULL));
  bl_document_commit (document);

  g_autoptr (BlProject) loaded = save_and_load (bl_document_get_project (document));
  const BlLevel *result = bl_project_get_level (loaded, _i == 2);

  /* In the first level, 6, 5 comes to lie under other ground, and so stays plain. */
  assert_cell (result, art, 6, 5,
               _i == 2 ? grass : (BlCell){ .tileset = bl_project_get_auto_tiler (loaded, 0)->tileset });
  assert_cell (result, art, 7, 5, grass);
  assert_cell (result, art, 8, 4, grass);
  assert_cell (result, art, 3, 1, _i == 1 ? grass : (BlCell){ 0 });
  ck_assert (!bl_auto_layer_is_by_hand (bl_level_get_layer (result, art)->auto_layer, 7, 5));
  ck_assert_int_eq (bl_auto_layer_is_by_hand (bl_level_get_layer (result, art)->auto_layer, 3, 1), _i == 1);

  /* A level without the rules gets the tiles as they were. */
  level = add_level (loaded, "Plain", 16, "Ground");
  ck_assert (bl_project_paint_piece (loaded, loaded->levels->len - 1, piece, (BlPoint){ 1, 1 }, NULL));
  ck_assert_uint_eq (level->layers->len, result->layers->len);
  assert_cell (level, art, 1, 2, grass);
  assert_cell (level, art, 3, 1, grass);
  ck_assert (bl_level_get_layer (level, blockout)->is_marker
             && !bl_piece_layer_is_generated (bl_level_get_layer (level, art)));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_area_moves_flips_and_goes_as_one);
  tcase_add_loop_test (tests, a_flipped_piece_of_large_tiles_is_the_mirror_image, 0, 2);
  tcase_add_loop_test (tests, a_stamp_of_large_tiles_flips_and_turns_as_its_picture_does, 0, 4);
  tcase_add_test (tests, a_tile_too_large_for_an_offset_comes_back_after_two_flips);
  tcase_add_loop_test (tests, a_hidden_collision_layer_moves_along_unless_it_is_locked, 0, 2);
  tcase_add_loop_test (tests, hidden_locked_and_distant_layers_stay_out, 0, 3);
  tcase_add_loop_test (tests, layers_are_found_by_name_or_added_in_order, 0, 3);
  tcase_add_test (tests, a_piece_whose_layers_are_all_new_is_aimed_by_the_playfield_that_it_will_join);
  tcase_add_test (tests, cells_of_the_second_layer_of_a_name_go_to_the_second);
  tcase_add_test (tests, painting_leaves_out_what_does_not_belong);
  tcase_add_test (tests, with_other_cells_a_cell_stays_a_cell_and_a_foot_at_its_cell);
  tcase_add_test (tests, a_clip_brings_its_art_and_types_to_another_project);
  tcase_add_test (tests, prefabs_are_named_varied_and_saved);
  tcase_add_loop_test (tests, a_damaged_prefab_is_refused, 0, 2);
  tcase_add_test (tests, prefabs_follow_what_is_renamed_replaced_or_removed);
  tcase_add_loop_test (tests, rules_dress_a_copied_blockout_afresh_and_handwork_comes_along, 0, 3);
  tcase_add_test (tests, a_new_level_can_start_with_the_layers_of_another);
}
