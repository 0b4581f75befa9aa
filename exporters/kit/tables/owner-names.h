/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Numbers the names of a project's properties and objects, alike for all machines and levels. */
#pragma once

#include "core/bake/byte-store.h"
#include "core/model/project/project.h"

/* Each store has strings with their final 0, and the empty one as its number 0. */
BlByteStore *bl_kit_strings_new (void);
guint bl_kit_strings_add (BlByteStore *strings, const char *text);

BlByteStore *bl_kit_list_property_names (const BlProject *project);
BlByteStore *bl_kit_list_object_names (const BlProject *project);

/* Whether a game can ask for the property. */
gboolean bl_kit_has_property_named (const char *name);
