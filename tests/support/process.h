/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs other programs from a test. One that is not installed fails the test. */
#pragma once

#include "tests/support/suite.h"

typedef struct
{
  int status; /* the exit status, or 128 plus the signal */
  GBytes *output;
  char *text; /* the output again, as a string */
  char *errors;
} BlRunResult;

void bl_run_result_free (BlRunResult *result);

BlRunResult *bl_test_runv (const char *const *argv);
#define bl_test_run(...) bl_test_runv ((const char *const[]){ __VA_ARGS__, NULL })
#define bl_test_run_blitloom(...) bl_test_run (bl_test_build_path ("app/blitloom"), __VA_ARGS__)

/* Fails the test unless the program succeeded, and frees the result. */
void bl_test_expect_success (BlRunResult *result);

/* Starts a program that ends with the test at the latest. What it prints goes to `log`. */
GSubprocess *bl_test_startv (const char *log, const char *const *argv);

/* Ends the process, waits for it and drops the reference. */
void bl_test_stop (GSubprocess *process);

/* Starts Xvfb with a screen such as "1366x768", and points DISPLAY at it. */
GSubprocess *bl_test_start_display (const char *size);

/* Polls until `condition` holds, and fails the test if that takes two minutes. */
#define bl_test_wait_until(condition)                                                                        \
  for (gint64 deadline_ = g_get_monotonic_time () + 120 * G_TIME_SPAN_SECOND; !(condition);                  \
       g_usleep (20000))                                                                                     \
  ck_assert_msg (g_get_monotonic_time () < deadline_, "gave up waiting until %s", #condition)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlRunResult, bl_run_result_free)
