/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gathers a level's messages, and puts them into its pack with the status bar and the glyphs of both. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/text/card-text.h"

typedef struct BlTextBake BlTextBake;

/* The plan must outlive it. */
BlTextBake *bl_text_bake_new (const BlDisplayPlan *plan);
void bl_text_bake_free (BlTextBake *bake);

/* Returns the message's number, for bl_dialogue_open(). It is below 65,536, and equal texts share one. Call
 * this before the colours are chosen. Any problem with the text is reported when it goes into the pack. */
guint32 bl_text_bake_add (BlTextBake *bake, const char *text);

/* Adds what the level asks for in its property `kit-text`. Call this before the colours are chosen too.
 * `record` gets the offset of a BlPackKitText when the pack is made, if there is one. */
void bl_text_bake_serve_kit (BlTextBake *bake, guint16 *record);

/* Adds a card's box and menu. `project` is the game's, which has the counters and the sprites that the card's
 * own lacks. It must last until the text is in the pack. */
void bl_text_bake_add_card (BlTextBake *bake, const BlProject *project, const BlCardText *text);

gboolean bl_text_bake_has_messages (const BlTextBake *bake);

/* What has gone into the pack. */
typedef struct
{
  guint bytes; /* of the messages and the status bar */
  guint glyphs;
} BlTextSize;

BlTextSize bl_text_bake_get_size (const BlTextBake *bake);

/* Adds nothing to a level that has no hero, status bar or message. */
gboolean bl_text_bake_add_to_pack (BlTextBake *bake, const BlColourPlan *colour_plan, BlPackBuilder *builder,
                                   BlPackHeader *header, BlTask *task, GError **error);
