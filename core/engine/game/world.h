/* SPDX-License-Identifier: MIT-0 */
/* The state of a level in play. A step moves it; a machine's display then reads it and draws. */
#pragma once

#include "core/engine/game/actor-pool.h"
#include "core/engine/game/camera.h"
#include "core/engine/game/hero.h"
#include "core/engine/game/status-bar.h"
#include "core/engine/game/tile-animation.h"

typedef enum
{
  BL_STEP_MOVED,
  BL_STEP_JUMPED, /* the camera is somewhere else, so the display must jump */
  BL_STEP_LEFT, /* there is nothing to draw: enter the pack numbered `next_pack`, whose start is this frame */
} BlStepResult;

typedef struct
{
  const BlPack *pack;
  uint32_t frame; /* since the level began */
  BlKeys keys;
  BlCamera camera;

  /* What a display reads. The pixel of each playfield's map that is at the screen's top left moves by no more
   * than the pack's speed, on each axis, between two steps. */
  BlScroll scroll[BL_MAX_PLAYFIELDS];
  bool has_cycled; /* whether a palette cycle moved in this step */
  bool has_parallax;
  bool is_plain; /* no parallax, hero or actors */
  BlStatusBar status_bar;

  uint16_t lives;
  uint16_t pickups;
  uint16_t next_pack;
  uint16_t hurt_frames_left;
  BlHero hero;
  BlActor *hero_actor;
  uint16_t hero_animation; /* in tables */
  BlClock hero_clock;

  /* The large members come last, where a 68000's short displacements need not reach past them. */
  BlClock cycles[BL_MAX_PACK_CYCLES];
#ifndef __m68k__
  uint16_t bob_count;
  BlBob bobs[BL_MAX_BOBS]; /* back to front */
#endif
  BlActorPool actors;
  BlTileAnimation tile_animation;
} BlWorld;

/* Begins a new game in this pack. */
void bl_world_start (BlWorld *world, const BlPack *pack);

/* Goes on with the game in another pack, which may have been loaded over the last one. */
void bl_world_enter (BlWorld *world, const BlPack *pack);

BlStepResult bl_world_step (BlWorld *world, BlKeys keys);

/* Puts the camera anywhere, and a hero in the middle of the view. The display must then jump too. */
void bl_world_jump (BlWorld *world, int32_t x, int32_t y);

/* Takes over the time, the camera and the hero of a world that played an earlier bake of the same level. */
void bl_world_resume (BlWorld *world, const BlWorld *earlier);

/* Adds to the count of pickups. */
void bl_world_collect (BlWorld *world, int16_t value);

/* Costs the hero a life, unless it has just lost one. */
void bl_world_hurt (BlWorld *world);

/* The register whose colour in the pack's palette a cycle's register number `place` shows now. */
static inline uint16_t
bl_world_cycled_register (const BlWorld *world, uint16_t index, uint16_t place)
{
  const BlPackCycle *cycle =
      (const BlPackCycle *) bl_pack_table (world->pack, world->pack->header->cycles) + index;
  const uint16_t *registers = bl_pack_table (world->pack, cycle->registers);
  uint16_t shift = world->cycles[index].step->value;

  return registers[place >= shift ? place - shift : place + cycle->count - shift];
}
