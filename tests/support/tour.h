/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of both players share: scripted tours of a level, and an emulator's picture of the end. */
#pragma once

#include "core/engine/game/keys.h"
#include "core/model/game/script.h"
#include "core/model/project/project.h"
#include "tests/support/picture.h"

/* These names are short, for tables of tours. */
enum
{
  L = BL_KEY_LEFT,
  R = BL_KEY_RIGHT,
  U = BL_KEY_UP,
  D = BL_KEY_DOWN,
};

#define OUTSIDE "maps/tiled/orthogonal-outside.tmx"
#define CASTLE "maps/castle/metatilemaps/level_03.tmx"
#define XMAS "maps/xmas/maps/level04.tmx"

typedef struct
{
  const char *map; /* in the corpus, or NULL for a random level */
  BlSettings settings;
  BlScriptLine script[10];
  int x; /* where the camera ends; -1 for as far as it goes */
  int y;
  int wrap_line; /* the raster line on which the Amiga's ring then wraps, if that is the point */
} BlTour;

BlScript *bl_tour_script (const BlTour *tour, guint *frames);

/* Returns a script's first `frames`. */
BlScript *bl_tour_cut_script (const BlScript *script, guint frames);

/* Imports one of the maps above, without its objects and markers. */
BlProject *bl_tour_import (const char *map);
BlTestPicture *bl_tour_draw_with_tiled (const char *map);

/* Makes two random levels, of 384×304 and 368×320 pixels. */
BlProject *bl_tour_two_levels (void);

/* Fails unless `screen` is the part of `level` where the tour ends, in a machine's rounded colours. */
void bl_assert_tour_ends_on (const BlTour *tour, const BlTestPicture *screen, const BlTestPicture *level,
                             int bits_per_gun);

/* Waits until an emulator has written a whole PNG file in `folder`, and moves it to monitor.png. */
BlTestPicture *bl_test_await_screenshot (const char *folder);
