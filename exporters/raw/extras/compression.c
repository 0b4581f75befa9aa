/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns the files into LZ4 blocks, and adds the source that unpacks them. */
#include "core/bake/compress.h"
#include "exporters/raw/extras/extras.h"
#include "exporters/raw/unpacker-resources.h"

static void
compress_file (BlRaw *raw, BlRawFile *file)
{
  guint bytes = file->bytes->len;
  g_autoptr (GBytes) block = bl_compress (file->bytes->data, bytes);

  bl_constants_add (raw->constants, bytes, "%s_UNPACKED_SIZE", file->name);
  g_byte_array_set_size (file->bytes, 0);
  g_ptr_array_set_size (file->comments, 0);
  file->needs_chip_memory = FALSE;
  file->is_big_endian = raw->layout.is_big_endian;
  bl_raw_file_put (file, bytes, 4);
  bl_raw_file_put (file, g_bytes_get_size (block), 4);
  g_byte_array_append (file->bytes, g_bytes_get_data (block, NULL), g_bytes_get_size (block));
}

void
bl_raw_compress_files (BlRaw *raw, BlOutput *output)
{
  gboolean is_amiga = raw->machine == BL_MACHINE_AMIGA;
  g_autoptr (GBytes) unpacker = g_resource_lookup_data (
      bl_unpacker_get_resource (), is_amiga ? "/org/blitloom/lz4-68000.s" : "/org/blitloom/lz4-386.asm",
      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (guint i = 0; i < raw->files->len; i++)
    if (!((BlRawFile *) raw->files->pdata[i])->is_third_party)
      compress_file (raw, raw->files->pdata[i]);
  bl_output_add (output, is_amiga ? "lz4.s" : "lz4.asm", unpacker);
}
