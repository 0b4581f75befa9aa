/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests that tilesets, sprites and animations keep their ids, and that what names them needs no rewriting. */
#include "core/bake/bake.h"
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/document.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/tools/paste.h"
#include "core/formats/project/project-file.h"
#include "core/model/game/object-pose.h"
#include "core/model/level/tile-placement.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

/* A scene in which every third actor names an animation, and the others choose by their motion. One sprite
 * has no name that the game knows, so it falls back on any of its animations. */
static BlProject *
make_scene (void)
{
  BlProject *project =
      bl_random_scene (1, (BlRandomScene){ 20, 16, 4, .hero = BL_SCENE_TOP_DOWN, .actors = 18 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *layer = bl_level_edit_layer (level, level->layers->len - 1);
  BlSprite *odd = bl_project_edit_sprite (project, 1);

  for (guint i = 0; i < project->sprites->len; i++)
    g_array_append_vals (bl_sprite_add_animation (bl_project_edit_sprite (project, i), "dance")->frames,
                         &(BlFrame){ 1, { 0, 0, 5 + (int) i, 9 }, 100 }, 1);
  for (guint i = 0; i < odd->animations->len; i++)
    bl_sprite_edit_animation (odd, i)->name[0] = 'x';
  for (guint i = 0; i < layer->objects->len; i += 3)
    {
      BlObject *object = bl_layer_edit_object (layer, i);
      const BlSprite *sprite = bl_project_find_sprite (project, object->sprite);

      object->animation = sprite == NULL ? 0 : sprite->last_animation_id;
    }
  bl_test_add_object (level, "", odd->id, (BlRect){ 40, 40, 16, 16 });
  bl_test_add_object (level, "", 0, (BlRect){ 80, 40, 16, 16 })->tile = (BlCell){ .tileset = 2 };
  return project;
}

static const BlLayer *
get_actors (const BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);

  return bl_level_get_layer (level, level->layers->len - 1);
}

static BlProject *
save_and_load (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  ck_assert (bl_project_save (project, "saved", NULL));

  BlProject *loaded = bl_project_load ("saved", NULL, &error);

  bl_assert_no_error (error);
  return loaded;
}

static gboolean
are_same_images (const BlImage *a, const BlImage *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, sizeof (BlPixel) * a->width * a->height) == 0;
}

static void
assert_same_actors (const BlProject *project, const GPtrArray *objects, const BlProject *original)
{
  for (guint i = 0; i < get_actors (original)->objects->len; i++)
    {
      BlPose actual, expected;

      if (!bl_object_first_pose (original, bl_layer_get_object (get_actors (original), i), &expected))
        continue;
      ck_assert (bl_object_first_pose (project, objects->pdata[i], &actual));

      g_autoptr (BlImage) actual_image = bl_pose_image (&actual);
      g_autoptr (BlImage) expected_image = bl_pose_image (&expected);

      if (!are_same_images (actual_image, expected_image))
        ck_abort_msg ("object %u has another picture", i);
    }
}

static GBytes *
bake (const BlProject *project, BlMachine machine)
{
  g_autoptr (BlBake) baked = bl_bake_new (project, 0, machine, NULL, NULL, NULL);

  return bl_bake_to_bytes (baked);
}

static char *
save_levels (const BlProject *project)
{
  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");
  g_autofree char *text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));

  return g_strdup (strstr (text, "<level "));
}

/* Checks the picture, the actors, a machine's pack and the levels' text, all after saving and loading. */
static void
assert_same_game (const BlProject *changed, const BlProject *original, BlMachine machine)
{
  g_autoptr (BlProject) project = save_and_load (changed);
  BlRect area = bl_level_bounds (bl_project_get_level (original, 0));
  g_autoptr (BlImage) picture = bl_level_draw (project, bl_project_get_level (project, 0), area);
  g_autoptr (BlImage) old_picture = bl_level_draw (original, bl_project_get_level (original, 0), area);
  g_autoptr (GBytes) pack = bake (changed, machine);
  g_autoptr (GBytes) old_pack = bake (original, machine);
  g_autofree char *text = save_levels (project);
  g_autofree char *old_text = save_levels (original);

  ck_assert (are_same_images (picture, old_picture));
  assert_same_actors (project, get_actors (project)->objects, original);
  ck_assert (g_bytes_equal (pack, old_pack));
  ck_assert (g_str_equal (text, old_text));
}

