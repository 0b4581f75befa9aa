/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors that are copied in one project and pasted into another. */
#include "core/edit/objects/object-edits.h"
#include "core/edit/tools/paste.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

static BlProject *
make_scene (guint32 seed)
{
  return bl_random_scene (seed, (BlRandomScene){ 20, 15, 5, .actors = 30 });
}

/* Returns all the objects of the level, as another running editor would get them. */
static BlProject *
copy_all (const BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (BlIds) ids = bl_ids_new (0);
  g_autoptr (GError) error = NULL;

  for (guint id = 1; id < bl_level_next_object_id (level); id++)
    bl_ids_add (ids, id);

  g_autoptr (GPtrArray) copies = bl_objects_copy (project, level, ids);
  g_autoptr (BlProject) clip = bl_objects_to_project (project, copies);

  ck_assert (bl_project_save (clip, "clip.blitloom", NULL));

  BlProject *loaded = bl_project_load ("clip.blitloom", NULL, &error);

  bl_assert_no_error (error);
  return loaded;
}

static const BlLayer *
clip_layer (const BlProject *clip)
{
  return bl_level_get_layer (bl_project_get_level (clip, 0), 0);
}

/* Pastes into a new layer, and returns that. */
static const BlLayer *
paste (BlProject *project, const BlProject *clip)
{
  g_autoptr (GPtrArray) copies =
      bl_project_transfer_objects (project, clip, clip_layer (clip)->objects, NULL, NULL);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_objects ("Pasted"));

  g_hash_table_unref (bl_objects_paste (level, layer, copies, (BlPoint){ 0 }));
  return layer;
}

static guint32
colour_of (const BlProject *project, BlPixel pixel)
{
  return pixel & BL_PIXEL_TRANSPARENT ? G_MAXUINT32 : project->palette.colours[pixel];
}

static void
assert_same_poses (const BlProject *project, const BlObject *object, const BlProject *source,
                   const BlObject *original)
{
  g_autoptr (GArray) poses = bl_object_poses (project, object, BL_MOTION_WALK, BL_FACING_LEFT);
  g_autoptr (GArray) wanted = bl_object_poses (source, original, BL_MOTION_WALK, BL_FACING_LEFT);

  ck_assert_uint_eq (poses->len, wanted->len);
  for (guint i = 0; i < poses->len; i++)
    {
      g_autoptr (BlImage) actual = bl_pose_image (&g_array_index (poses, BlPose, i));
      g_autoptr (BlImage) expected = bl_pose_image (&g_array_index (wanted, BlPose, i));

      ck_assert (actual->width == expected->width && actual->height == expected->height);
      for (int at = 0; at < actual->width * actual->height; at++)
        if (colour_of (project, actual->pixels[at]) != colour_of (source, expected->pixels[at]))
          ck_abort_msg ("object %u has another picture", original->id);
    }
}

static void
paste_and_compare (BlProject *project, const BlProject *clip)
{
  const BlLayer *layer = paste (project, clip);
  guint legs = 0;

  ck_assert_uint_eq (layer->objects->len, clip_layer (clip)->objects->len);
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);
      const BlObject *original = bl_layer_get_object (clip_layer (clip), i);
      g_autoptr (GArray) route = bl_object_route (project, bl_project_get_level (project, 0), layer, object);
      g_autoptr (GArray) wanted =
          bl_object_route (project, bl_project_get_level (clip, 0), clip_layer (clip), original);

      assert_same_poses (project, object, clip, original);
      ck_assert_uint_eq (route->len, wanted->len);
      ck_assert (route->len == 0 || memcmp (route->data, wanted->data, route->len * sizeof (BlLeg)) == 0);
      legs += route->len;
    }
  ck_assert_uint_gt (legs, 0);
}

/* The second project has no sprites, or others of the same names, or the same ones in other colours. */
START_TEST (actors_bring_their_art_and_paths_once)
{
  g_autoptr (BlProject) source = make_scene (1);
  g_autoptr (BlProject) project =
      _i == 0 ? bl_random_project (2, (BlRandomProject){ 20, 15, 8 }) : make_scene (3 - _i);
  BlLevel *level = bl_project_edit_level (source, 0);

  bl_test_add_object (level, "", 0, (BlRect){ 0, 0, 16, 16 })->tile = (BlCell){ 2, 1, BL_FLIP_HORIZONTAL };
  for (int i = 0; i < project->palette.count; i++)
    project->palette.colours[i] ^= 0x404040;

  g_autoptr (BlProject) clip = copy_all (source);
  guint own_sprites = project->sprites->len;

  paste_and_compare (project, clip);

  g_autoptr (BlProject) once = bl_shared_copy (project);

  paste_and_compare (project, clip);
  ck_assert_uint_eq (project->sprites->len, once->sprites->len);
  ck_assert_uint_eq (project->tilesets->len, once->tilesets->len);
  ck_assert_int_eq (project->palette.count, once->palette.count);
  for (guint i = own_sprites; i < project->sprites->len; i++)
    for (guint other = 0; other < i; other++)
      ck_assert_str_ne (bl_project_get_sprite (project, i)->name,
                        bl_project_get_sprite (project, other)->name);
}
END_TEST

START_TEST (reduced_colours_make_no_second_copy)
{
  g_autoptr (BlProject) source = make_scene (1);
  g_autoptr (BlProject) project = bl_random_project (2, (BlRandomProject){ 20, 15, 250 });
  g_autoptr (BlProject) clip = copy_all (source);

  paste (project, clip);

  g_autoptr (BlProject) once = bl_shared_copy (project);

  paste (project, clip);
  ck_assert_int_eq (project->palette.count, BL_MAX_COLOURS);
  ck_assert_uint_eq (project->tilesets->len, once->tilesets->len);
  ck_assert_uint_eq (project->sprites->len, once->sprites->len);
}
END_TEST

START_TEST (a_sprite_that_was_edited_after_the_copy_is_still_used)
{
  g_autoptr (BlProject) project = make_scene (1);
  g_autoptr (BlProject) clip = copy_all (project);

  for (guint i = 0; i < project->sprites->len; i++)
    if (i % 2 == 0)
      bl_sprite_add_animation (bl_project_edit_sprite (project, i), "dance");
    else
      bl_set_string (&bl_project_edit_sprite (project, i)->name, "Renamed");

  const BlLayer *layer = paste (project, clip);

  ck_assert_uint_eq (project->sprites->len, clip->sprites->len);
  ck_assert_uint_eq (project->tilesets->len, clip->tilesets->len);
  for (guint i = 0; i < layer->objects->len; i++)
    ck_assert_uint_eq (bl_layer_get_object (layer, i)->sprite,
                       bl_layer_get_object (clip_layer (clip), i)->sprite);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, actors_bring_their_art_and_paths_once, 0, 3);
  tcase_add_test (tests, reduced_colours_make_no_second_copy);
  tcase_add_test (tests, a_sprite_that_was_edited_after_the_copy_is_still_used);
}
