/* SPDX-License-Identifier: MIT-0 */
/* The test game's calls on objects, properties, data, velocity and bodies. ../yard.c has their level. */
#pragma once

#include <stdbool.h>

#define YARD_FRAMES 15

/* Frames count from 1. Returns false once anything has failed; the log has its line. */
bool play_yard (int frame);
