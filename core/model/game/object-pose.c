/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/object-pose.h"

#include "core/model/level/tile-placement.h"

#include <math.h>
#include <stdlib.h>

static const BlSprite *
find_sprite (const BlProject *project, const BlObject *object)
{
  const BlSprite *sprite = bl_project_find_sprite (project, bl_object_sprite (project, object));

  return sprite == NULL || bl_sprite_find_animation (sprite, NULL) == NULL ? NULL : sprite;
}

gboolean
bl_object_is_actor (const BlProject *project, const BlObject *object)
{
  const BlTile *tile = bl_project_cell_tile (project, object->tile);

  return find_sprite (project, object) != NULL || (tile != NULL && !bl_rect_is_empty (tile->box));
}

BlPoint
bl_object_foot (const BlLayer *layer, const BlObject *object)
{
  return (BlPoint){ layer->offset_x + object->x + object->width / 2,
                    layer->offset_y + object->y + object->height };
}

BlFacing
bl_object_facing (const BlProject *project, const BlObject *object)
{
  if ((object->tile.flips & BL_FLIP_HORIZONTAL) && bl_object_sprite (project, object) != 0)
    return BL_FACING_LEFT;
  return bl_object_parameter (project, object, BL_PARAMETER_PLATFORMER) ? BL_FACING_RIGHT : BL_FACING_DOWN;
}

BlPose
bl_frame_pose (const BlProject *project, const BlSprite *sprite, const BlFrame *frame)
{
  BlRect box = frame->box;

  return (BlPose){
    .sheet = bl_project_find_tileset (project, frame->tileset)->sheet,
    .box = box,
    .flips = frame->mirrored ? BL_FLIP_HORIZONTAL : 0,
    .bounds = { -(box.width / 2), -box.height, box.width, box.height },
    .milliseconds = frame->milliseconds,
    .has_own_mask = sprite->has_own_masks,
    .mask = { frame->mask_x, frame->mask_y, frame->has_mask ? box.width : 0, box.height },
    .depth = sprite->depth,
  };
}

GArray *
bl_animation_poses (const BlProject *project, const BlSprite *sprite, const BlAnimation *animation,
                    gboolean mirrored)
{
  const GArray *frames = animation->frames;
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (BlPose));
  guint count = frames->len * MAX (animation->repeat, 1);

  for (guint i = 0; i < count; i++)
    {
      BlPose pose = bl_frame_pose (project, sprite, &g_array_index (frames, BlFrame, i % frames->len));

      pose.flips ^= mirrored ? BL_FLIP_HORIZONTAL : 0;
      if (animation->repeat > 0 && i + 1 == count)
        pose.milliseconds = BL_HELD_MILLISECONDS;
      g_array_append_val (poses, pose);
    }
  return poses;
}

static GArray *
find_sprite_poses (const BlProject *project, const BlObject *object, BlMotion motion, BlFacing facing)
{
  const BlSprite *sprite = find_sprite (project, object);
  const BlAnimation *animation = bl_sprite_find_animation_by_id (sprite, object->animation);
  gboolean mirrored = facing == BL_FACING_LEFT;
  gboolean is_hero = bl_object_is_played (project, object);

  if (animation == NULL || animation->frames->len == 0 || is_hero)
    animation = bl_sprite_choose_animation (sprite, motion, facing, &mirrored);

  /* A hero without art for standing would march on the spot. */
  gboolean holds_still = is_hero && motion == BL_MOTION_IDLE
                         && g_ascii_strncasecmp (animation->name, "walk", strlen ("walk")) == 0;
  GArray *poses = bl_animation_poses (project, sprite, animation, mirrored);

  return holds_still ? g_array_set_size (poses, 1) : poses;
}

/* As in Tiled, the tile stands on the object's bottom left corner. */
static void
add_tile_poses (GArray *poses, const BlProject *project, const BlObject *object, BlFacing facing)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, object->tile);
  const GArray *frames = bl_project_cell_tile (project, object->tile)->frames;
  gboolean is_animated = frames != NULL && frames->len > 0;
  guint flips = object->tile.flips ^ (facing == BL_FACING_LEFT ? BL_FLIP_HORIZONTAL : 0);

  for (guint i = 0; i < (is_animated ? frames->len : 1); i++)
    {
      BlTileFrame frame =
          is_animated ? g_array_index (frames, BlTileFrame, i) : (BlTileFrame){ object->tile.tile };
      BlRect box = bl_tileset_get_tile (tileset, frame.tile)->box;
      int width = flips & BL_FLIP_DIAGONAL ? box.height : box.width;
      int height = flips & BL_FLIP_DIAGONAL ? box.width : box.height;
      BlPose pose = {
        .sheet = tileset->sheet,
        .box = box,
        .flips = flips,
        .bounds = { tileset->offset_x - object->width / 2, tileset->offset_y - height, width, height },
        .milliseconds = frame.milliseconds,
      };

      g_array_append_val (poses, pose);
    }
}

GArray *
bl_object_poses (const BlProject *project, const BlObject *object, BlMotion motion, BlFacing facing)
{
  if (find_sprite (project, object) != NULL)
    return find_sprite_poses (project, object, motion, facing);

  GArray *poses = g_array_new (FALSE, FALSE, sizeof (BlPose));

  if (bl_object_is_actor (project, object))
    add_tile_poses (poses, project, object, facing);
  return poses;
}

gboolean
bl_object_first_pose (const BlProject *project, const BlObject *object, BlPose *pose)
{
  g_autoptr (GArray) poses =
      bl_object_poses (project, object, BL_MOTION_IDLE, bl_object_facing (project, object));

  if (poses->len > 0)
    *pose = g_array_index (poses, BlPose, 0);
  return poses->len > 0;
}

