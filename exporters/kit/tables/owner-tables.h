/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fills the tables of player/tables.h from a project and its bakes. */
#pragma once

#include "core/model/project/project.h"
#include "exporters/kit/tables/table-source.h"

/* `bakes` has the BlBake of each pack of a kit, for one machine. */
BlKitTables *bl_kit_make_tables (const BlProject *project, const GPtrArray *bakes);
