/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/tables/table-source.h"

#define NUMBERS_IN_A_LINE 20

BlKitTables *
bl_kit_tables_new (void)
{
  BlKitTables *tables = g_new (BlKitTables, 1);

#define MAKE(name) tables->name = g_array_new (FALSE, FALSE, sizeof (gint32));
  BL_KIT_TABLES (MAKE)
  return tables;
}

void
bl_kit_tables_free (BlKitTables *tables)
{
#define FREE(name) g_array_unref (tables->name);
  BL_KIT_TABLES (FREE)
  g_free (tables);
}

void
bl_kit_table_add_strings (GArray *starts, GArray *bytes, const BlByteStore *strings)
{
  for (guint i = 0; i < bl_byte_store_count (strings); i++)
    {
      bl_kit_table_add (starts, bytes->len);
      for (const guint8 *byte = bl_byte_store_get (strings, i, NULL); *byte != '\0'; byte++)
        bl_kit_table_add (bytes, *byte);
    }
  bl_kit_table_add (starts, bytes->len);
}

static const char *
choose_type (const GArray *table)
{
  gint32 least = 0;
  gint32 most = 0;

  for (guint i = 0; i < table->len; i++)
    {
      least = MIN (least, g_array_index (table, gint32, i));
      most = MAX (most, g_array_index (table, gint32, i));
    }
  if (least == 0)
    return most <= G_MAXUINT8 ? "uint8_t" : most <= G_MAXUINT16 ? "uint16_t" : "int32_t";
  if (least >= G_MININT8 && most <= G_MAXINT8)
    return "int8_t";
  return least >= G_MININT16 && most <= G_MAXINT16 ? "int16_t" : "int32_t";
}

/* C has no empty arrays. */
static void
write_array (GString *text, const char *prefix, const char *name, const GArray *table)
{
  g_string_append_printf (text, "\nstatic const %s %s%s[] BL_KIT_FAR (%s%s) = {", choose_type (table), prefix,
                          name, prefix, name);
  for (guint i = 0; i < table->len; i++)
    g_string_append_printf (text, i % NUMBERS_IN_A_LINE == 0 ? "\n  %d," : " %d,",
                            g_array_index (table, gint32, i));
  g_string_append (text, table->len == 0 ? " 0 };\n" : "\n};\n");
}

/* The machines differ only where a layer is left out of one, or a crowd is baked into its cells. */
static void
write_table (GString *text, const char *name, const GArray *amiga, const GArray *dos)
{
  gboolean differs = amiga->len != dos->len
                     || (dos->len > 0 && memcmp (amiga->data, dos->data, dos->len * sizeof (gint32)) != 0);

  write_array (text, "", name, amiga);
  if (differs)
    write_array (text, "dos_", name, dos);
  g_string_append_printf (text, "int32_t bl_kit_%s (uint32_t i) { return ", name);
  if (differs)
    g_string_append_printf (text, "BL_KIT_IS_DOS ? BL_KIT_READ (dos_%s, i) : ", name);
  g_string_append_printf (text, "BL_KIT_READ (%s, i); }\n", name);
}

GBytes *
bl_kit_tables_write (const BlKitTables *amiga, const BlKitTables *dos)
{
  g_assert (amiga != NULL || dos != NULL);

  GString *text = g_string_new ("/* Written by Blitloom. Each export replaces this file. */\n"
                                "#include \"exporters/kit/player/owners.h\"\n");

  amiga = amiga != NULL ? amiga : dos;
  dos = dos != NULL ? dos : amiga;
#define WRITE(name) write_table (text, #name, amiga->name, dos->name);
  BL_KIT_TABLES (WRITE)
  return g_string_free_to_bytes (text);
}
