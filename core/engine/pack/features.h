/* SPDX-License-Identifier: MIT-0 */
/* The parts of the engine that a player can be built without, to leave more memory to a game that has no use
 * for them. The build defines BL_FEATURES as the sum of those that it wants. */
#pragma once

typedef enum
{
  /* All that rules, movements and the camera can do beyond patrols, pickups, hazards and exits. */
  BL_FEATURE_RULES = 1 << 0,
  BL_FEATURE_LEVEL_MEMORY = 1 << 1,
  BL_FEATURE_PLATFORMER = 1 << 2, /* these two are kinds of hero */
  BL_FEATURE_TOP_DOWN = 1 << 3,
  BL_FEATURE_SCRIPT = 1 << 4, /* replaying keys, and reporting on that */
  BL_FEATURE_SOUND = 1 << 5,
  BL_FEATURE_LINE_SCROLL = 1 << 6,
  BL_FEATURE_SPRITES = 1 << 7, /* these five are the Amiga's */
  BL_FEATURE_SPRITE_BACKDROP = 1 << 8,
  BL_FEATURE_COLOUR_RELOADS = 1 << 9,
  BL_FEATURE_AGA = 1 << 10,
  BL_FEATURE_HALF_BRITE = 1 << 11,
  BL_FEATURE_SAVING = 1 << 12, /* a best score or progress is kept between runs */

  BL_ALL_FEATURES = (1 << 13) - 1,

  /* Those of the plain players, which the stock exporters choose where they can. */
  BL_PLAIN_FEATURES = BL_FEATURE_PLATFORMER | BL_FEATURE_TOP_DOWN | BL_FEATURE_SCRIPT,
} BlFeatures;

#ifndef BL_FEATURES
#define BL_FEATURES BL_ALL_FEATURES
#endif

#define BL_HAS(feature) ((BL_FEATURES & BL_FEATURE_##feature) != 0)
