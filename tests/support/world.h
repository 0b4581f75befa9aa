/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A world of the engine, for tests that step one without a session. */
#pragma once

#include "core/engine/game/world.h"

#include <glib.h>

/* Begins a new game. Its memory follows it in the same block, which g_free() frees. */
static inline BlWorld *
bl_test_start_world (const BlPack *pack)
{
  BlWorld *world = g_malloc (sizeof *world + bl_world_measure (pack));

  bl_world_start (world, pack, world + 1);
  return world;
}
