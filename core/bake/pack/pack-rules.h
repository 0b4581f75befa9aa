/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a level's compiled rules and its kinds of actor to its pack. */
#pragma once

#include "core/bake/pack/pack-builder.h"
#include "core/bake/rules/actor-kinds.h"

/* Call this after the cells have been added. `animations` has the offset in the tables of each of the Bob
 * store's animations. Fails if the level is to remember more than a game can. */
gboolean bl_pack_add_rules (BlPackBuilder *builder, BlPackHeader *header, const BlActorKinds *kinds,
                            const guint16 *animations, GError **error);

/* Fails if the levels of a game, whose BlPackRules add up to so many words, remember more than it can. */
gboolean bl_check_remembered_words (guint words, GError **error);
