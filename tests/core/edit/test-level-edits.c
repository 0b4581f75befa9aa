/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the edits of layers, playfields and levels. */
#include "core/base/size-limits.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#define SIDE 8
#define CELL 16

static const BlCell tile = { .tileset = 1, .tile = 1 };

/* Makes one level of empty tile layers, each named by a letter, with ids from 1. */
static BlProject *
make_project (const char *letters)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ SIDE, SIDE, .colours = 16 });
  BlLevel *level = bl_project_edit_level (project, 0);

  g_ptr_array_set_size (level->layers, 0);
  for (; *letters != '\0'; letters++)
    bl_level_insert_layer (level, -1, bl_layer_new_tiles ((char[]){ *letters, 0 }, SIDE, SIDE));
  return project;
}

/* The text lists the layers from bottom to top, with a bar between playfields. */
static void
assert_stack (const BlLevel *level, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint next = 0;

  for (guint playfield = 0; playfield < level->playfields->len; playfield++)
    {
      g_string_append (text, playfield > 0 ? "|" : "");
      for (; next < level->layers->len && bl_level_get_layer (level, next)->playfield == playfield; next++)
        g_string_append (text, bl_level_get_layer (level, next)->name);
    }
  ck_assert_str_eq (text->str, expected);
  ck_assert_uint_eq (next, level->layers->len);
}

static BlPlayfield *
edit_playfield (BlLevel *level, guint index)
{
  return &g_array_index (level->playfields, BlPlayfield, index);
}

START_TEST (layers_move_within_and_between_playfields)
{
  g_autoptr (BlProject) project = make_project ("abcd");
  BlLevel *level = bl_project_edit_level (project, 0);

  ck_assert (bl_level_isolate_layer (level, 2, NULL));
  assert_stack (level, "a|b|cd");
  edit_playfield (level, 1)->parallax_x = 0.5;
  bl_level_step_layer (level, 2, 1);
  assert_stack (level, "a||bcd");
  bl_level_step_layer (level, 2, 1);
  assert_stack (level, "a||cbd");
  bl_level_step_layer (level, 3, -1);
  assert_stack (level, "a|c|bd");
  ck_assert (!bl_level_can_step_layer (level, 4, 1) && !bl_level_can_step_layer (level, 1, -1));
  bl_level_move_layer (level, 4, 1, 0);
  assert_stack (level, "a|dc|b");
  bl_level_move_playfield (level, 1, 0);
  assert_stack (level, "dc|a|b");
  ck_assert (bl_level_get_playfield (level, 0)->parallax_x == 0.5);
  ck_assert_uint_eq (bl_project_duplicate_layer (project, 0, 4, NULL), 5);
  assert_stack (level, "dd 2c|a|b");
  bl_level_remove_layer (level, 5);
  bl_level_remove_playfield (level, 2);
  assert_stack (level, "dc|ab");
  bl_level_remove_playfield (level, 0);
  assert_stack (level, "dcab");
  ck_assert (bl_level_get_playfield (level, 0)->parallax_x == 1);
}
END_TEST

static const char *
get_property (const BlProject *project, guint level, guint layer, guint object, const char *name)
{
  const BlProperty *property = bl_properties_find (
      bl_layer_get_object (bl_level_get_layer (bl_project_get_level (project, level), layer), object)
          ->properties,
      name);

  return property == NULL ? "(none)" : property->value;
}

START_TEST (references_follow_copies_and_names)
{
  g_autoptr (BlProject) project = make_project ("");
  guint id = bl_project_add_layer (project, 0, 0, BL_LAYER_OBJECTS, NULL);
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autofree char *path_id = g_strdup_printf ("%u", bl_test_add_object (level, "", 0, (BlRect){ 0 })->id);
  BlObject *exit = bl_test_add_object (level, "exit", 0, (BlRect){ 0 });

  bl_properties_set (&exit->properties, "path", BL_PROPERTY_OBJECT, path_id);
  bl_properties_set (&exit->properties, "level", BL_PROPERTY_STRING, "Cave");
  bl_project_duplicate_layer (project, 0, id, NULL);
  ck_assert_str_eq (get_property (project, 0, 0, 1, "path"), path_id);
  ck_assert_str_ne (get_property (project, 0, 1, 1, "path"), path_id);
  ck_assert_uint_eq (g_ascii_strtoull (get_property (project, 0, 1, 1, "path"), NULL, 10),
                     bl_layer_get_object (bl_level_get_layer (level, 1), 0)->id);

  ck_assert (bl_project_add_level (project, 0, "Cave", 4, 4, NULL));
  ck_assert (bl_project_duplicate_level (project, 1, NULL));
  ck_assert_str_eq (bl_project_get_level (project, 2)->name, "Cave 2");
  ck_assert (!bl_project_rename_level (project, 1, "Cave 2", NULL)
             && !bl_project_rename_level (project, 1, "", NULL));

  g_autoptr (BlProject) snapshot = bl_shared_copy (project);

  ck_assert (bl_project_rename_level (project, 1, "Mine", NULL));
  ck_assert_str_eq (get_property (project, 0, 1, 1, "level"), "Mine");
  ck_assert_str_eq (get_property (snapshot, 0, 1, 1, "level"), "Cave");
  bl_project_move_level (project, 1, 2);
  ck_assert_uint_eq (bl_project_remove_level (project, 2), 2);
  ck_assert_str_eq (get_property (project, 0, 0, 1, "level"), "(none)");
}
END_TEST

