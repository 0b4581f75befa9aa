/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The properties in which a level lists what a game that is built with the kit needs of it. */
#pragma once

#include "core/model/project/project.h"

#define BL_KIT_TYPES_PROPERTY "kit-types"
#define BL_KIT_COUNTERS_PROPERTY "kit-counters"
#define BL_KIT_LETTERS_PROPERTY "kit-letters"
#define BL_KIT_TEXT_PROPERTY "kit-text"

/* What the last of these can list. */
#define BL_KIT_TEXT_BAR "bar"
#define BL_KIT_TEXT_BOX "box"

/* Returns the names between the property's commas, or NULL if the level does not have it. */
GStrv bl_level_read_list (const BlLevel *level, const char *property);

gboolean bl_level_has_kit_text (const BlLevel *level, const char *place);
