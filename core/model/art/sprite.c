/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/sprite.h"

static void
adopt_animation (gpointer copy)
{
  BlAnimation *animation = copy;

  animation->name = g_strdup (animation->name);
  animation->frames = g_array_copy (animation->frames);
}

static void
clear_animation (gpointer part)
{
  BlAnimation *animation = part;

  g_free (animation->name);
  g_array_unref (animation->frames);
}

static void
adopt_sprite (gpointer copy)
{
  BlSprite *sprite = copy;

  sprite->name = g_strdup (sprite->name);
  sprite->animations = bl_shared_list_copy (sprite->animations);
}

static void
clear_sprite (gpointer part)
{
  BlSprite *sprite = part;

  g_free (sprite->name);
  g_ptr_array_unref (sprite->animations);
}

BlSprite *
bl_sprite_new (const char *name)
{
  static const BlSharedClass class = { sizeof (BlSprite), adopt_sprite, clear_sprite };
  BlSprite *sprite = bl_shared_new (&class);

  sprite->name = g_strdup (name);
  sprite->animations = bl_shared_list_new ();
  return sprite;
}

/* Returns an id that no animation has had or, once those have run out, one that none has now. */
static guint
take_animation_id (BlSprite *sprite)
{
  guint id = 1;

  if (sprite->last_animation_id < BL_MAX_ID)
    return ++sprite->last_animation_id;
  while (bl_sprite_animation_index (sprite, id) >= 0)
    id++;
  return id;
}

BlAnimation *
bl_sprite_add_animation (BlSprite *sprite, const char *name)
{
  static const BlSharedClass class = { sizeof (BlAnimation), adopt_animation, clear_animation };
  BlAnimation *animation = bl_shared_new (&class);

  animation->id = take_animation_id (sprite);
  animation->name = g_strdup (name);
  animation->frames = g_array_new (FALSE, TRUE, sizeof (BlFrame));
  g_ptr_array_add (sprite->animations, animation);
  return animation;
}

int
bl_sprite_animation_index (const BlSprite *sprite, guint id)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    if (bl_sprite_get_animation (sprite, i)->id == id)
      return (int) i;
  return -1;
}

const BlAnimation *
bl_sprite_find_animation_by_id (const BlSprite *sprite, guint id)
{
  int index = bl_sprite_animation_index (sprite, id);

  return index < 0 ? NULL : bl_sprite_get_animation (sprite, index);
}

const BlAnimation *
bl_sprite_find_animation (const BlSprite *sprite, const char *name)
{
  const BlAnimation *oldest = NULL;

  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const BlAnimation *animation = bl_sprite_get_animation (sprite, i);

      if (animation->frames->len > 0 && (oldest == NULL || animation->id < oldest->id)
          && (name == NULL || g_ascii_strcasecmp (animation->name, name) == 0))
        oldest = animation;
    }
  return oldest;
}

static const BlAnimation *
find_for_motion (const BlSprite *sprite, BlMotion motion, BlFacing facing, gboolean *mirrored)
{
  static const char *const motions[BL_MOTION_COUNT] = { "idle", "walk", "jump", "climb" };
  static const char *const facings[BL_FACING_COUNT] = { "-right", "-left", "-down", "-up" };
  gboolean is_left = facing == BL_FACING_LEFT;
  const struct
  {
    const char *suffix;
    gboolean mirrored;
  } choices[] = {
    { facings[facing], FALSE },
    { "", is_left },
    { facings[BL_FACING_RIGHT], is_left },
    { facings[BL_FACING_LEFT], !is_left },
    { facings[BL_FACING_DOWN], FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autofree char *name = g_strconcat (motions[motion], choices[i].suffix, NULL);
      const BlAnimation *animation = bl_sprite_find_animation (sprite, name);

      *mirrored = choices[i].mirrored;
      if (animation != NULL)
        return animation;
    }
  return NULL;
}

const BlAnimation *
bl_sprite_choose_animation (const BlSprite *sprite, BlMotion motion, BlFacing facing, gboolean *mirrored)
{
  const BlMotion motions[] = { motion, BL_MOTION_WALK, BL_MOTION_IDLE };

  for (gsize i = 0; i < G_N_ELEMENTS (motions); i++)
    {
      const BlAnimation *animation = find_for_motion (sprite, motions[i], facing, mirrored);

      if (animation != NULL)
        return animation;
    }
  *mirrored = facing == BL_FACING_LEFT;
  return bl_sprite_find_animation (sprite, NULL);
}