START_TEST (resizing_keeps_the_anchored_part)
{
  static const int shifts[] = { 0, 3, 6 };
  int across = _i % 3;
  int down = _i / 3;
  g_autoptr (BlProject) project = bl_random_project (2, (BlRandomProject){ SIDE, SIDE, .colours = 16 });
  g_autoptr (BlTestPicture) before = bl_reference_level (project, 0);

  ck_assert (bl_project_resize_level (project, 0, SIDE + 6, SIDE - 6, across, down, NULL));

  g_autoptr (BlTestPicture) after = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) kept =
      bl_test_picture_cut (after, shifts[across] * CELL, 0, SIDE * CELL, 2 * CELL, 1);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (before, 0, shifts[down] * CELL, SIDE * CELL, 2 * CELL, 1);

  bl_assert_same_picture (kept, expected, "anchor %d, %d", across, down);
}
END_TEST

START_TEST (resizing_moves_objects_and_playfields_by_their_parallax)
{
  g_autoptr (BlProject) project = make_project ("ab");
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_project_add_layer (project, 0, 0, BL_LAYER_OBJECTS, NULL);
  bl_level_isolate_layer (level, 1, NULL);
  *edit_playfield (level, 0) = (BlPlayfield){ 0.5, 0.5, .repeat_width = 64 };
  bl_grid_set (bl_level_edit_layer (level, 0)->grid, 0, 0, tile);

  const BlObject *object = bl_test_add_object (level, "", 0, (BlRect){ 5, 6 });

  ck_assert (bl_project_resize_level (project, 0, SIDE + 4, SIDE + 4, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  ck_assert (bl_cell_equal (bl_grid_get (bl_level_get_layer (level, 0)->grid, 0, 2), tile));
  ck_assert (object->x == 5 + 4 * CELL && object->y == 6 + 4 * CELL);
}
END_TEST

START_TEST (limits_keep_the_project_loadable)
{
  g_autoptr (BlProject) project = make_project ("abcde");
  g_autoptr (GError) error = NULL;

  ck_assert (!bl_project_resize_level (project, 0, BL_MAX_LEVEL_SIDE, BL_MAX_LEVEL_SIDE, 0, 0, NULL));
  ck_assert (!bl_project_add_level (project, 0, "Flat", 1, 0, NULL));
  while (bl_project_add_layer (project, 0, 1, BL_LAYER_TILES, NULL) != 0)
    ;
  ck_assert_uint_eq (bl_project_get_level (project, 0)->layers->len, BL_MAX_LAYERS);
  ck_assert (bl_project_save (project, "full.blitloom", NULL));

  g_autoptr (BlProject) loaded = bl_project_load ("full.blitloom", NULL, &error);

  bl_assert_no_error (error);
  ck_assert_ptr_nonnull (loaded);
}
END_TEST

START_TEST (painting_starts_on_the_lowest_near_layer_that_takes_paint)
{
  g_autoptr (BlProject) project = make_project ("abcd");
  BlLevel *level = bl_project_edit_level (project, 0);

  ck_assert_uint_eq (bl_level_choose_paint_layer (level), 1);
  ck_assert (bl_level_isolate_layer (level, 1, NULL));
  edit_playfield (level, 0)->parallax_x = 0.5;
  ck_assert_uint_eq (bl_level_choose_paint_layer (level), 2);
  bl_level_edit_layer (level, 1)->locked = TRUE;
  bl_level_edit_layer (level, 2)->visible = FALSE;
  ck_assert_uint_eq (bl_level_choose_paint_layer (level), 4);
  bl_assert_contains (bl_layer_why_not_paintable (bl_level_get_layer (level, 1)), "locked");
  bl_assert_contains (bl_layer_why_not_paintable (bl_level_get_layer (level, 2)), "hidden");
  bl_level_remove_layer (level, 4);
  ck_assert_uint_eq (bl_level_choose_paint_layer (level), 1);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, painting_starts_on_the_lowest_near_layer_that_takes_paint);
  tcase_add_test (tests, layers_move_within_and_between_playfields);
  tcase_add_test (tests, references_follow_copies_and_names);
  tcase_add_loop_test (tests, resizing_keeps_the_anchored_part, 0, 9);
  tcase_add_test (tests, resizing_moves_objects_and_playfields_by_their_parallax);
  tcase_add_test (tests, limits_keep_the_project_loadable);
}