static BlImage *
cut_out (const BlPose *pose, BlRect box)
{
  BlImage *image = bl_image_new (pose->bounds.width, pose->bounds.height);
  BlRect area = { 0, 0, image->width, image->height };
  BlRect inside = bl_rect_intersect (box, (BlRect){ 0, 0, pose->sheet->width, pose->sheet->height });
  BlTileset tileset = { .sheet = (BlImage *) pose->sheet };
  BlTile tile = { .box = box };
  BlPlacement placement = { &tileset, &tile, { .flips = pose->flips }, .bounds = area };

  /* A sheet that was reloaded smaller can leave a frame outside it. */
  if (!bl_rect_is_empty (box) && inside.width == box.width && inside.height == box.height)
    bl_placement_draw (&placement, area, image->pixels, image->width, 0, 0);
  return image;
}

BlImage *
bl_pose_image (const BlPose *pose)
{
  return cut_out (pose, pose->box);
}

BlImage *
bl_pose_mask (const BlPose *pose)
{
  return cut_out (pose, pose->has_own_mask ? pose->mask : pose->box);
}

const BlObject *
bl_level_find_object (const BlLevel *level, guint id, const BlLayer **layer)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      *layer = bl_level_get_layer (level, i);
      for (guint j = 0; (*layer)->kind == BL_LAYER_OBJECTS && j < (*layer)->objects->len; j++)
        if (bl_layer_get_object (*layer, j)->id == id)
          return bl_layer_get_object (*layer, j);
    }
  return NULL;
}

const BlObject *
bl_level_find_object_named (const BlLevel *level, const char *name, const BlLayer **layer)
{
  for (guint i = 0; i < level->layers->len && *name != '\0'; i++)
    {
      *layer = bl_level_get_layer (level, i);
      for (guint j = 0; (*layer)->kind == BL_LAYER_OBJECTS && j < (*layer)->objects->len; j++)
        if (g_str_equal (bl_layer_get_object (*layer, j)->name, name))
          return bl_layer_get_object (*layer, j);
    }
  return NULL;
}

const BlObject *
bl_level_find_hero (const BlProject *project, const BlLevel *level, BlMachine machine, const BlLayer **layer)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      *layer = bl_level_get_layer (level, i);
      if ((*layer)->kind != BL_LAYER_OBJECTS || !bl_layer_is_for (*layer, machine))
        continue;
      for (guint j = 0; j < (*layer)->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (*layer, j);

          if (bl_object_is_played (project, object) && bl_object_is_actor (project, object))
            return object;
        }
    }
  return NULL;
}

static void
add_leg (GArray *legs, BlPoint from, BlPoint to)
{
  BlLeg leg = { from, to, to.y < from.y ? BL_FACING_UP : BL_FACING_DOWN };

  if (abs (to.x - from.x) >= abs (to.y - from.y))
    leg.facing = to.x < from.x ? BL_FACING_LEFT : BL_FACING_RIGHT;
  if (from.x != to.x || from.y != to.y)
    g_array_append_val (legs, leg);
}

BlPoint
bl_object_point (const BlLayer *layer, const BlObject *object, guint index)
{
  BlPoint point = g_array_index (object->points, BlPoint, index);

  return (BlPoint){ layer->offset_x + object->x + point.x, layer->offset_y + object->y + point.y };
}

GArray *
bl_object_route (const BlProject *project, const BlLevel *level, const BlLayer *layer, const BlObject *object)
{
  guint id = bl_object_parameter (project, object, BL_PARAMETER_PATH);
  const BlLayer *path_layer = NULL;
  const BlObject *path = id == 0 ? NULL : bl_level_find_object (level, id, &path_layer);

  return bl_object_route_along (project, layer, object, path_layer, path);
}

GArray *
bl_object_route_along (const BlProject *project, const BlLayer *layer, const BlObject *object,
                       const BlLayer *path_layer, const BlObject *path)
{
  GArray *legs = g_array_new (FALSE, FALSE, sizeof (BlLeg));
  guint points = path == NULL ? 0 : path->points->len;
  BlMoves movement = bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT);

  if (movement > BL_MOVES_PATH)
    return legs;
  if (points < 2 && movement == BL_MOVES_PATH)
    {
      BlPoint foot = bl_object_foot (layer, object);
      BlPoint turn = { foot.x + bl_object_parameter (project, object, BL_PARAMETER_DISTANCE), foot.y };

      add_leg (legs, foot, turn);
      add_leg (legs, turn, foot);
    }
  if (points < 2)
    return legs;
  for (guint i = 1; i < points; i++)
    add_leg (legs, bl_object_point (path_layer, path, i - 1), bl_object_point (path_layer, path, i));
  if (path->shape == BL_SHAPE_POLYGON)
    add_leg (legs, bl_object_point (path_layer, path, points - 1), bl_object_point (path_layer, path, 0));
  else
    for (guint i = points - 1; i > 0; i--)
      add_leg (legs, bl_object_point (path_layer, path, i), bl_object_point (path_layer, path, i - 1));
  return legs;
}

guint
bl_leg_frames (const BlProject *project, const BlLeg *leg, const BlObject *object, int frames_per_second)
{
  double length = hypot (leg->to.x - leg->from.x, leg->to.y - leg->from.y);

  return (guint) CLAMP (
      round (length * frames_per_second / bl_object_parameter (project, object, BL_PARAMETER_SPEED)), 1,
      G_MAXINT);
}