static void
move_animations (BlProject *project, guint from, guint to)
{
  for (guint i = 0; i < project->sprites->len; i++)
    if (MAX (from, to) < bl_project_get_sprite (project, i)->animations->len)
      bl_sprite_move_animation (bl_project_edit_sprite (project, i), from, to);
}

/* Tries each move among the first four of a list. */
START_TEST (every_move_keeps_the_game)
{
  static void (*const moves[]) (BlProject *, guint, guint) = { bl_project_move_tileset,
                                                               bl_project_move_sprite, move_animations };
  g_autoptr (BlProject) original = make_scene ();
  const guint counts[] = { original->tilesets->len, original->sprites->len,
                           bl_project_get_sprite (original, 0)->animations->len };
  g_autoptr (GBytes) old_file = bl_project_to_xml (original, ".");
  guint count = MIN (counts[_i], 4);

  ck_assert_uint_gt (count, 1);
  for (guint i = 0; i < count * count; i++)
    {
      g_autoptr (BlProject) project = bl_shared_copy (original);

      if (i / count == i % count)
        continue;
      moves[_i](project, i / count, i % count);

      g_autoptr (GBytes) file = bl_project_to_xml (project, ".");

      ck_assert (!g_bytes_equal (file, old_file));
      ck_assert_ptr_eq (bl_project_get_level (project, 0), bl_project_get_level (original, 0));
      assert_same_game (project, original, i % BL_MACHINE_COUNT);
    }
}
END_TEST

static guint
add_tileset (BlProject *project)
{
  g_autoptr (BlImage) sheet = bl_image_new (1, 1);

  return bl_project_append_tileset (project, bl_tileset_new ("Spare", sheet, 1, 1));
}

START_TEST (removing_what_is_unused_rewrites_nothing_and_frees_no_id)
{
  g_autoptr (BlProject) original = make_scene ();
  g_autoptr (BlProject) project = bl_shared_copy (original);
  guint tileset = add_tileset (project);
  guint sprite = bl_project_append_sprite (project, bl_sprite_new ("Spare"));
  BlSprite *first = bl_project_edit_sprite (project, 0);
  guint animation = bl_sprite_add_animation (first, "spare")->id;

  g_ptr_array_set_size (first->animations, (int) first->animations->len - 1);
  bl_project_move_tileset (project, project->tilesets->len - 1, 0);
  bl_project_move_sprite (project, project->sprites->len - 1, 0);
  bl_project_remove_tileset (project, 0);
  bl_project_remove_sprite (project, 0);
  assert_same_game (project, original, BL_MACHINE_AMIGA);

  g_autoptr (BlProject) loaded = save_and_load (project);

  ck_assert_uint_eq (add_tileset (loaded), tileset + 1);
  ck_assert_uint_eq (bl_project_append_sprite (loaded, bl_sprite_new ("New")), sprite + 1);
  ck_assert_uint_eq (bl_sprite_add_animation (bl_project_edit_sprite (loaded, 0), "new")->id, animation + 1);
}
END_TEST

START_TEST (undo_brings_the_ids_back)
{
  g_autoptr (BlProject) original = make_scene ();
  g_autoptr (BlDocument) document = bl_document_new (original);
  BlProject *project = bl_document_begin (document, "Remove");

  bl_project_remove_tileset (project, 0);
  bl_document_commit (document);
  ck_assert_ptr_null (bl_project_find_tileset (project, 1));
  ck_assert_ptr_eq (bl_project_find_tileset (project, 2), bl_project_get_tileset (original, 1));
  bl_shared_unref (save_and_load (project));
  bl_document_undo (document);
  for (guint i = 0; i < original->tilesets->len; i++)
    ck_assert_int_eq (bl_project_tileset_index (bl_document_get_project (document), i + 1), i);
}
END_TEST

