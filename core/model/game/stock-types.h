/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actor types that come with Blitloom, from data/actor-types.ini. None has a sprite here.
 *
 * The first BL_BEHAVIOUR_COUNT are built in: every project has them, unless it has its own of the same name.
 * Any other means nothing in a project until a copy has been added to it. */
#pragma once

#include "core/model/game/actor-type.h"

/* Returns the BlActorType list, which lasts for ever. */
const GPtrArray *bl_stock_types (void);

/* These return the type of that name, in any letter case, or NULL. */
const BlActorType *bl_stock_type_find (const char *name);
const BlActorType *bl_built_in_type_find (const char *name);

/* Reads one of the key files in data/model.gresource.xml. */
GKeyFile *bl_model_read_data (const char *name);
