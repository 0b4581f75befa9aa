/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every frame of every sprite and of every tile object, whole, with its mask. */
#include "core/bake/actors/bob-store.h"
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

#define MINTERM_COOKIE_CUT 0xca
#define MINTERM_OWN_MASK 0xce

void
bl_raw_bob_clear (gpointer bob)
{
  bl_shared_unref (((BlRawBob *) bob)->image);
}

/* ACE cuts every Bob through its mask in one blit of all the screen's planes, and takes its width for the
 * length of its rows. */
static gboolean
is_for_ace (const BlRaw *raw)
{
  return raw->layout.preset == BL_PRESET_ACE;
}

static guint
find_bob (BlRaw *raw, BlPose pose, guint palette)
{
  pose.milliseconds = 0;

  const struct
  {
    BlPose pose;
    gsize palette; /* as wide as a pointer, so that there is no padding to compare */
  } key = { pose, palette };
  guint number = bl_byte_store_add (raw->poses, &key, sizeof key);

  if (number < raw->bobs->len)
    return number;

  BlRawBob bob = { bl_pose_masked_image (&pose), pose, palette };

  for (gsize i = 0; is_for_ace (raw) && i < (gsize) bob.image->width * bob.image->height; i++)
    if (!(bob.image->pixels[i] & BL_PIXEL_TRANSPARENT))
      bob.image->pixels[i] |= BL_PIXEL_MASKED;
  g_array_append_val (raw->bobs, bob);
  return number;
}

guint
bl_raw_gather_actor (BlRaw *raw, const BlObject *object, guint palette)
{
  g_autoptr (GArray) poses =
      bl_object_poses (raw->project, object, BL_MOTION_IDLE, bl_object_facing (raw->project, object));
  g_autofree BlRawStep *steps = g_new (BlRawStep, poses->len);
  int sprite = bl_project_sprite_index (raw->project, bl_object_sprite (raw->project, object));

  if (poses->len == 0)
    return BL_RAW_NONE;
  for (guint i = 0; i < poses->len; i++)
    {
      BlPose pose = g_array_index (poses, BlPose, i);

      steps[i] = (BlRawStep){ find_bob (raw, pose, palette), bl_raw_frames (raw, pose.milliseconds) };
    }
  return bl_raw_animations_add (raw->bob_animations, sprite < 0 ? BL_RAW_NONE : sprite, steps, poses->len);
}

static void
gather_sprite (BlRaw *raw, const BlSprite *sprite, guint palette)
{
  g_autoptr (BlObject) actor = bl_object_new (0, BL_SHAPE_POINT);

  actor->sprite = sprite->id;
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const BlAnimation *animation = bl_sprite_get_animation (sprite, i);

      if (animation->frames->len == 0)
        continue;
      actor->animation = animation->id;
      bl_constants_add_named (raw->constants, bl_raw_gather_actor (raw, actor, palette), "%sANIMATION_%s_%s",
                              bl_raw_palette (raw, palette)->prefix, sprite->name, animation->name);
    }
}

void
bl_raw_gather_sprites (BlRaw *raw)
{
  for (guint palette = 0; palette < raw->palettes->len; palette++)
    for (guint index = 0; index < raw->project->sprites->len; index++)
      {
        const BlSprite *sprite = bl_project_get_sprite (raw->project, index);

        if (palette == 0)
          bl_constants_add_named (raw->constants, index, "SPRITE_%s", sprite->name);
        if (bl_raw_palette_needs (raw, palette, sprite))
          gather_sprite (raw, sprite, palette);
      }
}

/* Moves the image to the export's palette, and returns the highest entry that it has. Transparent pixels
 * become 0, which minterm $CE needs. */
static int
recolour (const BlRawPalette *palette, BlImage *image)
{
  int highest = 0;

  for (BlPixel *pixel = image->pixels; pixel < bl_image_row (image, image->height); pixel++)
    {
      int entry = *pixel & BL_PIXEL_TRANSPARENT ? 0 : palette->entries[*pixel & BL_PIXEL_INDEX];

      *pixel = (*pixel & ~BL_PIXEL_INDEX) | entry;
      highest = MAX (highest, entry);
    }
  return highest;
}

gboolean
bl_raw_write_bobs (BlRaw *raw, GError **error)
{
  const BlRawLayout *layout = &raw->layout;
  BlRawFile *images = bl_raw_add_chip_file (raw, g_strdup ("bobs.raw"));
  BlRawFile *masks =
      layout->mask == BL_MASK_INTERLEAVED ? NULL : bl_raw_add_chip_file (raw, g_strdup ("bobs.msk"));
  BlRawFile *table = bl_raw_add_file (raw, g_strdup ("bobs.tab"));

  if (raw->bobs->len >= BL_RAW_NONE)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("There are %u Bobs, which is more than a word can number"),
                    raw->bobs->len);
  bl_constants_add (raw->constants, raw->bobs->len, "BOBS_COUNT");
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      const BlRawBob *bob = &g_array_index (raw->bobs, BlRawBob, i);
      BlRect bounds = bob->pose.bounds;
      int needed = (int) g_bit_storage (recolour (bl_raw_palette (raw, bob->palette), bob->image));
      int depth = raw->depth;

      if (raw->hardware->has_bitplanes && bob->pose.depth > 0 && !is_for_ace (raw))
        depth = CLAMP (bob->pose.depth, needed, depth);

      BlBitmapFormat format = { layout->pixels, depth, BL_BITMAP_PIXELS, layout->has_blank_word,
                                masks == NULL };
      int row_bytes = bl_bitmap_row_bytes (&format, bounds.width);
      const guint16 words[] = {
        is_for_ace (raw) ? 8 * row_bytes : bounds.width,
        bounds.height,
        bounds.x,
        bounds.y,
        row_bytes,
        depth,
        bob->pose.has_own_mask && !is_for_ace (raw) ? MINTERM_OWN_MASK : MINTERM_COOKIE_CUT,
        bl_raw_shares_palette (raw) ? 0 : bob->palette + 1,
      };

      bl_raw_file_put (table, images->bytes->len, 4);
      bl_raw_file_put (table, masks == NULL ? images->bytes->len + row_bytes : masks->bytes->len, 4);
      bl_raw_file_put_words (table, words, G_N_ELEMENTS (words));
      bl_bitmap_append (images->bytes, &format, bob->image->pixels, bob->image->width, bounds.height);
      format.content = BL_BITMAP_MASKED;
      format.depth = layout->mask == BL_MASK_REPEATED ? depth : 1;
      if (masks != NULL)
        bl_bitmap_append (masks->bytes, &format, bob->image->pixels, bob->image->width, bounds.height);
    }
  return bl_raw_write_animations (raw, "bobs.ani", raw->bob_animations, error);
}
