/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fills the tables of properties. Owners whose properties come out alike share a set. */
#pragma once

#include "core/model/project/project.h"
#include "exporters/kit/tables/table-source.h"

typedef struct
{
  const BlProject *project;
  BlKitTables *tables;
  BlByteStore *names; /* of the properties */
  BlByteStore *texts;
  BlByteStore *sets;
} BlKitSets;

/* Where an owner's properties come from. Any may be NULL. */
typedef struct
{
  const BlProperties *properties; /* of a level or a tile */
  const BlObject *object;         /* one that is placed, or stands for a type */
  const GPtrArray *values;        /* the names of those that its actor keeps after its health */
  GHashTable *references;         /* from the id of each object of its level to the KitObject */
} BlKitOwner;

void bl_kit_sets_init (BlKitSets *sets, const BlProject *project, BlKitTables *tables);
void bl_kit_sets_clear (BlKitSets *sets);

/* Returns the number of the owner's set. */
guint bl_kit_sets_add (BlKitSets *sets, const BlKitOwner *owner);

/* Call this after the last set. */
void bl_kit_sets_finish (BlKitSets *sets);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlKitSets, bl_kit_sets_clear)
