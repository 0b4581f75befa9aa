/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts what a pack's sector indices list near a screen. */
#pragma once

#include "core/engine/game/world.h"

#include <glib.h>

typedef struct
{
  guint rows; /* of sectors */
  guint entries;
} BlNearby;

BlNearby bl_nearby_animated_runs (const BlPack *pack, guint playfield, BlScroll scroll);

/* An actor counts once for each sector that it can reach. */
BlNearby bl_nearby_actors (const BlPack *pack, BlScroll camera);
