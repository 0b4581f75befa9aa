/* SPDX-License-Identifier: MIT-0 */
/* The hero's movement through the terrain, top-down or as a platformer. */
#pragma once

#include "core/engine/game/collision.h"
#include "core/engine/game/keys.h"

typedef struct
{
  const BlPackHero *tuning; /* NULL in a level without a hero */
  BlCollisionMap collision;
  int32_t x; /* of the foot */
  int32_t y;
  int32_t fall; /* in 65536ths of a pixel a frame; negative on the way up */
  uint16_t fraction_x;
  uint16_t fraction_y;
  uint16_t motion;       /* BlHeroMotion */
  uint16_t facing;       /* BlHeroFacing */
  uint16_t grace_frames; /* how early or late a jump may be asked for */
  uint16_t footing_left; /* frames for which the hero can still jump */
  uint16_t wish_left;    /* frames for which the player still wants it to */
} BlHero;

/* Puts the hero where the pack says. */
void bl_hero_start (BlHero *hero, const BlPack *pack);

/* Puts its foot at a pixel, at rest, or above that if it would be inside something solid. */
void bl_hero_place (BlHero *hero, int32_t x, int32_t y);

/* `pressed` is the keys that were not down in the frame before. */
void bl_hero_step (BlHero *hero, BlKeys keys, BlKeys pressed);

static inline void
bl_hero_box (const BlHero *hero, BlBox *box)
{
  box->left = hero->x - hero->tuning->half_width;
  box->top = hero->y - hero->tuning->height;
  box->right = hero->x + hero->tuning->half_width - 1;
  box->bottom = hero->y - 1;
}
