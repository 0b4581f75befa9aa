/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/still-actors.h"

#include "core/bake/actors/crowds.h"
#include "core/base/size-limits.h"

#include <glib/gi18n.h>

/* What a cell can stand in for, in the order in which crowds are thinned. */
typedef enum
{
  ROLE_SCENERY,
  ROLE_PICKUP,
  ROLE_HAZARD,
  ROLE_OTHER,
} Role;

typedef struct
{
  BlDisplayPlan *plan;
  const BlGame *game;
  BlByteStore *animations; /* the BlPose records of each tile that is to be made */
  guint tile_count;        /* of the tiles to be made, their frames included */
  GHashTable *pickup_cells;
} Chooser;

static BlRect
unite_poses (const BlPose *poses, guint count)
{
  BlRect bounds = { 0 };

  for (guint i = 0; i < count; i++)
    bounds = bl_rect_union (bounds, poses[i].bounds);
  return bounds;
}

/* A tile can only loop its animation, and cannot have a mask that differs from its picture. */
static gboolean
tile_can_show (const GArray *poses)
{
  for (guint i = 0; i < poses->len; i++)
    {
      const BlPose *pose = &g_array_index (poses, BlPose, i);

      if (pose->has_own_mask || (poses->len > 1 && pose->milliseconds > G_MAXUINT16))
        return FALSE;
    }
  return TRUE;
}

static GArray *
find_shown_poses (const BlDisplayPlan *plan, const BlLayer *layer, const BlObject *object)
{
  if (layer->is_marker || !object->visible)
    return g_array_new (FALSE, FALSE, sizeof (BlPose));
  return bl_object_poses (plan->project, object, BL_MOTION_IDLE, bl_object_facing (plan->project, object));
}

/* Completes `still` and adds it to the plan, unless it moves or no tile can show it. */
static void
add_still_actor (Chooser *chooser, BlStillActor still, const GArray *poses)
{
  BlDisplayPlan *plan = chooser->plan;
  g_autoptr (GArray) route = bl_object_route (plan->project, plan->level, still.layer, still.object);
  BlPoint foot = bl_object_foot (still.layer, still.object);
  guint known = bl_byte_store_count (chooser->animations);

  if (route->len > 0 || !tile_can_show (poses) || chooser->tile_count + 1 + poses->len > BL_MAX_TILES
      || (poses->len > 0 && !bl_display_plan_provide_ground (plan)))
    return;
  still.bounds = unite_poses ((const BlPose *) (gconstpointer) poses->data, poses->len);
  still.bounds.x += foot.x;
  still.bounds.y += foot.y;
  still.cell.tileset = bl_project_next_tileset_id (plan->project);
  if (poses->len > 0)
    still.cell.tile = bl_byte_store_add (chooser->animations, poses->data, poses->len * sizeof (BlPose));
  if (bl_byte_store_count (chooser->animations) > known)
    chooser->tile_count += 1 + poses->len;
  if (plan->still_objects == NULL)
    plan->still_objects = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (plan->still_objects, (gpointer) still.object, g_memdup2 (&still, sizeof still));
}

/* An actor that is too large stays in the pool, so that it can be touched. One that moves, changes or
 * vanishes is not baked, because its picture could then not. */
static void
choose_if_too_large (Chooser *chooser, const BlLayer *layer, const BlObject *object)
{
  const BlDisplayPlan *plan = chooser->plan;
  g_autoptr (GArray) poses = find_shown_poses (plan, layer, object);
  BlRect bounds = unite_poses ((const BlPose *) (gconstpointer) poses->data, poses->len);

  if (MAX (bounds.width, bounds.height) <= BL_MAX_FRAME_SIDE)
    return;

  BlActorNeeds needs = bl_rule_survey_find_needs (plan->survey, layer, object);

  if (!needs.can_move && !needs.can_vanish)
    add_still_actor (chooser, (BlStillActor){ layer, object }, poses);
}

/* Returns how many objects the level has on this machine. */
static guint
choose_large_actors (Chooser *chooser)
{
  const BlLevel *level = chooser->plan->level;
  guint count = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind != BL_LAYER_OBJECTS || !bl_layer_is_for (layer, chooser->plan->machine))
        continue;
      for (guint j = 0; j < layer->objects->len; j++)
        choose_if_too_large (chooser, layer, bl_layer_get_object (layer, j));
      count += layer->objects->len;
    }
  return count;
}

