/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fits a stand-in's colours to a project, so that it never costs the Amiga a bitplane. */
#pragma once

#include "core/edit/art/art.h"
#include "core/model/project/project.h"

/* Rewrites the art's image to use the project's palette, which may grow. The art's first colour is its
 * outline, and the second its highlight. */
void bl_project_match_stand_in (BlProject *project, BlArt *art);
