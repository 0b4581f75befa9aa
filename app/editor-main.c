/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The program that `blitloom` becomes to open the editor. Loading GTK would more than double the start-up of
 * a subcommand. */
#include "app/language.h"
#include "ui/shell/editor.h"

int
main (int argc, char **argv)
{
  bl_language_set_up ();
  return bl_editor_run (argv[1]);
}
