/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns each file of a raw export into binary, or into source that compiles to the same bytes. */
#include "exporters/raw/raw.h"

#define LINE_BYTES 16
#define INSTRUCTION_BYTES 4

typedef struct
{
  const char *extension;
  void (*open) (GString *text, const BlRawFile *file, const char *symbol);
  const char *line_start;
  const char *hex;
  int unit; /* bytes of a number */
  const char *line_end;
  const char *comment_start;
  const char *comment_end;
  const char *close;
} Language;

/* A copper list is not const, because a program patches it. */
static const char *
c_type (const BlRawFile *file)
{
  return file->comments->len > 0 ? "unsigned char" : "const unsigned char";
}

static void
open_c (GString *text, const BlRawFile *file, const char *symbol)
{
  const char *place = file->needs_chip_memory ? "BLITLOOM_CHIP" : "BLITLOOM_DATA";

  g_string_append_printf (text, "#ifndef %s\n#define %s\n#endif\n\n", place, place);
  g_string_append_printf (text, "#ifdef __GNUC__\n__attribute__ ((aligned (%d)))\n#endif\n", file->alignment);
  /* C has no empty array. */
  g_string_append_printf (text, "%s %s %s[] = {\n%s", place, c_type (file), symbol,
                          file->bytes->len == 0 ? "\t0\n" : "");
}

static void
open_68000 (GString *text, const BlRawFile *file, const char *symbol)
{
  g_autofree char *align =
      file->alignment == 2 ? g_strdup ("even") : g_strdup_printf ("cnop 0,%d", file->alignment);

  g_string_append_printf (text, "\tsection %s\n\txdef %s\n\t%s\n%s:\n",
                          file->needs_chip_memory ? "chipdata,data_c" : "data,data", symbol, align, symbol);
}

static void
open_nasm (GString *text, const BlRawFile *file, const char *symbol)
{
  g_string_append_printf (text, "\tglobal %s\n\talign %d, db 0\n%s:\n", symbol, file->alignment, symbol);
}

static const Language languages[] = {
  [BL_FORM_C] = { ".c", open_c, "\t", "0x", 1, ",", " /* ", " */", "};\n" },
  [BL_FORM_68000] = { ".s", open_68000, "\tdc.b ", "$", 1, "", " ; ", "", "" },
  [BL_FORM_NASM] = { ".asm", open_nasm, "\tdb ", "0x", 1, "", " ; ", "", "" },
};

static void
put_line (GString *text, const Language *language, const guint8 *bytes, guint count)
{
  static const char digits[] = "0123456789abcdef";

  g_string_append (text, language->line_start);
  for (guint i = 0; i < count; i++)
    {
      if (i % language->unit == 0)
        g_string_append (g_string_append (text, i > 0 ? "," : ""), language->hex);
      g_string_append_c (text, digits[bytes[i] >> 4]);
      g_string_append_c (text, digits[bytes[i] & 0xf]);
    }
  g_string_append (text, language->line_end);
}

static GBytes *
to_source (const BlRawFile *file, BlFileForm form, const char *symbol)
{
  GString *text = g_string_new (NULL);
  Language language = languages[form];
  guint step = file->comments->len > 0 ? INSTRUCTION_BYTES : LINE_BYTES;

  if (form == BL_FORM_68000 && file->bytes->len % 2 == 0)
    {
      language.line_start = "\tdc.w ";
      language.unit = 2;
    }
  g_string_append_printf (text, "%s%s, written by Blitloom%s\n\n", language.comment_start + 1, file->name,
                          language.comment_end);
  language.open (text, file, symbol);
  for (guint at = 0; at < file->bytes->len; at += step)
    {
      put_line (text, &language, file->bytes->data + at, MIN (step, file->bytes->len - at));
      if (file->comments->len > 0)
        g_string_append_printf (text, "%s%s%s", language.comment_start,
                                (const char *) file->comments->pdata[at / step], language.comment_end);
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (g_string_append (text, language.close));
}

void
bl_raw_write_output (BlRaw *raw, BlOutput *output)
{
  BlFileForm form = raw->layout.form;
  g_autoptr (GString) declarations = g_string_new (form == BL_FORM_C ? "\n" : "");

  for (guint i = 0; i < raw->files->len; i++)
    {
      const BlRawFile *file = raw->files->pdata[i];
      gboolean is_binary = form == BL_FORM_BINARY || file->is_third_party;
      g_autofree char *symbol = bl_identifier (raw->layout.prefix, file->name);
      g_autofree char *stem = g_strdelimit (g_strdup (file->name), ".-", '_');
      g_autofree char *name =
          is_binary ? g_strdup (file->name) : g_strconcat (stem, languages[form].extension, NULL);
      g_autoptr (GBytes) contents =
          is_binary ? g_bytes_new (file->bytes->data, file->bytes->len) : to_source (file, form, symbol);

      bl_output_add (output, name, contents);
      if (!file->has_no_constant)
        bl_constants_add (raw->constants, file->bytes->len, "%s_SIZE", file->name);
      if (form == BL_FORM_C && !is_binary)
        g_string_append_printf (declarations, "extern %s %s[];\n", c_type (file), symbol);
    }
  bl_constants_write (raw->constants, raw->layout.prefix, declarations->str, output);
}
