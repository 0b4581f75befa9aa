/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests snapshots, undo, damage and the flags of cells. */
#include "core/edit/document.h"
#include "core/model/level/tile-placement.h"
#include "core/model/project/damage.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

static const BlRandomProject shapes[] = {
  { .width = 20, .height = 15, .colours = 16, .scenery_layers = 3 },
  { .width = 40, .height = 35, .colours = 200, .cell_width = 8, .cell_height = 8, .scenery_layers = 2 },
  { .width = 9, .height = 12, .colours = 4, .cell_width = 24, .cell_height = 10, .scenery_layers = 4 },
};

static BlGrid *
edit_grid (BlProject *project, guint layer)
{
  return bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), layer));
}

static const BlGrid *
get_grid (const BlProject *project, guint layer)
{
  return bl_level_get_layer (bl_project_get_level (project, 0), layer)->grid;
}

START_TEST (any_area_equals_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_project (_i, shapes[_i]);
  g_autoptr (BlTestPicture) whole = bl_reference_level (project, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (int round = 0; round < 200; round++)
    {
      BlRect area = { g_rand_int_range (random, 0, whole->width), g_rand_int_range (random, 0, whole->height),
                      g_rand_int_range (random, 1, 70), g_rand_int_range (random, 1, 70) };
      g_autoptr (BlImage) image = bl_level_draw (project, bl_project_get_level (project, 0), area);
      g_autoptr (BlTestPicture) expected =
          bl_test_picture_cut (whole, area.x, area.y, area.width, area.height, 1);
      g_autoptr (BlTestPicture) actual = bl_test_picture_new (area.width, area.height);

      for (int i = 0; i < area.width * area.height; i++)
        if (!(image->pixels[i] & BL_PIXEL_TRANSPARENT))
          actual->pixels[i] = BL_TEST_OPAQUE | project->palette.colours[image->pixels[i]];
      bl_assert_same_picture (actual, expected, "round %d", round);
    }
}
END_TEST

static gboolean
is_damaged (const GArray *damage, int x, int y)
{
  for (guint i = 0; i < damage->len; i++)
    if (bl_rect_contains (g_array_index (damage, BlDamage, i).area, x, y))
      return TRUE;
  return FALSE;
}

START_TEST (damage_covers_every_changed_pixel)
{
  g_autoptr (BlProject) project = bl_random_project (_i, shapes[_i]);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (int round = 0; round < 20; round++)
    {
      g_autoptr (BlProject) before = bl_shared_ref (project);

      bl_grid_set (edit_grid (bl_shared_edit (&project), round % 3),
                   g_rand_int_range (random, 0, shapes[_i].width),
                   g_rand_int_range (random, 0, shapes[_i].height), bl_random_cell (random, before));

      g_autoptr (GArray) damage = bl_level_find_damage (before, project, 0);
      g_autoptr (BlTestPicture) was = bl_reference_level (before, 0);
      g_autoptr (BlTestPicture) now = bl_reference_level (project, 0);

      ck_assert_uint_eq (damage->len, 1);
      for (int i = 0; i < now->width * now->height; i++)
        if (was->pixels[i] != now->pixels[i] && !is_damaged (damage, i % now->width, i / now->width))
          ck_abort_msg ("round %d misses pixel %d", round, i);
    }
}
END_TEST

START_TEST (a_hidden_layer_damages_everything)
{
  g_autoptr (BlProject) before = bl_random_project (1, shapes[0]);
  g_autoptr (BlProject) after = bl_shared_copy (before);

  bl_level_edit_layer (bl_project_edit_level (after, 0), 1)->visible = FALSE;
  ck_assert_ptr_null (bl_level_find_damage (before, after, 0));
}
END_TEST

START_TEST (a_stroke_is_one_step_and_shares_what_it_left_alone)
{
  g_autoptr (BlProject) original = bl_random_project (1, shapes[1]);
  g_autoptr (BlDocument) document = bl_document_new (original);
  const BlCell painted = { .tileset = 2, .tile = 3, .offset_x = -5 };

  bl_grid_set (edit_grid (bl_document_begin (document, "Paint"), 0), 1, 1, painted);
  bl_document_show (document);

  g_autoptr (BlProject) midway = bl_shared_ref (bl_document_get_project (document));

  bl_grid_set (edit_grid (bl_document_edit (document), 0), 2, 1, painted);
  bl_document_commit (document);

  const BlProject *edited = bl_document_get_project (document);

  ck_assert (bl_cell_equal (bl_grid_get (get_grid (edited, 0), 2, 1), painted));
  ck_assert (!bl_cell_equal (bl_grid_get (get_grid (midway, 0), 2, 1), painted));
  ck_assert (!bl_cell_equal (bl_grid_get (get_grid (original, 0), 1, 1), painted));
  ck_assert_ptr_eq (get_grid (edited, 0)->chunks[1], get_grid (original, 0)->chunks[1]);
  ck_assert (bl_document_is_modified (document));
  ck_assert_str_eq (bl_document_get_undo_label (document), "Paint");

  bl_document_undo (document);
  ck_assert_ptr_eq (bl_document_get_project (document), original);
  ck_assert (!bl_document_is_modified (document));
  ck_assert_ptr_null (bl_document_get_undo_label (document));
  bl_document_redo (document);
  ck_assert_ptr_eq (bl_document_get_project (document), edited);
}
END_TEST

START_TEST (ids_stay_when_the_sheet_grows_wider)
{
  g_autoptr (BlImage) narrow = bl_image_new (32, 32);
  g_autoptr (BlImage) wide = bl_image_new (48, 32);
  g_autoptr (BlTileset) tileset = bl_tileset_new ("tiles", narrow, 16, 16);

  ck_assert (bl_tileset_cut (tileset, NULL));
  bl_shared_set (&tileset->sheet, wide);
  ck_assert (bl_tileset_cut (tileset, NULL));
  ck_assert_uint_eq (tileset->tiles->len, 6);
  ck_assert_int_eq (bl_tileset_get_tile (tileset, 2)->box.x, 0);
  ck_assert_int_eq (bl_tileset_get_tile (tileset, 2)->box.y, 16);
  ck_assert_int_eq (bl_tileset_get_tile (tileset, 4)->box.x, 32);
}
END_TEST

START_TEST (a_cell_adds_to_its_defaults_or_ignores_them)
{
  g_autoptr (BlProject) project = bl_random_project (1, shapes[0]);
  BlLayer *layer = bl_level_edit_layer (bl_project_edit_level (project, 0), 0);
  BlCell cell = { .tileset = 1, .flips = BL_FLIP_HORIZONTAL, .flags = BL_FLAG_CLOSE };

  layer->flags = BL_FLAG_LADDER;
  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 0)->flags = BL_FLAG_SLOPE_UP;
  ck_assert_uint_eq (bl_project_cell_flags (project, layer, cell),
                     BL_FLAG_CLOSE | BL_FLAG_LADDER | BL_FLAG_SLOPE_DOWN);
  cell.ignores_defaults = TRUE;
  ck_assert_uint_eq (bl_project_cell_flags (project, layer, cell), BL_FLAG_CLOSE);
  ck_assert_uint_eq (bl_project_cell_flags (project, layer, (BlCell){ 0 }), 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, any_area_equals_the_plain_redraw, 0, G_N_ELEMENTS (shapes));
  tcase_add_loop_test (tests, damage_covers_every_changed_pixel, 0, G_N_ELEMENTS (shapes));
  tcase_add_test (tests, a_hidden_layer_damages_everything);
  tcase_add_test (tests, a_stroke_is_one_step_and_shares_what_it_left_alone);
  tcase_add_test (tests, ids_stay_when_the_sheet_grows_wider);
  tcase_add_test (tests, a_cell_adds_to_its_defaults_or_ignores_them);
}
