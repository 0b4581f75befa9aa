/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes seeded levels in which the Amiga's display techniques meet. */
#pragma once

#include "core/model/game/script.h"
#include "tests/support/random-scene.h"

/* Returns a chipset, a video standard, a screen that suits it, a speed, and perhaps a depth. */
BlSettings bl_mixture_settings (guint32 seed);

/* Returns a random scene for those settings. */
BlProject *bl_mixture_new (guint32 seed, BlSettings settings);

/* Moves a mixture's level and art into another, which it leaves unusable. It gets entries of its own while
 * the palette has room. */
void bl_mixture_join (BlProject *game, BlProject *mixture);

/* Returns a script of about so many steps that goes down and back. It pauses halfway, and for an odd seed at
 * the end too. */
BlScript *bl_mixture_script (guint32 seed, guint steps);
