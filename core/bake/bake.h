/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns one level into a pack for one machine. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/game-packs.h"
#include "core/bake/rules/actor-kinds.h"
#include "core/bake/rules/rule-source.h"
#include "core/bake/sound/game-sounds.h"
#include "core/bake/text/text-bake.h"
#include "core/base/task.h"
#include "core/engine/game/actors/actor.h"

typedef struct BlBake BlBake;

/* Bakes the game's pack of that number. A level that is too large for the machine's memory still bakes, so
 * that it can be previewed: whether it fits is for the exporter to say. */
BlBake *bl_bake_new_for_game (const BlGame *game, guint number, BlTask *task, GError **error);

/* Does the same, with the colour registers of the game's `earlier` bakes where it has a choice, so that their
 * art can be shared. The picture is the same. */
BlBake *bl_bake_new_after (const BlGame *game, guint number, const GPtrArray *earlier, BlTask *task,
                           GError **error);

/* Bakes one level, as a pack of the game that has all the project's levels. `overrides` may be NULL. */
BlBake *bl_bake_new (const BlProject *project, guint level_index, BlMachine machine,
                     const BlSettings *overrides, BlTask *task, GError **error);

void bl_bake_free (BlBake *bake);

/* Returns the level's name, or what the title card is. */
const char *bl_bake_get_name (const BlBake *bake);

/* Returns the name of the type of an actor that plays in the pack, other than the hero. It may be empty. */
const char *bl_bake_name_actor (const BlBake *bake, const BlActor *actor);

/* Returns the object of the placed actor with that number, or NULL after the last. */
const BlObject *bl_bake_get_placed_object (const BlBake *bake, guint number);

/* In a level of a kit, returns the names of the values after its health that the actor of a BlObject or of a
 * spawned BlActorType keeps; or NULL if it has none. */
const GPtrArray *bl_bake_find_actor_values (const BlBake *bake, gconstpointer object_or_type);

/* Returns the BlObject of each actor that is a hardware sprite. They last as long as the bake. */
GPtrArray *bl_bake_list_hardware_sprites (const BlBake *bake);

/* Returns the pack in the host's byte order, for the preview. The pointer lasts as long as the bake, but its
 * grids and graphics move with each update. */
const BlPack *bl_bake_get_pack (const BlBake *bake);

/* These return the results of the steps that led to the pack. */
const BlDisplayPlan *bl_bake_get_display_plan (const BlBake *bake);
const BlFlatPlayfield *bl_bake_get_flat (const BlBake *bake, int playfield);
const BlColourPlan *bl_bake_get_colour_plan (const BlBake *bake);
const BlActorKinds *bl_bake_get_actor_kinds (const BlBake *bake);

/* Returns where the rule of a BlFiredRule is written, or NULL. It lasts as long as the bake. */
const BlRuleSource *bl_bake_find_rule (const BlBake *bake, guint number);

/* Returns the names of the game's counters, by number. */
const GPtrArray *bl_bake_get_counters (const BlBake *bake);

BlTextSize bl_bake_get_text_size (const BlBake *bake);

/* Adds the sounds that the pack can play. */
void bl_bake_add_sound_use (const BlBake *bake, BlSoundUse *use);

/* Returns whether its game does without sprites and colour reloads, for a smaller player. */
gboolean bl_bake_spares_code (const BlBake *bake);

/* Makes the pack do without what takes memory only to save time. */
void bl_bake_save_memory (BlBake *bake);

/* Returns a byte for each of an export's bakes: whether it does that. Returns NULL if none does. It can show,
 * since a Bob then uncovers changed cells that have yet to be drawn elsewhere. */
GBytes *bl_bakes_list_memory_savers (const GPtrArray *bakes);

/* See save-ids.h. Without these, a player keeps nothing between runs. */
void bl_bake_set_save_ids (BlBake *bake, guint32 game_id, const GByteArray *ids);

/* Returns the pack as its machine loads it. */
GBytes *bl_bake_to_bytes (const BlBake *bake);

/* The same, but with the byte order of that hardware. */
GBytes *bl_bake_to_bytes_in_order (const BlBake *bake, const BlHardware *hardware);

/* Rebakes the cells in which `project` differs from the bake's snapshot, with the colour mapping of the
 * moment, as still tiles. Returns FALSE, and changes nothing, if the change is too large or of another kind.
 * A repainted tile is rebaked only near `screen`, which is what the camera shows. Only a new bake is sure to
 * equal an export. */
gboolean bl_bake_update (BlBake *bake, const BlProject *project, BlRect screen);

/* Returns whether an update has put a colour on lines where the copper does not load it. */
gboolean bl_bake_outgrew_reloads (const BlBake *bake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlBake, bl_bake_free)
