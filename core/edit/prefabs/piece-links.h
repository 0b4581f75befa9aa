/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the links between a piece's objects inside each copy of it. Links by id and by an object's name are
 * remade as for any pasted objects. These functions deal with the rest. */
#pragma once

#include "core/model/project/project.h"

/* Makes the object's property hold the object `to`, unless there is no room for a property. */
void bl_level_link_object (BlLevel *level, guint object, const char *property, guint to);

/* For a piece that has just been copied from `level`. A name in a type's rules would lead back to the
 * original, so it becomes a property of type object. It also notes which objects outside are linked to. */
void bl_piece_bind_links (const BlProject *project, BlLevel *piece, const BlLevel *level);

/* For a copy that is about to join `level`. A link to an object outside stays if that is the same object, and
 * otherwise leads nowhere. */
void bl_piece_clear_lost_links (const BlProject *project, BlLevel *piece, const BlLevel *level);
