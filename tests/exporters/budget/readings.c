/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/budget/readings.h"

#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/suite.h"

static int
parse_report (const char *report)
{
  bl_assert_contains (report, " worst_");
  return (int) g_ascii_strtoll (strrchr (report, '=') + 1, NULL, 10);
}

void
bl_take_readings (const BlComputer *computer, int *readings, guint count)
{
  g_autofree char *settings = g_strdup_printf ("[cpu]\ncycles=fixed %d\n", computer->dosbox_cycles);
  g_autoptr (BlTestDos) dos = NULL;
  g_autoptr (BlTestAmiga) amiga = NULL;

  if (computer->dosbox_cycles != 0)
    dos = bl_test_dos_boot (BL_READING_EXPORT, settings, NULL);
  else
    amiga = bl_test_amiga_boot (BL_READING_EXPORT ".adf", NULL);
  for (guint i = 0; i < count; i++)
    {
      if (i > 0 && dos != NULL)
        bl_test_dos_key (dos, "key", "m");
      else if (i > 0)
        bl_test_amiga_key (amiga, "key", "m");

      g_autofree char *report =
          dos != NULL ? bl_test_dos_read_report (dos) : bl_test_amiga_read_report (amiga);

      readings[i] = parse_report (report);
    }
}