static Role
find_role (const BlDisplayPlan *plan, const BlCollectedActor *collected)
{
  if (!collected->needs.takes_part)
    return ROLE_SCENERY;
  if (bl_rule_survey_is_plain (plan->survey, collected->layer, collected->object, "pickup")
      && bl_object_parameter (plan->project, collected->object, BL_PARAMETER_VALUE) == 1)
    return ROLE_PICKUP;
  return bl_rule_survey_is_plain (plan->survey, collected->layer, collected->object, "hazard") ? ROLE_HAZARD
                                                                                               : ROLE_OTHER;
}

/* Returns the cells that take over the actor's behaviour. For a hazard they are those that it covers more
 * than half of, each way. For a pickup it is the one at its middle. */
static BlRect
find_touched_cells (const BlLevel *level, const BlCollectedActor *collected, BlPoint foot, gboolean is_pickup)
{
  const BlPackActor *record = &collected->record;
  int width = is_pickup ? 1 : MAX (record->width - level->cell_width, 1);
  int height = is_pickup ? 1 : MAX (record->height - level->cell_height, 1);
  BlRect inner = { foot.x - width / 2, foot.y - (record->height + height) / 2, width, height };

  return bl_rect_to_cells (bl_rect_intersect (inner, bl_level_bounds (level)), level->cell_width,
                           level->cell_height);
}

/* Returns FALSE if the cell has a pickup already, because a cell counts once however many lie in it. */
static gboolean
claim_pickup_cell (const Chooser *chooser, int column, int row)
{
  const BlLevel *level = chooser->plan->level;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES
          && bl_project_cell_flags (chooser->plan->project, layer, bl_grid_get (layer->grid, column, row))
                 & BL_FLAG_PICKUP)
        return FALSE;
    }
  return g_hash_table_add (chooser->pickup_cells, GINT_TO_POINTER (row * level->width + column));
}

static void
choose_actor (Chooser *chooser, const BlActorCollector *collector, const BlCollectedActor *collected,
              Role role)
{
  const BlDisplayPlan *plan = chooser->plan;
  BlStillActor still = { collected->layer, collected->object, .leaves_pool = TRUE };
  g_autoptr (GArray) poses = find_shown_poses (plan, collected->layer, collected->object);

  /* A game's own code can ask for any actor that has a type. */
  if (bl_display_plan_find_still_actor (plan, collected->object) != NULL
      || (chooser->game->is_kit && *collected->object->type != '\0'))
    return;
  if (role != ROLE_SCENERY)
    {
      still.cell.flags = role == ROLE_PICKUP ? BL_FLAG_PICKUP : BL_FLAG_HAZARD;
      still.touched = find_touched_cells (
          plan->level, collected, g_array_index (collector->legs, BlCollectedLeg, collected->first_leg).from,
          role == ROLE_PICKUP);
      if (bl_rect_is_empty (still.touched))
        return;
    }
  if (role != ROLE_PICKUP || claim_pickup_cell (chooser, still.touched.x, still.touched.y))
    add_still_actor (chooser, still, poses);
}

/* Scenery is baked first, because a pickup or a hazard that is baked is touched by its cells and no longer by
 * its own box. */
static void
choose_from_crowds (Chooser *chooser, guint pack)
{
  BlActorCollector collector = { 0 };

  bl_actor_collector_init (&collector);
  /* This is a trial. The actors are collected again later, and any warnings are given then. */
  bl_actor_collector_gather (&collector, chooser->plan, chooser->game, pack, NULL, NULL);
  for (Role role = ROLE_SCENERY; role < ROLE_OTHER; role++)
    {
      g_auto (BlCrowds) crowds = { 0 };

      bl_crowds_init (&crowds, chooser->plan, &collector);
      for (guint i = 0; i < collector.actors->len; i++)
        {
          const BlCollectedActor *collected = &g_array_index (collector.actors, BlCollectedActor, i);

          if (bl_crowds_include (&crowds, collected) && find_role (chooser->plan, collected) == role)
            choose_actor (chooser, &collector, collected, role);
        }
    }
  bl_actor_collector_clear (&collector);
}

