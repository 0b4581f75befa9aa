/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells which display the Amiga has for a level: its playfields, bitplanes, colours and fetch. */
#pragma once

#include "core/bake/colours/colour-plan.h"

/* Adds to the notes of the colour plan's display plan. */
void bl_note_display (const BlColourPlan *colour_plan);
