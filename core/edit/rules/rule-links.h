/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which objects of a level act on which others through their rules, such as a switch on its door. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

/* More would only hide the level. */
#define BL_MAX_LINKS 2000

typedef struct
{
  guint from; /* these two are ids of objects */
  guint to;
} BlLink;

/* Returns a BlLink, once, from each object to those that its rules and its type's name, and to those that
 * listen for a signal that it sends to all. */
GArray *bl_level_list_links (const BlProject *project, const BlLevel *level);
