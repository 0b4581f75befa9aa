/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/sprite-edits.h"

#include "core/edit/objects/object-edits.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/type-edits.h"
#include "core/edit/unique-name.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>

#define MAX_BOXES 256

static BlRect
free_box (BlRect sheet, BlPoint from, BlPoint to)
{
  const int most = BL_MAX_FRAME_SIDE - 1;

  to = (BlPoint){ CLAMP (to.x, from.x - most, from.x + most), CLAMP (to.y, from.y - most, from.y + most) };
  return bl_rect_intersect (sheet, (BlRect){ MIN (from.x, to.x), MIN (from.y, to.y), ABS (to.x - from.x) + 1,
                                             ABS (to.y - from.y) + 1 });
}

GArray *
bl_sheet_boxes (const BlTileset *tileset, BlPoint size, BlPoint from, BlPoint to)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (BlRect));
  BlRect sheet = { 0, 0, tileset->sheet->width, tileset->sheet->height };
  int margin = tileset->margin;

  if (size.x == 0)
    {
      BlRect box = free_box (sheet, from, to);

      return bl_rect_is_empty (box) ? boxes : g_array_append_val (boxes, box);
    }
  size = (BlPoint){ MIN (size.x, BL_MAX_FRAME_SIDE), MIN (size.y, BL_MAX_FRAME_SIDE) };

  BlPoint pitch = { size.x + tileset->spacing, size.y + tileset->spacing };
  BlRect dragged = { MIN (from.x, to.x) - margin, MIN (from.y, to.y) - margin, ABS (to.x - from.x) + 1,
                     ABS (to.y - from.y) + 1 };
  BlRect whole = { 0, 0, (sheet.width - margin + tileset->spacing) / pitch.x,
                   (sheet.height - margin + tileset->spacing) / pitch.y };
  BlRect cells = bl_rect_intersect (bl_rect_to_cells (dragged, pitch.x, pitch.y), whole);

  for (int i = 0; i < MIN (cells.width * cells.height, MAX_BOXES); i++)
    g_array_append_vals (boxes,
                         &(BlRect){ margin + (cells.x + i % cells.width) * pitch.x,
                                    margin + (cells.y + i / cells.width) * pitch.y, size.x, size.y },
                         1);
  return boxes;
}

void
bl_animation_add_frames (BlAnimation *animation, guint tileset_id, const GArray *boxes)
{
  GArray *frames = animation->frames;
  guint milliseconds = frames->len == 0 ? BL_FIRST_FRAME_MILLISECONDS
                                        : g_array_index (frames, BlFrame, frames->len - 1).milliseconds;

  for (guint i = 0; i < boxes->len; i++)
    g_array_append_vals (frames, &(BlFrame){ tileset_id, g_array_index (boxes, BlRect, i), milliseconds }, 1);
}

guint
bl_animation_frame_at (const BlAnimation *animation, gint64 milliseconds)
{
  const BlFrame *frames = &g_array_index (animation->frames, BlFrame, 0);
  gint64 period = 0;
  guint index = 0;

  for (guint i = 0; i < animation->frames->len; i++)
    period += MAX (frames[i].milliseconds, 1);
  if (animation->repeat > 0 && milliseconds >= period * animation->repeat)
    return animation->frames->len - 1;
  for (gint64 left = milliseconds % MAX (period, 1); left >= MAX (frames[index].milliseconds, 1); index++)
    left -= MAX (frames[index].milliseconds, 1);
  return index;
}

/* Returns the index of the first animation of that name, with or without frames, or -1. */
static int
find_name (const BlSprite *sprite, const char *name)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    if (g_ascii_strcasecmp (bl_sprite_get_animation (sprite, i)->name, name) == 0)
      return (int) i;
  return -1;
}

