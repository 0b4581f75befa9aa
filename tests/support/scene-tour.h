/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes games for the tests of both players. Each is a project and a script, which go through the command
 * line. */
#pragma once

#include "exporters/target.h"
#include "tests/support/picture.h"
#include "tests/support/random-scene.h"

/* The paths need no freeing. */
typedef struct
{
  const char *project;
  const char *script;
  BlSettings settings;
} BlSceneTour;

/* Returns a sample with its recorded play-through, which ends on the ending. The scroller gets random input.
 */
BlSceneTour bl_scene_tour_sample (const char *name);

/* Gives a sample much text, and pauses its play-through often. The tour ends in a full box. */
BlSceneTour bl_scene_tour_pausing (const char *name);

/* Saves a random scene, and random input, in the test's folder. */
BlSceneTour bl_scene_tour_random (guint32 seed, BlRandomScene shape, BlSettings settings, guint frames);

/* Saves a random scene whose overlapping tile animations must be adjusted, and whose sprites' animations end.
 */
BlSceneTour bl_scene_tour_uneven_animations (void);

#define BL_SCENE_TOUR_MAP "close.tmx"
#define BL_SCENE_TOUR_MAP_X 74 /* where the camera ends */
#define BL_SCENE_TOUR_MAP_Y 26

/* Writes that Tiled map and imports it. It has tile objects under a layer marked `close`, in 15 colours. */
BlSceneTour bl_scene_tour_tiled (void);

/* Returns the tour with only its first `frames`. */
BlSceneTour bl_scene_tour_cut (BlSceneTour tour, guint frames);

guint bl_scene_tour_frames (const BlSceneTour *tour);

/* Reads the tour's files, for an export without the command line. The caller frees both. */
BlExport bl_scene_tour_load (const BlSceneTour *tour, BlProject **project, BlScript **script);

void bl_scene_tour_export (const BlSceneTour *tour, const char *target, const char *output);

/* Fails unless a player's report ends with the state that `replay` gives for that target. */
void bl_scene_tour_assert_state (const BlSceneTour *tour, const char *target, const char *report);

/* Returns the picture from `render --target`. */
BlTestPicture *bl_scene_tour_render (const BlSceneTour *tour, const char *target);
