/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/budget/readings.h"

#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/suite.h"

const char *
bl_reading_path (BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA ? "game.adf" : "game";
}

static int
parse_report (const char *report)
{
  bl_assert_contains (report, " worst_");
  return (int) g_ascii_strtoll (strchr (strstr (report, " worst_"), '=') + 1, NULL, 10);
}

void
bl_take_readings (const BlComputer *computer, int *readings, guint count)
{
  g_autofree char *settings = g_strdup_printf ("[cpu]\ncycles=fixed %d\n", computer->dosbox_cycles);
  g_autoptr (BlTestDos) dos = NULL;
  g_autoptr (BlTestAmiga) amiga = NULL;

  if (computer->dosbox_cycles != 0)
    dos = bl_test_dos_boot (bl_reading_path (BL_MACHINE_DOS), settings, NULL);
  else
    amiga = bl_test_amiga_boot_on (computer->hardware, bl_reading_path (BL_MACHINE_AMIGA), NULL);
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