char *
bl_sprite_suggest_animation (const BlSprite *sprite)
{
  static const char *const known[] = { "idle", "walk", "jump", "climb", "walk-up", "walk-down" };

  for (guint i = 0;; i++)
    {
      char *name = i < G_N_ELEMENTS (known) ? g_strdup (known[i]) : g_strdup_printf ("animation-%u", i + 1);

      if (find_name (sprite, name) < 0)
        return name;
      g_free (name);
    }
}

char *
bl_sprite_find_problem (const BlSprite *sprite, const BlProject *project)
{
  int planes = sprite->depth == 0 ? 0 : bl_sprite_count_planes (sprite, project);

  if (planes > sprite->depth)
    return g_strdup_printf (_ ("Its colours’ numbers need %d bitplanes: choose more, or move the colours to "
                               "the start of the palette"),
                            planes);
  if (sprite->name[0] == '\0')
    return g_strdup (_ ("The sprite needs a name"));
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const char *name = bl_sprite_get_animation (sprite, i)->name;

      if (name[0] == '\0')
        return g_strdup (_ ("Each animation needs a name"));
      if (find_name (sprite, name) != (int) i)
        return g_strdup_printf (_ ("Two animations are called “%s”"), name);
    }
  return bl_sprite_find_animation (sprite, NULL) == NULL ? g_strdup (_ ("Take a frame from the sheet"))
                                                         : NULL;
}

static BlFrame
mask_itself (BlFrame frame)
{
  return frame.has_mask ? frame : (BlFrame){ frame.tileset, frame.box,   frame.milliseconds, frame.mirrored,
                                             TRUE,          frame.box.x, frame.box.y };
}

void
bl_sprite_set_own_masks (BlSprite *sprite, gboolean has_own_masks)
{
  for (guint i = 0; has_own_masks && !sprite->has_own_masks && i < sprite->animations->len; i++)
    {
      GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

      for (guint j = 0; j < frames->len; j++)
        g_array_index (frames, BlFrame, j) = mask_itself (g_array_index (frames, BlFrame, j));
    }
  sprite->has_own_masks = has_own_masks;
}

int
bl_sprite_count_planes (const BlSprite *sprite, const BlProject *project)
{
  guint bits = 0;

  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const GArray *frames = bl_sprite_get_animation (sprite, i)->frames;

      for (guint j = 0; j < frames->len; j++)
        {
          BlPose pose = bl_frame_pose (project, sprite, &g_array_index (frames, BlFrame, j));
          g_autoptr (BlImage) image = bl_pose_image (&pose);

          for (int k = 0; k < image->width * image->height; k++)
            bits |= image->pixels[k] & BL_PIXEL_TRANSPARENT ? 0 : image->pixels[k] & BL_PIXEL_INDEX;
        }
    }
  return (int) g_bit_storage (bits);
}

static gboolean
has_sprite (gconstpointer owner, const char *name)
{
  const BlProject *project = owner;

  for (guint i = 0; i < project->sprites->len; i++)
    if (g_str_equal (bl_project_get_sprite (project, i)->name, name))
      return TRUE;
  return FALSE;
}

guint
bl_project_add_sprite (BlProject *project, const BlSprite *sprite)
{
  BlSprite *copy = bl_shared_copy (sprite);

  g_free (copy->name);
  copy->name = bl_make_unique_name (sprite->name, has_sprite, project);
  bl_project_append_sprite (project, copy);
  return project->sprites->len - 1;
}

guint
bl_project_add_tile_sprite (BlProject *project, const char *name, BlCell cell)
{
  g_autoptr (BlObject) object = bl_object_new (0, BL_SHAPE_RECTANGLE);

  object->tile = (BlCell){ .tileset = cell.tileset, .tile = cell.tile };

  g_autoptr (GArray) poses = bl_object_poses (project, object, BL_MOTION_IDLE, BL_FACING_RIGHT);
  g_autoptr (BlSprite) sprite = bl_sprite_new (name);
  GArray *frames = bl_sprite_add_animation (sprite, "idle")->frames;

  for (guint i = 0; i < poses->len; i++)
    {
      const BlPose *pose = &g_array_index (poses, BlPose, i);

      if (bl_rect_is_empty (pose->box) || MAX (pose->box.width, pose->box.height) > BL_MAX_FRAME_SIDE)
        return 0;
      g_array_append_vals (frames,
                           &(BlFrame){ cell.tileset, pose->box,
                                       poses->len > 1 ? pose->milliseconds : BL_FIRST_FRAME_MILLISECONDS },
                           1);
    }
  return frames->len == 0 ? 0 : bl_project_get_sprite (project, bl_project_add_sprite (project, sprite))->id;
}

