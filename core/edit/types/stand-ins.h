/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures for the stock types, from data/stand-ins.ini. Of the built-in types, `patrol`, `pickup`, `hazard`
 * and `exit` have one. Give it to a placed object and never to those types, whose regions must stay unseen.
 */
#pragma once

#include "core/edit/art/art.h"
#include "core/model/project/project.h"

/* The names of a stand-in's sprite and sheet start with this, in every language, since code finds them by it.
 */
#define BL_STAND_IN_PREFIX "Stand-in "

/* Returns the first frame of a stock type's stand-in, in its own colours, or NULL if it has none. */
BlArt *bl_stand_in_picture (const char *stock_name);

/* Returns the id of the project's stand-in sprite for a stock type, and adds it with its sheet if need be.
 * Returns 0 if the type has none, or the project has no room for a tileset. */
guint bl_project_provide_stand_in (BlProject *project, const char *stock_name);