START_TEST (tileset_ids_go_round_only_when_they_run_out)
{
  g_autoptr (BlProject) project = bl_project_new ();

  bl_project_add_first_level (project, 1, 1, 8, 8);
  for (guint id = 1; id <= BL_MAX_TILESETS; id++)
    ck_assert_uint_eq (add_tileset (project), id);
  ck_assert_uint_eq (bl_project_next_tileset_id (project), 0);
  bl_project_remove_tileset (project, 199);
  bl_project_remove_tileset (project, 6);
  ck_assert_uint_eq (add_tileset (project), 7);
  bl_project_remove_tileset (project, project->tilesets->len - 1);

  g_autoptr (BlProject) loaded = save_and_load (project);

  ck_assert_uint_eq (add_tileset (loaded), 200);
  ck_assert_uint_eq (add_tileset (loaded), 7);
  ck_assert_uint_eq (bl_project_next_tileset_id (loaded), 0);
}
END_TEST

START_TEST (a_project_whose_sprite_ids_have_run_out_still_saves_and_opens)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 8, 8, 4, .actors = 3 });
  BlSprite *sprite = bl_project_edit_sprite (project, 0);
  guint sprites = project->sprites->len;
  guint animations = sprite->animations->len;

  project->last_sprite_id = sprite->last_animation_id = BL_MAX_ID - 1;
  for (int i = 0; i < 3; i++)
    {
      bl_project_append_sprite (project, bl_sprite_new ("new"));
      bl_sprite_add_animation (sprite, "new");
    }

  g_autoptr (BlProject) loaded = save_and_load (project);

  ck_assert_uint_eq (loaded->sprites->len, sprites + 3);
  ck_assert_uint_eq (bl_project_get_sprite (loaded, 0)->animations->len, animations + 3);
}
END_TEST

START_TEST (actors_of_a_removed_animation_choose_by_their_motion)
{
  g_autoptr (BlProject) project = make_scene ();
  g_autoptr (BlSprite) sprite = bl_shared_copy (bl_project_get_sprite (project, 0));
  BlLevel *level = bl_project_edit_level (project, 0);
  guint first = get_actors (project)->objects->len;

  bl_test_add_object (level, "", sprite->id, (BlRect){ 0 })->animation = 1;
  bl_test_add_object (level, "", sprite->id, (BlRect){ 0 })->animation = 2;
  g_ptr_array_remove_index (sprite->animations, 0);
  bl_project_replace_sprite (project, 0, sprite);
  ck_assert_uint_eq (bl_layer_get_object (get_actors (project), first)->animation, 0);
  ck_assert_uint_eq (bl_layer_get_object (get_actors (project), first + 1)->animation, 2);
}
END_TEST

/* The project is the same one after reordering, or one in which the same art has other ids. */
START_TEST (a_paste_finds_the_art_whatever_its_ids)
{
  g_autoptr (BlProject) source = make_scene ();
  g_autoptr (BlProject) project = bl_shared_copy (source);
  guint last = project->sprites->len - 1;

  bl_project_move_tileset (project, 0, 1);
  bl_project_move_sprite (project, 0, last);
  move_animations (project, 0, 1);
  for (guint i = 0; _i == 1 && i <= last; i++)
    {
      BlSprite *sprite = bl_project_edit_sprite (project, i);

      sprite->id = i + 1;
      bl_sprite_edit_animation (sprite, sprite->animations->len - 1)->id = ++sprite->last_animation_id;
    }

  g_autoptr (GPtrArray) pasted =
      bl_project_transfer_objects (project, source, get_actors (source)->objects, NULL, NULL);

  ck_assert (project->sprites->len == last + 1 && project->tilesets->len == source->tilesets->len);
  assert_same_actors (project, pasted, source);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_move_keeps_the_game, 0, 3);
  tcase_add_test (tests, removing_what_is_unused_rewrites_nothing_and_frees_no_id);
  tcase_add_test (tests, undo_brings_the_ids_back);
  tcase_add_test (tests, tileset_ids_go_round_only_when_they_run_out);
  tcase_add_test (tests, a_project_whose_sprite_ids_have_run_out_still_saves_and_opens);
  tcase_add_test (tests, actors_of_a_removed_animation_choose_by_their_motion);
  tcase_add_loop_test (tests, a_paste_finds_the_art_whatever_its_ids, 0, 2);
}
