/* SPDX-License-Identifier: MIT-0 */
/* What a level's pack holds for a game that is built with the kit. */
#pragma once

#include <stdint.h>

/* The actors that a game can have spawned or taken over at once. */
#define BL_KIT_MAX_ACTORS 64

typedef struct
{
  uint16_t level;
  uint16_t level_count;
  uint16_t ending;     /* the ending's pack number */
  uint16_t animations; /* in tables: BlPackKitAnimation records, for the numbers from 1 */
  uint16_t animation_count;
  uint16_t counter_count;
  uint16_t signal_count; /* their numbers start at 1 */
  uint16_t text;         /* in tables: a BlPackKitText, or 0 */
} BlPackKit;

typedef struct
{
  uint16_t steps[2]; /* in tables: as drawn, and mirrored. 0 if the level does not have it */
  uint16_t width;    /* of its first frame */
  uint16_t height;
} BlPackKitAnimation;
