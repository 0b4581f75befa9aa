/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/bob-store.h"

#include "core/engine/pack/pack-grids.h"
#include "core/model/game/object-pose.h"

gboolean
bl_poses_fit_bobs (const GArray *poses)
{
  for (guint i = 0; i < poses->len; i++)
    {
      BlRect pose = g_array_index (poses, BlPose, i).bounds;

      if (MAX (pose.width, pose.height) > BL_MAX_FRAME_SIDE
          || MAX (ABS (pose.x), ABS (pose.y)) > BL_MAX_ACTOR_REACH / 2)
        return FALSE;
    }
  return TRUE;
}

void
bl_bob_store_init (BlBobStore *store)
{
  store->poses = bl_byte_store_new ();
  store->pose_bobs = g_array_new (FALSE, FALSE, sizeof (guint16));
  store->bobs = bl_byte_store_new ();
  store->animations = bl_byte_store_new ();
  store->users = g_array_new (FALSE, FALSE, sizeof (BlAnimationUser));
  store->sprite_animations = g_hash_table_new (NULL, NULL);
}

void
bl_bob_store_clear (BlBobStore *store)
{
  bl_byte_store_free (store->poses);
  g_array_unref (store->pose_bobs);
  bl_byte_store_free (store->bobs);
  bl_byte_store_free (store->animations);
  g_array_unref (store->users);
  g_hash_table_unref (store->sprite_animations);
}

BlImage *
bl_pose_masked_image (const BlPose *pose)
{
  BlImage *image = bl_pose_image (pose);
  g_autoptr (BlImage) mask = bl_pose_mask (pose);

  for (gsize i = 0; i < (gsize) mask->width * mask->height; i++)
    if (!(mask->pixels[i] & BL_PIXEL_TRANSPARENT))
      image->pixels[i] |= BL_PIXEL_MASKED;
  return image;
}

/* Margins that change no pixel are cut off, because a blit's time goes with its area. */
static guint
add_bob (BlBobStore *store, const BlPose *pose)
{
  g_autoptr (BlImage) image = bl_pose_masked_image (pose);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  BlRect used = { 0 };

  for (int i = 0; i < image->width * image->height; i++)
    if (image->pixels[i] != BL_PIXEL_TRANSPARENT)
      used = bl_rect_union (used, (BlRect){ i % image->width, i / image->width, 1, 1 });

  BlPackBob bob = {
    .x = pose->bounds.x + used.x,
    .y = pose->bounds.y + used.y,
    .width = MAX (used.width, 1),
    .height = MAX (used.height, 1),
    .depth = pose->depth,
    .has_own_mask = pose->has_own_mask,
  };

  g_byte_array_append (bytes, (const guint8 *) &bob, sizeof bob);
  for (int y = 0; y < bob.height; y++)
    g_byte_array_append (bytes,
                         bl_rect_is_empty (used)
                             ? (const guint8 *) &(BlPixel){ BL_PIXEL_TRANSPARENT }
                             : (const guint8 *) (bl_image_row (image, used.y + y) + used.x),
                         bob.width * sizeof (BlPixel));
  return bl_byte_store_add (store->bobs, bytes->data, bytes->len);
}

static guint16
find_bob (BlBobStore *store, BlPose pose)
{
  pose.milliseconds = 0;

  guint number = bl_byte_store_add (store->poses, &pose, sizeof pose);

  if (number == store->pose_bobs->len)
    g_array_append_vals (store->pose_bobs, &(guint16){ add_bob (store, &pose) }, 1);
  return g_array_index (store->pose_bobs, guint16, number);
}

