/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/simulator.h"

#include "core/engine/soft/display.h"

struct BlSimulator
{
  BlWorld world;
  const BlDisplayClass *class;
  gpointer display;
  BlColour *screen;
  BlColour *border;
  BlPackLoader loader;
  gpointer loader_data;
};

static void
open_display (BlSimulator *simulator)
{
  const BlPackHeader *header = simulator->world.pack->header;

  simulator->display = simulator->class->create (&simulator->world);
  simulator->screen =
      g_renew (BlColour, simulator->screen, (gsize) header->screen_width * header->screen_height);
  g_free (simulator->border);
  simulator->border = g_new0 (BlColour, header->screen_height + 2);
  bl_simulator_redraw (simulator);
}

BlSimulator *
bl_simulator_new (const BlPack *pack, BlMachine machine)
{
  BlSimulator *simulator = g_new0 (BlSimulator, 1);

  bl_world_start (&simulator->world, pack);
  simulator->class = machine == BL_MACHINE_AMIGA ? &bl_amiga_display : &bl_vga_display;
  open_display (simulator);
  return simulator;
}

void
bl_simulator_free (BlSimulator *simulator)
{
  if (simulator == NULL)
    return;
  simulator->class->destroy (simulator->display);
  g_free (simulator->screen);
  g_free (simulator->border);
  g_free (simulator);
}

const BlWorld *
bl_simulator_get_world (const BlSimulator *simulator)
{
  return &simulator->world;
}

void
bl_simulator_set_controls (BlSimulator *simulator, BlControls controls)
{
  simulator->world.camera.controls = controls;
}

void
bl_simulator_set_loader (BlSimulator *simulator, BlPackLoader loader, gpointer data)
{
  simulator->loader = loader;
  simulator->loader_data = data;
}

void
bl_simulator_resume (BlSimulator *simulator, const BlSimulator *earlier)
{
  bl_world_resume (&simulator->world, &earlier->world);
  bl_simulator_redraw (simulator);
}

static void
enter_next_pack (BlSimulator *simulator)
{
  BlWorld *world = &simulator->world;

  simulator->class->destroy (simulator->display);

  const BlPack *next =
      simulator->loader == NULL ? NULL : simulator->loader (world->next_pack, simulator->loader_data);

  bl_world_enter (world, next == NULL ? world->pack : next);
  open_display (simulator);
}

void
bl_simulator_step (BlSimulator *simulator, BlKeys keys)
{
  switch (bl_world_step (&simulator->world, keys))
    {
    case BL_STEP_MOVED:
      simulator->class->step (simulator->display);
      break;
    case BL_STEP_JUMPED:
      bl_simulator_redraw (simulator);
      break;
    case BL_STEP_LEFT:
      enter_next_pack (simulator);
      break;
    }
}

void
bl_simulator_play (BlSimulator *simulator, const BlScript *script)
{
  for (guint i = 0; i < script->len; i++)
    {
      BlScriptLine line = g_array_index (script, BlScriptLine, i);

      for (guint frame = 0; frame < line.frames; frame++)
        bl_simulator_step (simulator, line.keys);
    }
}

void
bl_simulator_jump (BlSimulator *simulator, int x, int y)
{
  bl_world_jump (&simulator->world, x, y);
  bl_simulator_redraw (simulator);
}

void
bl_simulator_redraw (BlSimulator *simulator)
{
  simulator->class->jump (simulator->display);
}

const BlColour *
bl_simulator_scan_out (BlSimulator *simulator)
{
  simulator->class->scan_out (simulator->display, simulator->screen);
  return simulator->screen;
}

const BlColour *
bl_simulator_scan_border (BlSimulator *simulator)
{
  if (simulator->class->scan_border != NULL)
    simulator->class->scan_border (simulator->display, simulator->border);
  return simulator->border;
}

BlMemoryView *
bl_simulator_view_memory (BlSimulator *simulator)
{
  BlMemoryView *view = bl_memory_view_new ();

  if (simulator->class->show_memory != NULL)
    simulator->class->show_memory (simulator->display, view);
  return view;
}
