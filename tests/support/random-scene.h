/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes seeded levels that have everything that can move. bl_reference_screen() can draw each of them. */
#pragma once

#include "core/model/project/project.h"

typedef enum
{
  BL_SCENE_NO_HERO,
  BL_SCENE_TOP_DOWN,
  BL_SCENE_PLATFORMER,
} BlSceneHero;

typedef enum
{
  BL_ZONES_NONE,
  BL_ZONES_APART, /* lines with none of their colours lie between them */
  BL_ZONES_TOUCH, /* for which AGA has no time beside gradients */
} BlSceneZones;

typedef struct
{
  int width; /* in cells of 16×16 */
  int height;
  int depth; /* of the colours, from 2; with more than one playfield they are those of dual playfield instead
              */
  int playfields;          /* 0 for one. A third and a fourth are for DOS only */
  gboolean has_foreground; /* the actors' playfield is not the front one */
  BlSceneHero hero;        /* with one come solid cells, pickups and hazards */
  int actors; /* of sizes up to 64×64, still and moving, some with their own masks or fewer bitplanes */
  int gradients;
  gboolean has_status_bar;
  int far_offset; /* of the layers in the other playfields than the actors', to the right and upwards */
  int bands; /* of each playfield but the actors', some of them floors; or of the only one, without actors */
  gboolean has_half_brite; /* at a depth of 6, the colours have the form of Extra Half-Brite */
  gboolean is_aga;         /* the project is set to AGA, and each of two playfields has 15 colours */

  /* The hero, and a column of more actors, can be the Amiga's hardware sprites. They have colours of their
   * own, unless the scenery takes all of the sprites' registers, and no actor has its own mask or fewer
   * bitplanes. With shared colours the column is Bobs, and so is the hero if it needs the border's register.
   */
  gboolean has_sprites;
  /* With these a playfield needs colour reloads, and gets all its colours from them. The screen must be given
   * `depth`, which must be 3 or more. No sprite then has its own masks. */
  BlSceneZones colour_zones;

  /* Of the back one of two playfields, which then has no animated tiles. The front one has the colours of
   * `depth`, so that an Amiga needs a sprite backdrop if that is 4, or on AGA more. */
  int sprite_backdrop_period;
  int sprite_backdrop_colours; /* 0 for 15 */

  int hero_speed; /* at which it walks and falls, in pixels a second; 0 for 150 */
} BlRandomScene;

/* Every scene has offset, flipped, animated and close tiles, and a palette cycle. */
BlProject *bl_random_scene (guint32 seed, BlRandomScene shape);

/* Adds an object to a level's top layer, which holds objects. `sprite` counts from 1, and 0 makes a region.
 */
BlObject *bl_test_add_object (BlLevel *level, const char *type, guint sprite, BlRect box);
void bl_test_tune (BlObject *object, const char *property, int value);

/* Makes two playfields that wrap on the same line of the Amiga's standard screen, and two gradients that take
 * a step on each line from 242 to 271. The wraps are on line 256 when the camera has gone down this far. */
BlProject *bl_scene_of_meeting_wraps (void);
#define BL_SCENE_Y_OF_LINE_256 76

/* Makes the same scene with two floors in its back playfield. That starts again on the line where the front
 * one wraps, and is so large that no modulo reaches from its end to its start. */
BlProject *bl_scene_of_meeting_floors (void);

/* Makes wraps meet on AGA, with eight bitplanes in one playfield or two. Both gradients change all their bits
 * on each line of the screen, and in one playfield they are in different banks. */
BlProject *bl_scene_of_aga_wraps (int playfields);

/* Makes a sprite backdrop without blank rows, on which the wrap and two gradients meet as they do there. They
 * also meet on line 128, when the camera has gone 128 pixels further. */
BlProject *bl_scene_of_busy_sprite_backdrop (int period, int colours, int depth);

/* Makes Bobs of 16×16 that keep up with an Amiga's screen, or nearly, as it follows this script at 4 pixels a
 * frame. The level has no close terrain and no animation. */
BlProject *bl_scene_of_crowd (int depth, int bobs);
#define BL_SCENE_CROWD_SCRIPT "100 right down\n60 left up\n"