guint
bl_bob_store_add (BlBobStore *store, const GArray *poses, const BlObject *user)
{
  /* One more word sets the hero's apart. */
  gsize count = 2 * (gsize) poses->len + (user != NULL && user == store->hero);
  g_autofree guint16 *words = g_new0 (guint16, count);
  guint longest = MAX (G_MAXUINT16 / poses->len, 1);

  for (guint i = 0; i < poses->len; i++)
    {
      const BlPose *pose = &g_array_index (poses, BlPose, i);

      words[i] = poses->len == 1 || pose->milliseconds == BL_HELD_MILLISECONDS
                     ? BL_HELD_FRAMES
                     : MIN (bl_frames_from_milliseconds (pose->milliseconds, BL_STEPS_A_SECOND), longest);
      words[poses->len + i] = find_bob (store, *pose);
    }

  guint animation = bl_byte_store_add (store->animations, words, count * sizeof *words);

  g_array_append_vals (store->users, &(BlAnimationUser){ animation, user }, 1);
  return animation;
}

BlStoredAnimation
bl_bob_store_get_animation (const BlBobStore *store, guint animation)
{
  gsize size;
  const guint16 *words = bl_byte_store_get (store->animations, animation, &size);
  guint steps = size / (2 * sizeof *words);

  return (BlStoredAnimation){ steps, words, words + steps };
}

guint
bl_bob_store_pack_animation (const BlBobStore *store, guint animation, const guint16 *offsets,
                             BlPackBuilder *builder)
{
  BlStoredAnimation stored = bl_bob_store_get_animation (store, animation);
  g_autofree guint16 *pictures = g_new (guint16, stored.steps);

  for (guint step = 0; step < stored.steps; step++)
    pictures[step] = offsets[stored.pictures[step]];
  return bl_pack_builder_add_steps (builder, stored.durations, pictures, stored.steps);
}

guint
bl_bob_store_period (const BlBobStore *store, guint animation)
{
  BlStoredAnimation stored = bl_bob_store_get_animation (store, animation);
  guint period = 0;

  for (guint i = 0; i < stored.steps; i++)
    period += stored.durations[i];
  return MIN (period, BL_HELD_FRAMES);
}

gboolean
bl_bob_store_ends (const BlBobStore *store, guint animation)
{
  BlStoredAnimation stored = bl_bob_store_get_animation (store, animation);

  return stored.steps > 1 && stored.durations[stored.steps - 1] == BL_HELD_FRAMES;
}

gboolean
bl_bob_store_has_own_masks (const BlBobStore *store)
{
  for (guint i = 0; i < bl_byte_store_count (store->bobs); i++)
    if (((const BlPackBob *) bl_byte_store_get (store->bobs, i, NULL))->has_own_mask)
      return TRUE;
  return FALSE;
}

GHashTable *
bl_bob_store_find_sprite_objects (const BlBobStore *store)
{
  GHashTable *objects = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < store->users->len; i++)
    {
      const BlAnimationUser *user = &g_array_index (store->users, BlAnimationUser, i);

      if (bl_bob_store_is_sprite (store, user->animation))
        g_hash_table_add (objects, (gpointer) user->object);
    }
  return objects;
}

gboolean *
bl_bob_store_find_bobs (const BlBobStore *store)
{
  gboolean *is_bob = g_new0 (gboolean, bl_byte_store_count (store->bobs));

  for (guint i = 0; i < bl_byte_store_count (store->animations); i++)
    {
      BlStoredAnimation stored = bl_bob_store_get_animation (store, i);

      for (guint step = 0; step < stored.steps && !bl_bob_store_is_sprite (store, i); step++)
        is_bob[stored.pictures[step]] = TRUE;
    }
  return is_bob;
}

void
bl_bob_store_add_colours (const BlBobStore *store, BlColourUse *use)
{
  g_autofree gboolean *is_bob = bl_bob_store_find_bobs (store);

  for (guint i = 0; i < bl_byte_store_count (store->bobs); i++)
    {
      const BlPackBob *bob = bl_byte_store_get (store->bobs, i, NULL);

      if (is_bob[i])
        bl_count_opaque_pixels (use->pixels, (const BlPixel *) (bob + 1), (gsize) bob->width * bob->height,
                                BL_BOB_PIXEL_WEIGHT);
    }
}
