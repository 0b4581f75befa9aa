/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts what a pack lists near a screen. */
#pragma once

#include "core/engine/game/world.h"

#include <glib.h>

typedef struct
{
  guint rows; /* of sectors */
  guint entries;
} BlNearby;

BlNearby bl_nearby_animated_runs (const BlPack *pack, guint playfield, BlScroll scroll);

/* Returns about how many of an A500's cycles a frame spends on what the view shows of a
 * playfield from its line `y`: strips, floors, a sprite backdrop's rows and colour reloads. */
guint bl_nearby_line_cycles (const BlPack *pack, guint playfield, gint32 y);

/* An actor counts once for each sector that it can reach. */
BlNearby bl_nearby_actors (const BlPack *pack, BlScroll camera);
