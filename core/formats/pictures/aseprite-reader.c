/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts an Aseprite file's frames on one sheet, and makes its tags animations. */
#include "core/formats/pictures/aseprite-file.h"
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>

#define MAX_TAGGED_FRAMES 65535

/* Returns the animation's number of frames. One that bounces shows the frame at each end only once. */
static guint
add_animation (const BlAseFile *file, BlArt *art, const BlAseTag *tag)
{
  BlAnimation *animation = bl_sprite_add_animation (art->sprite, tag->name);
  guint span = tag->last - tag->first;
  guint round = tag->bounces && span > 0 ? 2 * span : span + 1;
  guint count = round;

  animation->repeat = tag->repeat <= BL_MAX_REPEAT ? tag->repeat : 0;
  /* A bounce can stop at either end, which repeating a whole loop cannot express. */
  if (tag->bounces && animation->repeat > 0)
    {
      count = animation->repeat * span + 1;
      animation->repeat = 1;
    }
  for (guint i = 0; i < count; i++)
    {
      guint step = i % round <= span ? i % round : round - i % round;
      guint number = tag->is_reversed ? tag->last - step : tag->first + step;
      BlFrame frame = { .box = bl_picture_frame_box (art, number),
                        .milliseconds = g_array_index (file->frames, BlAseFrame, number).milliseconds };

      g_array_append_val (animation->frames, frame);
    }
  return count;
}

static gboolean
add_animations (const BlAseFile *file, BlArt *art, GError **error)
{
  char untagged[] = "idle";
  guint total = 0;

  if (file->tags->len == 0)
    add_animation (file, art, &(BlAseTag){ untagged, 0, file->frames->len - 1 });
  for (guint i = 0; i < file->tags->len && total <= MAX_TAGGED_FRAMES; i++)
    total += add_animation (file, art, &g_array_index (file->tags, BlAseTag, i));
  return total <= MAX_TAGGED_FRAMES
         || bl_fail (error, BL_ERROR_LIMIT, _ ("the tags have more than %d frames in all"),
                     MAX_TAGGED_FRAMES);
}

BlArt *
bl_aseprite_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  g_auto (BlAseFile) parsed = { 0 };

  if (!bl_ase_file_parse (&parsed, file, error))
    return NULL;

  gboolean has_partial_alpha = FALSE;
  g_autoptr (BlArt) art = bl_ase_file_flatten (&parsed, &has_partial_alpha, error);

  if (art == NULL || (art->sprite != NULL && !add_animations (&parsed, art, error)))
    return NULL;
  if (parsed.mode == BL_ASE_INDEXED && parsed.palette_changes)
    bl_task_warn (task, _ ("%s: the palette changes between frames; all have the first one’s colours"), name);
  if (parsed.has_slices)
    bl_task_warn (task, _ ("%s: its slices are not kept"), name);
  if (has_partial_alpha)
    bl_picture_warn_of_partial_alpha (name, task);
  return g_steal_pointer (&art);
}
