/* SPDX-License-Identifier: MIT-0 */
/* The state of a level in play. A step moves it on, and a machine's display then reads it and draws. */
#pragma once

#include "core/engine/game/actors/hero.h"
#include "core/engine/game/camera/camera.h"
#include "core/engine/game/camera/framing.h"
#include "core/engine/game/cells/cells.h"
#include "core/engine/game/counters.h"
#include "core/engine/game/cues.h"
#include "core/engine/game/lag.h"
#include "core/engine/game/level-memory.h"
#include "core/engine/game/palette-cycles.h"
#include "core/engine/game/rules/rule-state.h"
#include "core/engine/game/text/dialogue.h"
#include "core/engine/game/text/status-bar.h"
#include "core/engine/game/tile-animation.h"

#define BL_NO_SAVED_PACK 0xffff

typedef enum
{
  BL_STEP_MOVED,
  BL_STEP_JUMPED, /* the camera is somewhere else, so the display must draw everything afresh */
  BL_STEP_LEFT,   /* there is nothing to draw, and the game goes on in the pack numbered `next_pack` */
} BlStepResult;

typedef struct
{
  const BlPack *pack;
  uint32_t frame; /* the steps since the level began */
  BlKeys keys;
  BlCamera camera;

  /* Where the picture has the playfields. In a step, none moves by more than the pack's speed on either axis.
   */
  BlScroll scroll[BL_MAX_PLAYFIELDS];
  BlRedrawQueue changes;
  bool has_parallax;
  bool scrolls_freely; /* the keys steered the camera in the last step */
  bool stood_still;    /* the last step was one of a dialogue or the pause */
  BlLag lag;
  BlStatusBar status_bar;
  BlDialogue dialogue;
  BlCues cues; /* a player takes these after each step, and in each frame of a fade */

  int16_t counters[BL_MAX_COUNTERS];
  uint16_t next_pack;
  uint16_t hurt_frames_left; /* until a hero that has lost a life starts again */
  uint16_t safe_steps;       /* for which one that has been hurt cannot be again */
  bool is_between_games;     /* on a card, so the next pack starts a new one */
  bool has_new_counters;     /* the status bar has yet to hear of them */
  BlHero hero;
  BlActorPool actors;
  BlCollisionMap collision; /* only if the pack has a BlPackCollision */
  BlCells cells;
  BlPaletteCycles cycles;
  BlTileAnimation tile_animation;
  BlFraming framing; /* only if the pack has a BlPackRules */
  BlRuleState rules;
  BlLevelMemory level_memory;
  uint16_t saved_pack; /* where a title's menu leads while Continue is chosen; see saves/saves.h */
} BlWorld;

/* Enough of a world to go on from the same time and place, with the other actors as they start. */
typedef struct
{
  uint32_t frame;
  BlKeys keys;
  BlCamera camera;
  BlHero hero;
  BlBody hero_body;
  BlFraming framing;
  BlEntrance checkpoint;
} BlWorldSnapshot;

/* Returns the bytes that a level needs for its actors and its list of changes. They are as many on the host
 * as on the machines. */
uint32_t bl_world_measure (const BlPack *pack);

/* Begins a new game in this pack, with the best score that `world` has. `memory` has the bytes that were
 * measured. */
void bl_world_start (BlWorld *world, const BlPack *pack, void *memory);

/* Goes on with the game in another pack, which may have been loaded over the last one. */
void bl_world_enter (BlWorld *world, const BlPack *pack, void *memory);

BlStepResult bl_world_step (BlWorld *world, BlKeys keys);

/* Puts the menu on a title that has just been entered. Continue leads to that pack. */
void bl_world_offer_to_continue (BlWorld *world, uint16_t pack);

/* Steers the camera in a picture that has no step, since free scrolling goes by pictures. */
void bl_world_scroll_freely (BlWorld *world, BlKeys keys);

/* Puts the camera anywhere, and a hero in the middle of the view. The display must then draw afresh. */
void bl_world_jump (BlWorld *world, int32_t x, int32_t y);

BlWorldSnapshot bl_world_snapshot (const BlWorld *world);

/* Goes on from a snapshot, which may be of an earlier bake of the level. That bake must still exist. */
void bl_world_resume (BlWorld *world, const BlWorldSnapshot *snapshot);

/* Asks for a sound: a BlCueKind plus its number. */
static inline void
bl_world_cue (BlWorld *world, uint16_t cue)
{
  if (BL_HAS (SOUND))
    bl_cues_add (&world->cues, cue);
}

static inline void
bl_world_cue_hero (BlWorld *world, BlHeroSound sound)
{
  bl_world_cue (world, world->pack->header->hero_effects[sound]);
}

/* Returns whether the level is seen from the side, which its hero decides. */
static inline bool
bl_world_is_side_view (const BlWorld *world)
{
  return world->hero.tuning != NULL && world->hero.tuning->is_platformer;
}