/* Returns a BlObjectPlace for each object that shows the sprite at that index. */
static GArray *
find_actors (const BlProject *project, guint index)
{
  guint id = bl_project_get_sprite (project, index)->id;
  GArray *actors = g_array_new (FALSE, FALSE, sizeof (BlObjectPlace));

  for (guint i = 0; i < bl_project_count_maps (project); i++)
    for (guint j = 0; j < bl_project_get_map (project, i)->layers->len; j++)
      {
        const BlLayer *layer = bl_level_get_layer (bl_project_get_map (project, i), j);

        for (guint k = 0; layer->kind == BL_LAYER_OBJECTS && k < layer->objects->len; k++)
          if (bl_object_sprite (project, bl_layer_get_object (layer, k)) == id)
            g_array_append_vals (actors, &(BlObjectPlace){ i, j, k }, 1);
      }
  return actors;
}

static BlObject *
edit_actor (BlProject *project, const GArray *actors, guint index)
{
  return bl_project_edit_object (project, g_array_index (actors, BlObjectPlace, index));
}

void
bl_project_forget_missing_animations (BlProject *project, guint index)
{
  g_autoptr (GArray) actors = find_actors (project, index);

  for (guint i = 0; i < actors->len; i++)
    {
      BlObject *object = edit_actor (project, actors, i);

      if (bl_sprite_animation_index (bl_project_get_sprite (project, index), object->animation) < 0)
        object->animation = 0;
    }
}

void
bl_project_replace_sprite (BlProject *project, guint index, const BlSprite *sprite)
{
  g_autoptr (BlProject) before = bl_shared_copy (project);
  g_autoptr (GArray) actors = find_actors (project, index);

  bl_shared_set (&project->sprites->pdata[index], sprite);
  for (guint i = 0; i < actors->len; i++)
    {
      BlObject *object = edit_actor (project, actors, i);
      BlPose pose;

      if (!bl_object_first_pose (before, object, &pose)
          || (pose.bounds.width == object->width && pose.bounds.height == object->height))
        bl_object_fit_picture (object, project);
    }
  bl_project_forget_missing_animations (project, index);
  bl_project_follow_sprite_names (project, bl_project_get_sprite (before, index), sprite);
}

guint
bl_project_count_actors (const BlProject *project, guint sprite_index)
{
  g_autoptr (GArray) actors = find_actors (project, sprite_index);

  return actors->len;
}

void
bl_project_remove_sprite (BlProject *project, guint index)
{
  g_autoptr (GArray) actors = find_actors (project, index);

  for (guint i = 0; i < project->types->len; i++)
    if (bl_project_get_type (project, i)->sprite == bl_project_get_sprite (project, index)->id)
      bl_project_edit_type (project, i)->sprite = 0;
  g_ptr_array_remove_index (project->sprites, index);
  for (guint i = 0; i < actors->len; i++)
    {
      BlObject *object = edit_actor (project, actors, i);

      object->sprite = 0;
      object->tile = (BlCell){ 0 };
      object->animation = 0;
    }
}

void
bl_project_move_sprite (BlProject *project, guint from, guint to)
{
  g_ptr_array_insert (project->sprites, (int) to, g_ptr_array_steal_index (project->sprites, from));
}

void
bl_sprite_move_animation (BlSprite *sprite, guint from, guint to)
{
  g_ptr_array_insert (sprite->animations, (int) to, g_ptr_array_steal_index (sprite->animations, from));
}
