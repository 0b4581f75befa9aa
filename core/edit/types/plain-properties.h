/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Some names of properties meant nothing in format version 1, and now mean something in play. Where a project
 * or a map used them for its own data, these functions make them inert. */
#pragma once

#include "core/model/project/project.h"

void bl_project_keep_properties_plain (BlProject *project);

/* These touch only the part's own properties. */
void bl_object_keep_properties_plain (BlObject *object);
void bl_layer_keep_properties_plain (BlLayer *layer);
void bl_level_keep_properties_plain (BlLevel *level);
void bl_tile_keep_properties_plain (BlTile *tile);

/* Gives the object's inert properties their meaning. */
void bl_object_activate_properties (BlObject *object);
