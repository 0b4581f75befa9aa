/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small Tiled map with its sheet, and the steps that a designer takes with it. */
#pragma once

#include "core/model/project/project.h"
#include "tests/support/picture.h"
#include "tests/support/process.h"

#define BL_FIXTURE_SIDE 16

/* Writes one row of plain tiles, in true colour. */
void bl_fixture_write_sheet (const char *path, const BlColour *tiles, int count);

/* Writes tiles.png, and cave.tmx with these layers in it. The map has 4×1 cells. */
void bl_fixture_write_cave (const char *layers);

#define BL_FIXTURE_LAYER(name, cells)                                                                        \
  "<layer name='" name "' width='4' height='1'><data encoding='csv'>" cells "</data></layer>"

/* Opens a project as the editor does. The second saves and frees it. */
BlProject *bl_fixture_open (const char *path);
void bl_fixture_save (BlProject *project, const char *path);

/* Runs a shell command that must succeed, in which `blitloom` is the program under test. */
void bl_fixture_run (const char *command);

/* The command must fail, name the cause, and leave every file of the folder as it was. */
void bl_fixture_expect_refusal (const char *command, const char *cause);
