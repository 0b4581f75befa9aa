/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Joins the flags of a level's layers into one word for each cell, for packs and for raw export. */
#pragma once

#include "core/model/project/project.h"

/* ORs the layers' flags into `flags`, which has a word for each cell, row by row. Only layers that scroll
 * with the camera count, because only they stay where the hero can meet them. */
void bl_join_cell_flags (const BlProject *project, const BlLevel *level, BlMachine machine, guint16 *flags);
