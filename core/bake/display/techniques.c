/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/techniques.h"

static void
clear_note (gpointer note)
{
  g_free (((BlTechniqueNote *) note)->text);
}

GArray *
bl_technique_notes_new (void)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (BlTechniqueNote));

  g_array_set_clear_func (notes, clear_note);
  return notes;
}

void
bl_technique_notes_add (GArray *notes, BlTechnique technique, gboolean is_used, const char *format, ...)
{
  BlTechniqueNote note = { technique, is_used };
  guint index = notes->len;
  va_list arguments;

  va_start (arguments, format);
  note.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  while (index > 0 && g_array_index (notes, BlTechniqueNote, index - 1).technique > technique)
    index--;
  g_array_insert_val (notes, index, note);
}

void
bl_technique_notes_remove (GArray *notes, BlTechnique technique)
{
  for (guint i = notes->len; i-- > 0;)
    if (g_array_index (notes, BlTechniqueNote, i).technique == technique)
      g_array_remove_index (notes, i);
}
