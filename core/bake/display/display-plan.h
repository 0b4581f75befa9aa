/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plan of how one machine shows one level: which display, which playfields, and how fast they can move.
 */
#pragma once

#include "core/bake/display/techniques.h"
#include "core/bake/rules/rule-survey.h"
#include "core/base/task.h"
#include "core/engine/pack/pack.h"
#include "core/model/game/object-pose.h"
#include "core/model/project/project.h"

/* Neighbouring playfields of the level that scroll alike, and are therefore baked as one. */
typedef struct
{
  guint first; /* indices in the level */
  guint last;
  int parallax_x; /* BL_PARALLAX_ONE moves with the camera */
  int parallax_y;
  int repeat_width;
  int repeat_height;
  BlScrollBands bands;
  int speed_x; /* the most that it moves in a frame */
  int speed_y;
  int width; /* the pixels that can come into view */
  int height;
  gboolean follows_camera; /* it has no parallax */
  gboolean has_pickups;    /* whether the hero can take its pickup cells */
} BlPlannedPlayfield;

/* An actor that is baked into the ground: see still-actors.h. */
typedef struct
{
  const BlLayer *layer;
  const BlObject *object;
  BlRect bounds;        /* of its picture; empty if it shows none */
  BlCell cell;          /* that picture, and the flags that it gives to cells */
  BlRect touched;       /* the cells that get those flags */
  gboolean leaves_pool; /* otherwise it can still be touched as an actor */
} BlStillActor;

/* What the colours need to know of a sprite backdrop. */
typedef struct
{
  int first_colour; /* the register before its first */
  int colours;      /* 15, or 3, which each pair of channels has in registers of its own */
  int front_depth;
  int front_colours;
  gboolean has_blank_rows; /* which cost no time */
} BlPlannedSpriteBackdrop;

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  BlMachine machine;
  const BlHardware *hardware;
  BlSettings settings;
  BlDisplayKind display;
  int view_height;
  int camera_max_x;
  int camera_max_y;
  BlPoint camera_speed;
  BlPoint slowest_camera_speed; /* with a hero: no machine's camera is slower in this level */
  int fetch_words;              /* as in the pack's header */
  int playfield_count;
  int actor_playfield;
  BlPlannedPlayfield playfields[BL_MAX_PLAYFIELDS];
  const BlObject *hero; /* or NULL */
  const BlLayer *hero_layer;
  gboolean has_messages;      /* for a dialogue box, besides the pause */
  const BlRuleSurvey *survey; /* NULL unless the level is baked for play, in which some layers start hidden */
  GPtrArray *still_actors;    /* BlStillActor, in drawing order; or NULL */
  GHashTable *still_objects;  /* from a BlObject to its BlStillActor */
  GArray *notes;              /* BlTechniqueNote: each step of the bake adds what it chose */
  BlPlannedSpriteBackdrop sprite_backdrop; /* all zero, but for that display */
  int block_side;                          /* 0, but for a raw export: see bl_display_plan_block_side() */
} BlDisplayPlan;

#define BL_MAX_BLOCK_SIDE 32

/* Returns the side of the squares that layers are flattened into. It is a power of two, and the engine's is
 * always BL_TILE_SIZE. */
static inline int
bl_display_plan_block_side (const BlDisplayPlan *plan)
{
  return plan->block_side == 0 ? BL_TILE_SIZE : plan->block_side;
}

/* Returns the level's playfield of that index, with its parallax rounded, and as yet without a size. */
BlPlannedPlayfield bl_plan_playfield (const BlLevel *level, guint index);

/* Returns the index of the ground, which is the playfield that has the actors: the frontmost that follows the
 * camera, or else the frontmost of all. */
int bl_choose_ground (const BlPlannedPlayfield *playfields, int count);

/* `survey` is NULL unless the level is to be played. `settings` must be resolved. The speeds are left to
 * scroll-speeds.h. */
gboolean bl_display_plan_init (BlDisplayPlan *plan, const BlProject *project, guint level_index,
                               const BlHardware *hardware, const BlSettings *settings,
                               const BlRuleSurvey *survey, GError **error);

/* Makes sure that the ground follows the camera and does not repeat, by adding an empty playfield if need be.
 * Returns FALSE if the hardware cannot show another. */
gboolean bl_display_plan_provide_ground (BlDisplayPlan *plan);

gboolean bl_display_plan_draws_layer (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield,
                                      const BlLayer *layer);

/* Returns whether the playfield has neither parallax nor repeat, so that its pixels are the level's. */
gboolean bl_planned_playfield_is_plain (const BlPlannedPlayfield *playfield);

/* Returns whether a tile covers just one of the level's cells. */
gboolean bl_display_plan_tile_fills_cell (const BlDisplayPlan *plan, BlCell cell);

/* Returns the names of the playfield's layers, quoted, for a message. */
char *bl_display_plan_name_layers (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield);

/* Returns the pixels of the level that the camera can ever see. */
static inline BlRect
bl_display_plan_world (const BlDisplayPlan *plan)
{
  return (BlRect){ 0, 0, plan->camera_max_x + plan->settings.screen_width,
                   plan->camera_max_y + plan->view_height };
}

/* Returns NULL for an object that is not baked into the ground. */
static inline const BlStillActor *
bl_display_plan_find_still_actor (const BlDisplayPlan *plan, const BlObject *object)
{
  return plan->still_objects == NULL ? NULL : g_hash_table_lookup (plan->still_objects, object);
}
