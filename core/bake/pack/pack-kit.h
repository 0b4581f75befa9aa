/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds to a level what a game that is built with the kit can ask for: the sprites and tiles that it names,
 * and the types of the actors. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/kit-names.h"
#include "core/bake/pack/pack-builder.h"
#include "core/engine/pack/pack-kit.h"

typedef struct
{
  BlPackKit record;
  BlKitNames names;
  GArray *animations;     /* BlPackKitAnimation, whose steps are numbers in the Bob store plus one */
  gboolean *wanted_tiles; /* for each named tile's number */
} BlKitBake;

/* Call this before the colours are chosen. `pack` is the level's number in the game. */
void bl_kit_bake_gather (BlKitBake *kit, const BlDisplayPlan *plan, BlActorCollector *collector,
                         const BlGame *game, guint pack, BlTask *task);

/* `animations` has the offset in the tables of each of the Bob store's animations. */
void bl_pack_add_kit (BlPackBuilder *builder, BlPackHeader *header, const BlKitBake *kit,
                      const guint16 *animations);

/* It may be all zero. */
void bl_kit_bake_clear (BlKitBake *kit);
