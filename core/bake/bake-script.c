/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bake-script.h"

#include "core/engine/game/replay.h"

static void
append_word (GByteArray *bytes, guint value, BlMachine machine)
{
  guint16 word = bl_machine_hardware (machine)->is_big_endian ? GUINT16_TO_BE (value) : GUINT16_TO_LE (value);

  g_byte_array_append (bytes, (const guint8 *) &word, sizeof word);
}

GBytes *
bl_bake_script (const BlScript *script, BlMachine machine, gboolean wants_checksums)
{
  GByteArray *bytes = g_byte_array_new ();

  for (guint i = 0; i < script->lines->len; i++)
    {
      BlScriptLine line = g_array_index (script->lines, BlScriptLine, i);

      for (guint left = line.frames; left > 0; left -= MIN (left, G_MAXUINT16))
        {
          append_word (bytes, MIN (left, G_MAXUINT16), machine);
          append_word (bytes, line.keys, machine);
        }
    }
  append_word (bytes, 0, machine);
  append_word (bytes,
               (wants_checksums ? BL_REPLAY_WANTS_CHECKSUMS : 0)
                   | (script->counts_steps ? BL_REPLAY_COUNTS_STEPS : 0),
               machine);
  return g_byte_array_free_to_bytes (bytes);
}
