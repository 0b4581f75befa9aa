/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the links between a piece's objects inside each copy of it. Links by id and by an object's name are
 * remade as for any pasted objects. These functions deal with the rest. */
#pragma once

#include "core/model/project/project.h"

/* For a piece that has just been copied from `level`. Links that would lead back to the original become
 * properties of type object: a name in a type's rules, and a switch with no target and one door beside it.
 * It also notes which objects outside are linked to. */
void bl_piece_bind_links (const BlProject *project, BlLevel *piece, const BlLevel *level);

/* For a copy that is about to join `level`. A link to an object outside stays if that is the same object, and
 * otherwise leads nowhere. A signal that the piece both sends to all and hears gets a name of its own, unless
 * the level's own rules use it. */
void bl_piece_remake_links (const BlProject *project, BlLevel *piece, const BlLevel *level);
