/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The numbers of player/tables.h for one machine, and the C file that holds them. */
#pragma once

#include "core/bake/byte-store.h"
#include "exporters/kit/player/tables.h"

#define BL_KIT_TABLE_MEMBER(name) GArray *name;

/* Each is an array of gint32. */
typedef struct
{
  BL_KIT_TABLES (BL_KIT_TABLE_MEMBER)
} BlKitTables;

BlKitTables *bl_kit_tables_new (void);
void bl_kit_tables_free (BlKitTables *tables);

static inline void
bl_kit_table_add (GArray *table, gint64 number)
{
  g_array_append_vals (table, &(gint32){ (gint32) number }, 1);
}

/* Fills a pair of tables from a store of owner-names.h. */
void bl_kit_table_add_strings (GArray *starts, GArray *bytes, const BlByteStore *strings);

/* One of the two may be NULL. */
GBytes *bl_kit_tables_write (const BlKitTables *amiga, const BlKitTables *dos);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlKitTables, bl_kit_tables_free)