/* `box` is the frame's place on the sheet, and `bounds` are those of all the animation's poses. */
static void
draw_pose (BlImage *sheet, BlRect box, BlRect bounds, const BlPose *pose)
{
  g_autoptr (BlImage) image = bl_pose_image (pose);

  bl_image_copy_box (sheet, pose->bounds.x - bounds.x, box.y + pose->bounds.y - bounds.y, image,
                     bl_image_bounds (image));
}

/* Makes a tile for each animation, with the animation's number as its id, and then tiles for their frames.
 * The pictures lie one under another. */
static BlTileset *
make_tileset (const BlByteStore *animations)
{
  guint count = bl_byte_store_count (animations);
  BlTileset *tileset = bl_tileset_new ("", NULL, 1, 1);
  int height = 0;
  gsize size;

  for (guint id = 0; id < count; id++)
    {
      const BlPose *poses = bl_byte_store_get (animations, id, &size);
      BlRect bounds = unite_poses (poses, size / sizeof *poses);

      bl_tileset_add_tile (tileset, (BlRect){ 0, height, bounds.width, bounds.height });
      tileset->tile_width = MAX (tileset->tile_width, bounds.width);
      tileset->tile_height = MAX (tileset->tile_height, bounds.height);
      height += bounds.height * (int) (size / sizeof *poses);
    }
  tileset->sheet = bl_image_new (tileset->tile_width, MAX (height, 1));
  for (guint id = 0; id < count; id++)
    {
      const BlPose *poses = bl_byte_store_get (animations, id, &size);
      guint steps = size / sizeof *poses;
      BlRect bounds = unite_poses (poses, steps);
      BlRect box = bl_tileset_get_tile (tileset, id)->box;
      g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));

      for (guint step = 0; step < steps; step++, box.y += box.height)
        {
          draw_pose (tileset->sheet, box, bounds, &poses[step]);
          g_array_append_vals (
              frames, &(BlTileFrame){ bl_tileset_add_tile (tileset, box), poses[step].milliseconds }, 1);
        }
      bl_tileset_edit_tile (tileset, id)->frames = steps > 1 ? g_steal_pointer (&frames) : NULL;
    }
  return tileset;
}

static int
compare_feet (gconstpointer a, gconstpointer b)
{
  const BlStillActor *one = *(BlStillActor *const *) a;
  const BlStillActor *other = *(BlStillActor *const *) b;

  return bl_object_foot (one->layer, one->object).y - bl_object_foot (other->layer, other->object).y;
}

/* Sorts as the engine draws actors: by their feet, and those on one line in the level's order. */
static GPtrArray *
list_in_drawing_order (const BlDisplayPlan *plan)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlStillActor *still = bl_display_plan_find_still_actor (plan, bl_layer_get_object (layer, j));

          if (still != NULL)
            g_ptr_array_add (list, (gpointer) still);
        }
    }
  g_ptr_array_sort (list, compare_feet);
  return list;
}

void
bl_display_plan_choose_still_actors (BlDisplayPlan *plan, const BlGame *game, guint pack, BlTask *task)
{
  g_autoptr (BlByteStore) animations = bl_byte_store_new ();
  g_autoptr (GHashTable) pickup_cells = g_hash_table_new (NULL, NULL);
  Chooser chooser = { plan, game, animations, 0, pickup_cells };

  if (plan->project->tilesets->len == BL_MAX_TILESETS)
    return;
  if (choose_large_actors (&chooser) > BL_MAX_AWAKE)
    choose_from_crowds (&chooser, pack);
  if (plan->still_objects == NULL)
    return;
  plan->still_actors = list_in_drawing_order (plan);
  bl_project_append_tileset (bl_shared_edit (&plan->project), make_tileset (animations));
  bl_task_warn (task,
                _ ("Level “%s”: actors that stand still are baked into the ground, behind those that move, "
                   "where they are over %d pixels or more than %d near the screen (%u in all)"),
                plan->level->name, BL_MAX_FRAME_SIDE, BL_MAX_AWAKE, plan->still_actors->len);
}
