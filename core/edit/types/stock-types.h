/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies stock types into a project. */
#pragma once

#include "core/edit/types/stand-ins.h"
#include "core/model/game/stock-types.h"

/* Returns the project's type for the stock type of that name. If there is none yet, adds it with a stand-in
 * sprite, and with the types that its rules spawn. Its name is that of bl_project_name_stock_type(). A
 * built-in type is returned as it is. Returns NULL if the project has no room. */
const BlActorType *bl_project_add_stock_type (BlProject *project, const char *stock_name, GError **error);

/* Returns the name that the stock type has in the project, or will get. Objects that merely have its name
 * must stay scenery, so it can be "door-2". */
char *bl_project_name_stock_type (const BlProject *project, const BlActorType *stock);

/* Returns whether the project lacks a stock type of that name, and would get it under that very name. */
gboolean bl_project_can_add_stock_type (const BlProject *project, const char *name);

/* An importer takes these steps apart, because only the last needs a palette. The first two add no sprites,
 * and nothing past BL_MAX_ACTOR_TYPES. */
void bl_project_append_stock_type (BlProject *project, const BlActorType *stock, const char *name);
void bl_project_add_types_named_in_rules (BlProject *project);

/* Gives a sprite to each stock type from index `first` on: the tile of its objects if all have one, and
 * otherwise its stand-in. */
void bl_project_give_types_sprites (BlProject *project, guint first);
